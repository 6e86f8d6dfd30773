import type { Span } from '../diagnostics/diagnostic.js';
import { UNKNOWN } from '../plan/shape.js';
import type { Origin } from '../relations/relation.js';
import type { Part } from './query.js';
import { distinctOrigins, type From, isOpen, type Resolved, type Table } from './scope.js';

export interface ResultColumn extends Resolved {
  /** Undefined for a column that `*` stands for. */
  readonly part?: Part;
  /** Where it is written, if the query gives it no name. */
  readonly unnamedAt?: Span;
}

/** The columns of a query, or of an item of its FROM clause. */
export interface Result {
  readonly columns: readonly ResultColumn[];
  /** The tables whose unknown columns it has too. */
  readonly open: readonly Table[];
}

export const sideBySide = (results: readonly Result[]): Result => ({
  columns: results.flatMap(({ columns }) => columns),
  open: results.flatMap(({ open }) => open),
});

/** What `table.*` gives. */
export function allOf(from: From): Result {
  const columns = [...from.shape.columns].map(([name, type]) => ({ name, type, origins: from.originsOf(name), from }));
  return { columns, open: isOpen(from) ? [from] : [] };
}

/** The result as a table, with new names for its first columns. */
export function tableOf({ columns, open }: Result, names: readonly string[] = []): Table {
  // Among unknown columns, a position does not tell which one is meant.
  const renamed =
    open.length > 0 && names.length > 0
      ? names.map((name) => ({ name, type: UNKNOWN, origins: originsIn({ columns, open }) }))
      : columns.map((one, index) => ({ ...one, name: names[index] ?? one.name }));
  const origins = new Map(renamed.map((one) => [one.name, one.origins]));
  return {
    shape: { columns: new Map(renamed.map(({ name, type }) => [name, type])), openSince: open[0]?.shape.openSince },
    originsOf: (name) => origins.get(name) ?? distinctOrigins(open.flatMap((table) => table.originsOf(name))),
  };
}

/** Of all its columns. `*` stands for those of a table that are not known. */
export function originsIn({ columns, open }: Result): Origin[] {
  return distinctOrigins([...columns.flatMap((one) => one.origins), ...open.flatMap((one) => one.originsOf('*'))]);
}

/** The rows of one result under those of another. */
export function stacked(first: Result, next: Result): Result {
  const isLinedUp = first.open.length + next.open.length === 0;
  const columns = first.columns.map((one, index) => {
    const other = isLinedUp ? next.columns[index] : undefined;
    return {
      ...one,
      type: other?.type.type === one.type.type ? { type: one.type.type } : UNKNOWN,
      origins: distinctOrigins([...one.origins, ...(other?.origins ?? originsIn(next))]),
    };
  });
  const open = first.open.map(({ shape, originsOf }): Table => ({
    shape,
    originsOf: (name) => [...originsOf(name), ...originsIn(next)],
  }));
  return { columns, open };
}
