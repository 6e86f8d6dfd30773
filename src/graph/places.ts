import type { DatabaseConnector } from '../connectors/connector.js';
import { quarantines } from '../connectors/quarantine.js';
import { connectorOf, databaseConnectorOf } from '../connectors/connectors.js';
import { databaseOf, withoutDefaultSchema } from '../connectors/places.js';
import type { Source, Span } from '../diagnostics/diagnostic.js';
import { LIMITS } from '../diagnostics/limits.js';
import { spanWithin } from '../diagnostics/spans.js';
import { argumentsWithRole, type BoundStep, entriesOf, type TextArgument, textArgument } from '../plan/checked-plan.js';
import { filledIn, normalPath, shownPath } from '../plan/paths.js';
import type { Variable } from '../plan/plan.js';
import { type Producers, producersOf } from '../plan/producers.js';
import { tablesRead } from '../sql/tables-read.js';
import type { Place } from './graph.js';

/** A place, with what it takes to tell whether another step means the same one. */
export interface Location {
  readonly place: Place;
  /** Alike for one file or table, in whichever plan. It may hold a server's address, so it is never shown. */
  readonly key: string;
  /** The file and the table, with `${}` for all that a variable can change. */
  readonly outline: string;
  /** The name of the database's connector, for a table. */
  readonly database?: string;
}

export interface Reader {
  readonly step: BoundStep;
  readonly producers?: Producers;
  readonly locations: readonly Location[];
}

const outlineOf = (argument: TextArgument): string => filledIn(argument, []).replace(/\$\{[^}]*\}/g, '${}');

/** Finds where the steps of one plan read and write. */
export class Places {
  constructor(
    private readonly source: Source,
    private readonly steps: readonly BoundStep[],
    private readonly variables: readonly Variable[],
  ) {}

  private file(step: BoundStep, argument: TextArgument): Location {
    const name = shownPath(filledIn(argument, this.variables));
    const whole = normalPath(name);
    const connector = connectorOf(step);
    const part = connector?.kind === 'file' ? connector.part : undefined;
    const given = part && textArgument(step, part);
    const sheet = given ? filledIn(given, this.variables) : part && step.declaration.parameters[part]?.default;
    const place = { step: step.id, at: argument.at, name, whole };
    return {
      place: typeof sheet === 'string' && sheet !== '*' ? { ...place, sheet } : place,
      key: whole,
      outline: normalPath(outlineOf(argument)),
    };
  }

  /** Who logs in makes no difference, and a variable is known by where app.py gets it from. */
  private server(argument: TextArgument): string {
    const address = filledIn(argument, this.variables).replace(
      /\$\{([^}]*)\}/g,
      (_, name: string) => `\${${this.variables.find((one) => one.name === name)?.env ?? name}}`,
    );
    return address.replace(/^\w+:\/\/([^/]*@)?/, '').replace(/\?.*/, '');
  }

  private table(opener: BoundStep, step: BoundStep, written: string, at: Span, outline = written): Location[] {
    const connector = databaseConnectorOf(opener)!;
    const [file] = argumentsWithRole(opener, 'database');
    const address = file ?? argumentsWithRole(opener, 'connection')[0];
    if (!address) return [];
    const whole = databaseOf(opener, this.variables, {})!;
    const table = withoutDefaultSchema(connector, written);
    return [
      {
        place: { step: step.id, at, name: `${whole}/${table}`, whole, table },
        key: `${file ? whole : this.server(address)}\0${tableKey(connector, table)}`,
        outline: `${file ? normalPath(outlineOf(file)) : whole}/${tableKey(connector, outline)}`,
        database: connector.name,
      },
    ];
  }

  private ownTable(step: BoundStep): Location[] {
    const table = databaseConnectorOf(step) && textArgument(step, 'table_name');
    return table ? this.table(step, step, filledIn(table, this.variables), table.at, outlineOf(table)) : [];
  }

  /** The steps that open the database that a step takes, perhaps by way of others. */
  private openersOf(step: BoundStep): BoundStep[] {
    const names = new Set(step.inputs.map(({ name }) => name));
    const openers: BoundStep[] = [];
    for (const earlier of this.steps.slice(0, this.steps.indexOf(step)).reverse()) {
      if (!names.has(earlier.output) || earlier.type !== 'DBHandle') continue;
      if (databaseConnectorOf(earlier)) openers.push(earlier);
      else for (const { name } of earlier.inputs) names.add(name);
    }
    return openers;
  }

  private queried(step: BoundStep, opener: BoundStep, sql: TextArgument): Location[] {
    if (sql.text.length > LIMITS.queryCharacters) return [];
    const { dialect } = databaseConnectorOf(opener)!;
    const placeholders = entriesOf(step.args.get('parameters')).map(({ key }) => `:${key}`);
    const parsed = dialect.parse(sql.text, placeholders);
    const tables = parsed.kind === 'query' ? tablesRead(parsed.query, dialect) : [];
    return tables.flatMap(({ name, at }) => this.table(opener, step, name, spanWithin(this.source, sql, at)));
  }

  /** A query that says nothing of its producers leaves that to the step which opens its database. */
  readers(): Reader[] {
    const producersAt = (step: BoundStep): Producers | undefined => producersOf(step, step.declaration);
    const all = this.steps.flatMap((step) => {
      const queries = argumentsWithRole(step, 'sql');
      const openers = queries.length === 0 ? [] : databaseConnectorOf(step) ? [step] : this.openersOf(step);
      const found = [
        ...argumentsWithRole(step, 'input').map((argument) => this.file(step, argument)),
        ...(step.declaration.effect === 'read' ? this.ownTable(step) : []),
        ...queries.flatMap((sql) => openers.flatMap((opener) => this.queried(step, opener, sql))),
      ];
      const speaker = [step, ...openers].find(producersAt) ?? step;
      return [...Map.groupBy(found, ({ key }) => key).values()].map(([first]) => ({ speaker, location: first! }));
    });
    return [...Map.groupBy(all, ({ speaker }) => speaker)].map(([step, found]) => ({
      step,
      producers: producersAt(step),
      locations: found.map(({ location }) => location),
    }));
  }

  written(): Location[] {
    return this.steps
      .filter((step) => step.declaration.effect === 'write' || step.declaration.own || quarantines(step))
      .flatMap((step) => [
        ...argumentsWithRole(step, 'output').map((argument) => this.file(step, argument)),
        ...(step.declaration.effect === 'write' ? this.ownTable(step) : []),
      ]);
  }
}

function tableKey(connector: DatabaseConnector, table: string): string {
  return withoutDefaultSchema(connector, connector.dialect.ignoresCase ? table.toLowerCase() : table);
}
