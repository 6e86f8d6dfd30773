import type { Kind } from '../plan/shape.js';
import type { RelationOf } from '../relations/relation.js';
import type { Dialect } from '../sql/dialect.js';

interface Named {
  /** Its package in harness/connectors has this name. */
  readonly name: string;
  /** The nodes that read and write it. */
  readonly reader: string;
  readonly writer: string;
}

export interface FileFormat extends Named {
  readonly kind: 'file';
  /** The endings that promise this format. An output that has one is compared as a table. */
  readonly endings: readonly string[];
  /** Other endings that its reader takes. */
  readonly alsoReads?: readonly string[];
  /** A node that writes any text may write it too. */
  readonly isText?: boolean;
  /** It compresses itself, and may name the codec after its ending. */
  readonly hasCodecs?: boolean;
  /** The parameter that names one table of a file that holds several. */
  readonly part?: string;
  /** A table is a folder that has this log. In a case, text files with this ending stand for it. */
  readonly folder?: { readonly log: string; readonly textEnding: string };
  readonly abilities: RelationOf<'scan'>['abilities'];
  /** A function of its reader's template for just one file, which links no globs and no casts for stacking. */
  readonly readsOneFile?: string;
  /** The template, and its function, that stands in for the reader in a step with a setting such as `blanks`. */
  readonly readsUntidy?: string;
  /** What keeps its reader quick on Polars in a step with any of these parameters. Being linked is all that it needs. */
  readonly speedsUp?: { readonly parameters: readonly string[]; readonly module: string; readonly name: string };
  /** The template, and its function, that stands in for the writer with `partition_by`. Its reader takes a folder. */
  readonly writesPartitions?: string;
  /** Its writer takes `parts`, and its reader the folder that this makes. */
  readonly hasParts?: boolean;
  /** The template, and its function, that goes round the reader in a step with a quarantine. */
  readonly screens?: string;
  /** The Python modules that it needs beside Polars, as in templates/packages.json. */
  readonly libraries?: { readonly reads: string; readonly writes: string };
}

interface Database extends Named {
  readonly dialect: Dialect;
  /** What a type comes back as once it has been stored, where that is another. */
  readonly storedAs: Partial<Record<Kind, Kind>>;
  /** The schema that a table's name may leave out. Without one, a dot is a part of the name. */
  readonly defaultSchema?: string;
  /** The tables that every such database has, and does not list. */
  readonly systemTables?: RegExp;
}

/** In a case, a file with one of its endings and then `.sql` is a script that makes the database. */
export interface FileDatabase extends Database {
  readonly kind: 'database file';
  readonly endings: readonly string[];
  /** How its files start, whatever they are called. */
  readonly signature: string;
}

/** How to start a server in the private folder `home`, on a Unix socket and with no port. */
export interface ServerRecipe {
  /** They are all in one folder. Each command starts with one of them. */
  readonly programs: readonly string[];
  /** A glob of folders to try after the path. */
  readonly alsoIn?: string;
  /** If it will not run as root, the accounts to try instead. */
  readonly accountsForRoot?: readonly string[];
  /** Makes a user who may make the cases' databases but reach no file or program, and locks the administrator out. */
  readonly setupSql: string;
  /** Each has `setupSql` as its input, and in `sqlFile`. */
  setup(home: string, sqlFile: string): (readonly string[])[];
  serve(home: string): readonly string[];
  /** What it says on stderr once it takes connections. */
  readonly ready: RegExp;
  /** The quickest that leaves no process behind. */
  readonly stopSignal: string;
  url(home: string): string;
  /** The same server with a port on 127.0.0.1 too, for JDBC, which cannot use a socket. The port asks for the password. */
  readonly onLoopback?: (port: number, password: string) => ServerRecipe;
}

/** A case gets a throwaway database, which NAME.sql fills and whose tables are expected under NAME/. */
export interface DatabaseServer extends Database {
  readonly kind: 'database server';
  readonly title: string;
  /** The Python module that reaches it, as in templates/packages.json. */
  readonly driver: string;
  /** The environment variable with the URL of a server for fixtures, and the Action's input that sets it. */
  readonly fixtureVariable: string;
  readonly fixtureInput: string;
  /** For when none is named. */
  readonly throwaway: ServerRecipe;
}

export type DatabaseConnector = FileDatabase | DatabaseServer;

/** All that PlanGate knows of a file format or a database. */
export type Connector = FileFormat | DatabaseConnector;
