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

function cellsIn(tables: Tables, names: ReadonlySet<string>): string[] {
  return tables.flatMap(({ columns, rows }) =>
    rows.flatMap((row) => row.filter((cell, index): cell is string => !!cell && names.has(columns[index]!))),
  );
}

/** Gives the `values` of the named columns others that neither side has, the same in every table. */
function renamed(tables: Tables, names: ReadonlySet<string>, values: Iterable<string>, beside: Tables): Tables {
  const taken = new Set(cellsIn([...tables, ...beside], names));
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
      row.map((cell, index) => (names.has(table.columns[index]!) && fresh.get(cell)) || cell),
    ),
  }));
}

/** A table's first column, if its values look like those of an id, and no row of the model repeats one. */
function idOf({ columns, rows }: InputTable): string | undefined {
  const cells = rows.map(([cell]) => cell);
  return new Set(cells).size === cells.length &&
    cells.every((cell) => /^(?=.*\d)(?!\d+-\d+-\d+$)[\w-]+$/.test(cell ?? ''))
    ? columns[0]
    : undefined;
}

/** Two witnesses often change the same row of the model, and would then give one id to two rows. */
function withOwnIds(held: Tables, added: Tables, model: Tables, { joined }: Keys): Tables {
  let tables = added;
  // What others refer to comes first, since its new ids change their rows too.
  const isReferred = (table: InputTable): number => Number(joined.has(table.columns[0] ?? ''));
  for (const table of model.toSorted((a, b) => isReferred(b) - isReferred(a))) {
    const id =
      idOf(table) ?? (isReferred(table) ? table.columns[0] : table.columns.find((name) => /(^|[_ ])id$/i.test(name)));
    if (id === undefined) continue;
    const [index, rows] = [table.columns.indexOf(id), rowsOf(held, table.name)];
    const clashes = lacking(rowsOf(tables, table.name), rows).flatMap((row) =>
      row[index] && rows.some((one) => one[index] === row[index]) ? [row[index]] : [],
    );
    tables = renamed(tables, joined.has(id) ? joined : new Set([id]), clashes, held);
  }
  return tables;
}

/** The ways to put a witness's rows beside a case's, the most natural first. Only a run tells which one works. */
export function mergers(held: Tables, added: Tables, model: Tables, keys: Keys): Tables[] {
  const distinct = withOwnIds(held, added, model, keys);
  const apart = [keys.joined, keys.joined.union(keys.grouped)].map((names) => {
    const shared = new Set(cellsIn(distinct, names)).intersection(new Set(cellsIn(held, names)));
    return renamed(distinct, names, shared, held);
  });
  const all = [...[distinct, ...apart, added].map((tables) => union(held, tables)), union(distinct, held)];
  return [...new Map(all.map((tables) => [JSON.stringify(tables), tables])).values()];
}
