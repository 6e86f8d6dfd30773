import type { Span } from '../diagnostics/diagnostic.js';
import type { Typed } from '../plan/shape.js';

/** A name as the database understands it, without quotes. Every span here counts from the start of the query. */
export interface Name {
  readonly name: string;
  readonly at: Span;
}

export interface ColumnName extends Name {
  readonly kind: 'column';
  readonly table?: string;
}

/** Whatever is neither a column nor a placeholder: a literal, an operator, a call, a cast or a subquery. */
export interface Operation {
  readonly kind: 'operation';
  readonly at: Span;
  /** Tells it from other operations on the same operands. */
  readonly label: string;
  readonly operands: readonly Part[];
  readonly queries: readonly Query[];
  /** A function that the dialect does not know may be an aggregate. */
  readonly aggregates?: 'surely' | 'perhaps';
  readonly countsRows?: boolean;
  /** Of a whole number, which in GROUP BY stands for a column of the result. */
  readonly position?: number;
  /** Its type, where that is certain, from those of its operands. */
  typeOf(operands: readonly Typed[]): Typed;
}

export type Part = ColumnName | Operation | ({ readonly kind: 'placeholder' } & Name);

export type Selected =
  | { readonly kind: 'all'; readonly table?: Name }
  /** Columns that only the database can list. */
  | { readonly kind: 'unknown'; readonly part: Part }
  | { readonly kind: 'one'; readonly part: Part; readonly at: Span; readonly name?: string };

export interface Join {
  readonly kind: 'join';
  readonly left: Source;
  readonly right: Source;
  readonly on?: Part;
  readonly using: readonly Name[];
  /** The name under which the USING columns are a table. */
  readonly usingAlias?: string;
  readonly isNatural: boolean;
}

/** An item of a FROM clause. `columns` renames its first columns. */
export type Source = (
  | ({ readonly kind: 'table' } & Name)
  | { readonly kind: 'query'; readonly query: Query; readonly isLateral?: boolean }
  | { readonly kind: 'function'; readonly operands: readonly Part[] }
  | Join
) & { readonly alias?: string; readonly columns?: readonly string[] };

export interface Select {
  readonly kind: 'select';
  readonly at: Span;
  readonly selected: readonly Selected[];
  readonly from: readonly Source[];
  /** WHERE and the named windows. */
  readonly clauses: readonly Part[];
  readonly groupBy?: readonly Part[];
  readonly having?: Part;
}

export type Body =
  | Select
  | { readonly kind: 'values'; readonly rows: readonly (readonly Part[])[] }
  /** UNION, INTERSECT and EXCEPT. */
  | { readonly kind: 'combined'; readonly queries: readonly Query[] };

export interface WithTable {
  readonly name: string;
  readonly columns?: readonly string[];
  /** The columns that SEARCH and CYCLE add. */
  readonly added?: readonly string[];
  readonly query: Query;
  readonly mayRecur: boolean;
}

/** A SELECT in no dialect, with only what decides its names, its types and where its columns come from. */
export interface Query {
  readonly at: Span;
  readonly withTables: readonly WithTable[];
  readonly body: Body;
  /** ORDER BY and DISTINCT ON, where a column of the result wins over one of the tables. */
  readonly ordering: readonly Part[];
  readonly limits: readonly Part[];
}
