import { isDeepStrictEqual } from 'node:util';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import { relationsIn } from '../relations/relation.js';
import type { Cell, InputTable } from '../run/inputs.js';

type Tables = readonly InputTable[];
type Row = readonly Cell[];

export const heightOf = (tables: Tables): number => tables.reduce((sum, { rows }) => sum + rows.length, 0);

/** The names of the columns that a plan joins on, and of those that it groups or tells duplicates by. */
export interface Keys {
  readonly joined: ReadonlySet<string>;
  readonly grouped: ReadonlySet<string>;
}

export function keysOf({ lowered }: LoweredPlan): Keys {
  const relations = lowered.flatMap(({ relation }) => relationsIn(relation));
  return {
    joined: new Set(relations.flatMap((one) => (one.kind === 'join' ? one.keys.flat() : []))),
    grouped: new Set(relations.flatMap((one) => (one.kind !== 'join' && 'keys' in one && one.keys) || [])),
  };
}

/** The rows that `held` lacks. A row that is there twice is not met by one. */
function lacking(rows: readonly Row[], held: readonly Row[]): Row[] {
  const spare = [...held];
  return rows.filter((row) => {
    const index = spare.findIndex((one) => isDeepStrictEqual(one, row));
    return index === -1 || !spare.splice(index, 1);
  });
}

const rowsOf = (tables: Tables, name: string): readonly Row[] => tables.find((one) => one.name === name)?.rows ?? [];

function union(first: Tables, second: Tables): InputTable[] {
  return first.map((table) => ({
    ...table,
    rows: [...table.rows, ...lacking(rowsOf(second, table.name), table.rows)],
  }));
}

/** The next value of the same shape: C09 to C10, and north to north2. */
function successor(value: string): string {
  const [, head, digits, tail] = /^(.*?)(\d+)(\D*)$/s.exec(value) ?? [];
  return digits ? `${head}${String(BigInt(digits) + 1n).padStart(digits.length, '0')}${tail}` : `${value}2`;
}

/** Picks columns that hold the same kind of key. */
type IsKey = (table: InputTable, column: string) => boolean;

function cellsIn(tables: Tables, isKey: IsKey): Set<string> {
  const cells = tables.flatMap((table) =>
    table.columns.flatMap((column, index) => (isKey(table, column) ? table.rows.map((row) => row[index]) : [])),
  );
  return new Set(cells.filter((cell): cell is string => !!cell));
}

/** Gives the `values` of a key others that neither side has, the same in every table. */
function renamed(tables: Tables, isKey: IsKey, values: Iterable<string>, beside: Tables): Tables {
  const taken = cellsIn([...tables, ...beside], isKey);
  const fresh = new Map<Cell, string>();
  for (const value of new Set(values)) {
    let next = value;
    while (taken.has(next)) next = successor(next);
    taken.add(next);
    fresh.set(value, next);
  }
  return tables.map((table) => ({
    ...table,
    rows: table.rows.map((row) =>
      row.map((cell, index) => (isKey(table, table.columns[index]!) && fresh.get(cell)) || cell),
    ),
  }));
}

/** The column that tells a table's rows apart: by its values in the model, or else by its name. */
function idOf({ columns, rows }: InputTable, { joined }: Keys): string | undefined {
  const cells = rows.map(([cell]) => cell ?? '');
  const isCode = (cell: string): boolean => /^[\w-]*\d[\w-]*$/.test(cell) && !/^\d+-\d+-\d+$/.test(cell);
  const isUnique = new Set(cells).size === cells.length;
  return isUnique && (cells.every(isCode) || joined.has(columns[0] ?? ''))
    ? columns[0]
    : columns.find((name) => /(^|[_ ])id$/i.test(name));
}

/** A table's id, and the columns that refer to it. A join in SQL shows only in names, as `customer` beside `customers`. */
function referringTo({ name }: InputTable, id: string, { joined }: Keys): IsKey {
  const stem = name
    .split('/')
    .at(-1)!
    .toLowerCase()
    .replace(/s?(\.\w+)?$/, '');
  return (table, column) =>
    table.name === name
      ? column === id
      : (joined.has(id) && joined.has(column)) || column.toLowerCase().replace(/[_ ]?id$/, '') === stem;
}

/** Two witnesses often change the same row of the model, and would then give one id to two rows. */
function withOwnIds(held: Tables, added: Tables, model: Tables, keys: Keys): Tables {
  const ids = model.flatMap((table) => {
    const id = idOf(table, keys);
    return id === undefined ? [] : [{ table, index: table.columns.indexOf(id), isKey: referringTo(table, id, keys) }];
  });
  // A new id changes the rows that refer to it, which may then need new ids themselves.
  return [...ids, ...ids].reduce((tables, { table, index, isKey }) => {
    const rows = rowsOf(held, table.name);
    const clashes = lacking(rowsOf(tables, table.name), rows).flatMap((row) =>
      row[index] && rows.some((one) => one[index] === row[index]) ? [row[index]] : [],
    );
    return renamed(tables, isKey, clashes, held);
  }, added);
}

/** The ways to put a witness's rows beside a case's, the most natural first. Only a run tells which one works. */
export function mergers(held: Tables, added: Tables, model: Tables, keys: Keys): Tables[] {
  const distinct = withOwnIds(held, added, model, keys);
  const apart = [keys.joined, keys.joined.union(keys.grouped)].map((names) => {
    const isKey: IsKey = (_, column) => names.has(column);
    return renamed(distinct, isKey, cellsIn(distinct, isKey).intersection(cellsIn(held, isKey)), held);
  });
  const all = [...[distinct, ...apart, added].map((tables) => union(held, tables)), union(distinct, held)];
  return [...new Map(all.map((tables) => [JSON.stringify(tables), tables])).values()];
}
