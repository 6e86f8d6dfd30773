import type { Span } from '../diagnostics/diagnostic.js';
import type { Argument } from '../plan/checked-plan.js';
import { type NamedColumns, type Shape, shapeOf, UNKNOWN } from '../plan/shape.js';
import type { Increment } from './increment.js';
import type { Conversion, Named, RowCheck, Scalar } from './scalar.js';

/** Blanks go last, and ties keep their order. */
export interface SortKey {
  readonly name: string;
  readonly descending: boolean;
}

export type JoinKind = 'inner' | 'left' | 'right' | 'outer' | 'semi' | 'anti' | 'cross';

/** A column of a join's left input, compared with one of its right. An index can serve it. */
export interface Bound {
  readonly ours: string;
  readonly sign: '==' | '<' | '<=' | '>' | '>=';
  readonly theirs: string;
  /** A column of either input. Where it is true, the bound does not apply, as for a period with no end. */
  readonly unless?: string;
  /** The columns that messages name. */
  readonly subjects: readonly [string, string];
}

/** What a pair of rows needs, beyond equal keys, to match. */
export interface Match {
  /** All of it, as a filter of the inner join on the keys. It says what the join means, and is never run. */
  readonly whole: RelationOf<'filter'>;
  readonly bounds: readonly Bound[];
  /** Filters the pairs that keep the bounds. Its input stands for them. */
  readonly test?: Relation;
  /** A left row keeps only the partners that are nearest in the first bound. */
  readonly isNearest: boolean;
}

/** A call of a Python function: a connector's, a node's or a repository's own. */
export interface Call {
  readonly module: string;
  readonly function: string;
  readonly inputs: readonly Relation[];
  readonly args: ReadonlyMap<string, Argument>;
  /** The types that the function holds columns to, if it takes `columns`. */
  readonly conversions?: Named<Conversion>;
}

/** A column of a database's table that a query's column is made of. `*` stands for what cannot be told. */
export interface Origin {
  readonly table: string;
  readonly column: string;
  /** The step that wrote the table, if the plan did. */
  readonly step?: string;
  /** The query does more than pass its values on. */
  readonly isComputed?: boolean;
}

/** What a query reads, apart from the values of its result. */
export interface QueryReads {
  readonly tables: readonly Pick<Origin, 'table' | 'step'>[];
  /** The columns that it mentions by name, anywhere. */
  readonly named: readonly Origin[];
  /** Those that filter, join, group or order its rows. */
  readonly choosing: readonly Origin[];
  /** It has a `*`, or only its database can read it. */
  readonly takesAll: boolean;
}

/** What must hold of a table as a whole. */
export type Rule =
  /** Text is in the right order when it is ordered letter by letter. Each value is named for the column that it is from. */
  | { readonly kind: 'orderable'; readonly values: Named }
  | { readonly kind: 'height'; readonly least?: number; readonly most?: number }
  /** Counts the rows where each flag is true, and says so with the flag's reason. Too large a share stops the run. */
  | {
      readonly kind: 'tally';
      readonly flags: Named<string>;
      readonly action: 'warn' | 'quarantine' | 'warn of table';
      readonly mostShare?: Argument;
      /** The table has only a load's new rows, so none of them need be good. */
      readonly isIncremental?: boolean;
    }
  /** A relation over the table that is run for its checks, or is a write. Its input stands for the table. */
  | { readonly kind: 'derived'; readonly relation: Relation }
  /** No rule: while PlanGate compiles, it looks at what the value is on a case. */
  | { readonly kind: 'question'; readonly key: string; readonly value: Scalar };

interface Unary {
  readonly input: Relation;
}

type Of<Kind extends string, Parts = object> = { readonly kind: Kind } & Unary & Readonly<Parts>;

/** What a relation does. Each keeps the order of its rows, and carries along the columns that it does not know of. */
export type Operator =
  /** The step's input of that number. */
  | { readonly kind: 'input'; readonly index: number }
  | ({
      readonly kind: 'scan';
      /** What the connector can do: read only some columns, be read twice at no cost, tell 1.1 from 1.10 in a key. */
      readonly abilities: readonly ('prunes' | 'rereads' | 'spellsKeys')[];
      /** The undeclared columns that the plan computes with, in the types that its cases showed. */
      readonly sampled?: Named<Conversion>;
      /** Of a query: for each of its columns, those whose values it is computed from. */
      readonly origins?: ReadonlyMap<string, readonly Origin[]>;
      readonly reads?: QueryReads;
      readonly increment?: Increment;
      /** Malformed rows, and those with a value that does not fit, are left out. `screen` is the template that does it. */
      readonly quarantine?: {
        readonly screen: string;
        /** Its input stands for their file, line, reason and text. */
        readonly write?: Relation;
      };
      readonly only?: readonly string[];
      readonly keys?: readonly string[];
    } & Call)
  /** With `adds`, a file keeps its rows, and gains those that it lacks. The column `ignored` is not compared. */
  | ({ readonly kind: 'write'; readonly adds?: { readonly ignored?: string } } & Call)
  /** With `passes`, the first input's columns come out again. With `isForeign`, their types are only what it declares. */
  | ({
      readonly kind: 'opaque';
      readonly passes?: boolean;
      readonly isForeign?: boolean;
      readonly makes?: readonly string[];
    } & Call)
  /** Sets columns. With `isOnly`, they are all that is left. */
  | Of<'project', { values: Named; isOnly?: boolean }>
  | Of<'window', { values: Named; keys: readonly string[]; order: readonly SortKey[] }>
  | Of<'aggregate', { values: Named; keys: readonly string[] }>
  /** Holds columns whose types only the run shows to the types that the plan computes with. */
  | Of<'conform', { conversions: Named<Conversion>; subject?: string }>
  /** With `isLax`, a column may be gone already. */
  | Of<'drop', { names: readonly string[]; isLax?: boolean }>
  | Of<'rename', { names: Named<string>; isLax?: boolean }>
  | Of<'filter', { condition: Scalar }>
  /** With no names, it is about all columns. */
  | Of<
      'blanks',
      {
        strategy: 'drop' | 'fill' | 'down' | 'up';
        names?: readonly string[];
        keys: readonly string[];
        value?: Argument;
      }
    >
  | Of<'distinct', { keys?: readonly string[]; keep: string; isUnordered?: boolean }>
  | Of<'sort', { order: readonly SortKey[] }>
  | Of<'limit', { count: Scalar }>
  | ({ readonly right: Relation } & Of<
      'join',
      {
        how: JoinKind;
        keys: Named<string>;
        match?: Match;
        relationship?: string;
        suffix: string;
        /** The right's columns that later steps compute with, so that no unforeseen left one may take their names. */
        claimed?: readonly string[];
        isUnordered?: boolean;
      }
    >)
  | {
      readonly kind: 'union';
      readonly inputs: readonly Relation[];
      readonly labels: readonly string[];
      readonly labelColumn?: string;
      readonly allowsMissing: boolean;
    }
  /** With `isFound`, the lists come from a reader, and their items may be objects. */
  | Of<'explode', { names: readonly string[]; keepsEmpty: boolean; isFound?: boolean }>
  /** `names` are the columns that stay or, without `keeps`, those that turn into rows. */
  | Of<'unpivot', { names: readonly string[]; keeps: boolean; namesTo: string; valuesTo: string }>
  /** Its input has one row for each cell. */
  | Of<'pivot', { keys: readonly string[]; namesFrom: string; valuesFrom: string; names?: readonly string[] }>
  /**
   * Summarises a table whose columns are not all known, with one row for each group. `known` summarises the known ones,
   * and `other` each of the rest in turn, under the name `standIn`. The input of both stands for the table.
   */
  | Of<'across', { keys: readonly string[]; known: Relation; other: Relation; standIn: string }>
  /** With `isCounted`, a failure also says how many rows fail. */
  | Of<'assert', { checks: readonly RowCheck[]; isUnordered?: boolean; isCounted?: boolean }>
  | Of<'verify', { rule: Rule }>
  /** Computes the whole table there and then. */
  | Of<'settle'>;

/** A table with its columns and their types, and the step and the place in the plan that it comes from. */
export type Relation = Operator & Shape & { readonly step: string; readonly at: Span };

export type RelationOf<Kind extends Relation['kind']> = Extract<Relation, { kind: Kind }>;

export function inputsOf(relation: Relation): readonly Relation[] {
  if ('inputs' in relation) return relation.inputs;
  return relation.kind === 'input'
    ? []
    : relation.kind === 'join'
      ? [relation.input, relation.right]
      : [relation.input];
}

export function withInputs(relation: Relation, inputs: readonly Relation[]): Relation {
  if ('inputs' in relation) return { ...relation, inputs };
  if (relation.kind === 'join') return { ...relation, input: inputs[0]!, right: inputs[1]! };
  return relation.kind === 'input' ? relation : { ...relation, input: inputs[0]! };
}

/** The relation and all that it rests on within its step. */
export function relationsIn(root: Relation): Relation[] {
  const all = [root];
  for (const relation of all) all.push(...inputsOf(relation));
  return all;
}

const appliedTo = (relation: Relation, table: Relation): Relation =>
  relation.kind === 'input'
    ? table
    : withInputs(
        relation,
        inputsOf(relation).map((one) => appliedTo(one, table)),
      );

/** The same, with the relations of its rules. */
export function relationsAndRulesIn(root: Relation): Relation[] {
  const own = relationsIn(root);
  const ofRules = own.flatMap((one) =>
    one.kind === 'verify' && one.rule.kind === 'derived' ? relationsIn(appliedTo(one.rule.relation, one.input)) : [],
  );
  return [...new Set([...own, ...ofRules])];
}

const KEEPS_ALL_VALUES = ['project', 'window', 'conform', 'drop', 'rename', 'sort', 'assert', 'verify'];

/** A relation of the same step as `base`, with the same columns unless a shape is given. */
export function over(base: Relation, operator: Operator, shape: Shape = base): Relation {
  const hasAllRows =
    base.hasAllRows && (KEEPS_ALL_VALUES.includes(operator.kind) || (operator.kind === 'distinct' && !operator.keys));
  return { ...operator, ...shapeOf(shape), hasAllRows, step: base.step, at: base.at };
}

export function typedColumns({ columns, rest }: Shape, names: Iterable<string>): NamedColumns {
  return [...names].map((name) => [name, columns.get(name) ?? rest ?? UNKNOWN]);
}

export function selected(input: Relation, names: Iterable<string>): Relation {
  const typed = typedColumns(input, names);
  const values = typed.map(([name, type]) => [name, { kind: 'column', name, type }] as const);
  return over(input, { kind: 'project', input, values, isOnly: true }, { columns: new Map(typed) });
}

export function without(input: Relation, names: readonly string[]): Relation {
  if (names.length === 0) return input;
  const dropped = new Set(names);
  const columns = new Map([...input.columns].filter(([name]) => !dropped.has(name)));
  return over(input, { kind: 'drop', input, names }, { ...input, columns });
}
