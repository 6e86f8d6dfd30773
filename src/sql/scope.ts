import type { Span } from '../diagnostics/diagnostic.js';
import type { Shape, Typed } from '../plan/shape.js';
import type { Origin } from '../relations/relation.js';
import type { Dialect } from './dialect.js';

export interface Table {
  readonly shape: Shape;
  originsOf(column: string): readonly Origin[];
}

export interface Catalog {
  readonly dialect: Dialect;
  /** With a fault if there is no such table at this point of the plan. */
  table(name: string, at: Span): Table;
}

/** A table of a FROM clause, under the name that the query knows it by. */
export interface From extends Table {
  readonly alias?: string;
  /** Its columns that USING or NATURAL merged into an earlier table's. */
  readonly merged: Set<string>;
}

export interface Value {
  readonly type: Typed;
  readonly origins: readonly Origin[];
}

export interface Resolved extends Value {
  readonly name: string;
  /** Undefined for a result column's alias, and for a name that cannot be checked. */
  readonly from?: From;
}

/** What the names in one SELECT can mean. */
export interface Scope {
  readonly tables: From[];
  readonly aliases: Map<string, Value>;
  readonly withTables: ReadonlyMap<string, Table>;
  readonly outer?: Scope;
}

export function innerScope(outer: Scope): Scope {
  return { tables: [], aliases: new Map(), withTables: outer.withTables, outer };
}

export function distinctOrigins(origins: readonly Origin[]): Origin[] {
  const distinct = new Map<string, Origin>();
  for (const one of origins) {
    const key = JSON.stringify([one.table, one.column]);
    if (!distinct.get(key)?.isComputed) distinct.set(key, one);
  }
  return [...distinct.values()];
}

export const isOpen = ({ shape }: Table): boolean => shape.openSince !== undefined;

const lowerCased = new WeakMap<Shape, Map<string, string>>();

/** The column as the table spells it. */
export function columnOf(shape: Shape, name: string, { ignoresCase }: Dialect): string | undefined {
  if (!ignoresCase) return shape.columns.has(name) ? name : undefined;
  if (!lowerCased.has(shape))
    lowerCased.set(shape, new Map([...shape.columns.keys()].map((one) => [one.toLowerCase(), one])));
  return lowerCased.get(shape)!.get(name.toLowerCase());
}
