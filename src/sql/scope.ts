import type { Span } from '../diagnostics/diagnostic.js';
import type { Shape, Typed } from '../plan/shape.js';

export interface Catalog {
  readonly dialect: 'sqlite' | 'postgres';
  /** A table's columns, with a fault if there is no such table at this point of the plan. */
  table(name: string, at: Span): Shape;
}

/** A table of a FROM clause, under the name that the query knows it by. */
export interface From {
  readonly alias?: string;
  readonly shape: Shape;
  /** Its columns that USING or NATURAL merged into an earlier table's. */
  readonly merged: Set<string>;
}

export interface Resolved {
  readonly name: string;
  readonly type: Typed;
  /** Undefined for a result column's alias, and for a name that cannot be checked. */
  readonly from?: From;
}

/** What the names in one SELECT can mean. */
export interface Scope {
  readonly tables: From[];
  readonly aliases: Map<string, Typed>;
  readonly withTables: ReadonlyMap<string, Shape>;
  readonly outer?: Scope;
}

export function innerScope(outer: Scope): Scope {
  return { tables: [], aliases: new Map(), withTables: outer.withTables, outer };
}

const lowerCased = new WeakMap<Shape, Map<string, string>>();

/** SQLite ignores the case of names. For PostgreSQL, a name without quotes has been put in lower case already. */
export function columnOf(shape: Shape, name: string, dialect: Catalog['dialect']): string | undefined {
  if (dialect === 'postgres') return shape.columns.has(name) ? name : undefined;
  if (!lowerCased.has(shape))
    lowerCased.set(shape, new Map([...shape.columns.keys()].map((one) => [one.toLowerCase(), one])));
  return lowerCased.get(shape)!.get(name.toLowerCase());
}
