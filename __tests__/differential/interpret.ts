// The nodes of docs/nodes.md and the defaults of docs/data.md, on plain arrays. It shares nothing with the compiler.
import { asInt, compare, evaluate, fold, OF_GROUPS, stop } from './evaluate.js';
import type { Formula } from './generate-formula.js';
import type { Step, Trial } from './generate.js';
import type { Cell, Row, Table } from './tables.js';

type Params = Step['params'];

const cellsOf = (row: Row, names: string[]) => names.map((name) => row[name]);
const keyOf = (row: Row, names: string[]) => JSON.stringify(cellsOf(row, names));
const picked = (row: Row | undefined, names: string[]): Row =>
  Object.fromEntries(names.map((name) => [name, row?.[name] ?? null]));
const except = (names: string[], unwanted: string[]) => names.filter((name) => !unwanted.includes(name));

/** Stable, with blanks last in either direction. */
function sorted(rows: Row[], by: string[] = [], ascending: boolean[] = []) {
  const order = (one: Cell, other: Cell, index: number) =>
    one === null || other === null
      ? Number(one === null) - Number(other === null)
      : compare(one, other) * (ascending[index] === false ? -1 : 1);
  return rows.toSorted(
    (one, other) => by.map((name, index) => order(one[name], other[name], index)).find(Boolean) ?? 0,
  );
}

function groupsOf(rows: Row[], keys: string[] = []) {
  const groups = new Map<string, Row[]>(rows.map((row) => [keyOf(row, keys), []]));
  for (const row of rows) groups.get(keyOf(row, keys))!.push(row);
  return [...groups.values()];
}

/** For each row, in the order of the table, what it gives from its place in its group. */
function withinGroups<Result>(rows: Row[], params: Params, give: (group: Row[], place: number) => Result) {
  const groups = groupsOf(sorted(rows, params.order_by, params.ascending), params.group_by);
  const results = new Map(groups.flatMap((group) => group.map((row, place) => [row, give(group, place)] as const)));
  return rows.map((row) => results.get(row)!);
}

function kept({ columns, rows }: Table, params: Params, stays: (group: Row[], place: number) => Cell): Table {
  const verdicts = withinGroups(rows, params, stays);
  return { columns, rows: rows.filter((_, index) => verdicts[index]) };
}

function withColumn(
  { columns, rows }: Table,
  name: string,
  params: Params,
  give: (group: Row[], place: number) => Cell,
) {
  const cells = withinGroups(rows, params, give);
  return {
    columns: [...new Set([...columns, name])],
    rows: rows.map((row, index) => ({ ...row, [name]: cells[index] })),
  };
}

function summarised(rows: Row[], keys: string[], totals: [string, (group: Row[]) => Cell][]): Table {
  const groups = keys.length > 0 ? groupsOf(sorted(rows, keys), keys) : [rows];
  return {
    columns: [...keys, ...totals.map(([name]) => name)],
    rows: groups.map((group) => ({
      ...picked(group[0], keys),
      ...Object.fromEntries(totals.map(([name, total]) => [name, total(group)])),
    })),
  };
}

function joined(params: Params, left: Table, right: Table): Table {
  const { how, suffix, on = [], left_on = on, right_on = on } = params;
  const match = (one: Row, other: Row) =>
    !cellsOf(one, left_on).includes(null) && keyOf(one, left_on) === keyOf(other, right_on);
  const rightsOf = (row: Row) => right.rows.filter((other) => match(row, other));
  const leftsOf = (row: Row) => left.rows.filter((other) => match(other, row));
  if (how === 'semi' || how === 'anti')
    return { ...left, rows: left.rows.filter((row) => rightsOf(row).length > 0 === (how === 'semi')) };
  const isManyToMany = left.rows.map(rightsOf).some((found) => found.length > 1 && leftsOf(found[0]).length > 1);
  if (isManyToMany && how !== 'cross' && !params.relationship) stop('many_to_many');

  const added = except(right.columns, right_on).map((name) => [
    name,
    left.columns.includes(name) ? name + suffix : name,
  ]);
  const pair = (one?: Row, other?: Row): Row => ({
    ...picked(one, left.columns),
    ...(!one && Object.fromEntries(left_on.map((name: string, index: number) => [name, other![right_on[index]]]))),
    ...Object.fromEntries(added.map(([name, renamed]) => [renamed, other?.[name] ?? null])),
  });
  const orAlone = (found: Row[]) => (found.length > 0 || how === 'inner' || how === 'cross' ? found : [undefined]);
  const unmatched = how === 'outer' || how === 'full' ? right.rows.filter((row) => leftsOf(row).length === 0) : [];
  const rows =
    how === 'right'
      ? right.rows.flatMap((row) => orAlone(leftsOf(row)).map((one) => pair(one, row)))
      : left.rows.flatMap((row) => orAlone(rightsOf(row)).map((other) => pair(row, other)));
  return {
    columns: [...left.columns, ...added.map(([, renamed]) => renamed)],
    rows: [...rows, ...unmatched.map((row) => pair(undefined, row))],
  };
}

const NODES: Record<string, (params: Params, ...inputs: Table[]) => Table> = {
  CSVExporter: (_, table) => table,
  DataFrameJoin: joined,
  DataSorter: ({ by, ascending }, table) => ({ ...table, rows: sorted(table.rows, by, ascending) }),
  ColumnSelector: ({ columns }, { rows }) => ({ columns, rows: rows.map((row) => picked(row, columns)) }),
  DataFilter: (params, table) => kept(table, params, (group, place) => evaluate(params.condition, group, place)),
  ColumnCalculator: (params, table) =>
    Object.entries<Formula>(params.columns).reduce(
      (result, [name, formula]) => withColumn(result, name, params, (group, place) => evaluate(formula, group, place)),
      table,
    ),
  Aggregator: ({ group_by, aggregates, agg_func, columns }, { rows }) =>
    summarised(
      rows,
      group_by,
      agg_func
        ? columns.map((name: string) => [
            name,
            (group: Row[]) =>
              fold(
                agg_func,
                group.map((row) => row[name]),
              ),
          ])
        : Object.entries<Formula>(aggregates).map(([name, formula]) => [name, (group) => evaluate(formula, group, 0)]),
    ),
  TopN: ({ count, by, ascending, group_by, ties }, table) =>
    kept({ ...table, rows: sorted(table.rows, by, ascending) }, { group_by }, (group, place) =>
      ties ? group.findIndex((row) => keyOf(row, by) === keyOf(group[place], by)) < count : place < count,
    ),
  DataDeduplicator: ({ subset, keep = 'first', order_by = [] }, table) =>
    kept(table, { group_by: subset ?? table.columns }, (group, place) => {
      if (keep === 'none') return group.length === 1;
      // A blank is neither the first nor the latest.
      const best = sorted(
        keep === 'last' ? group.toReversed() : group,
        order_by,
        order_by.map(() => keep === 'first'),
      );
      return best[0] === group[place];
    }),
  NullHandler({ strategy, value, columns = Object.keys(value), group_by }, table) {
    if (strategy === 'drop')
      return { ...table, rows: table.rows.filter((row) => !cellsOf(row, columns).includes(null)) };
    const filled = (name: string) => (group: Row[], place: number) =>
      strategy === 'fill'
        ? (group[place][name] ?? value[name])
        : OF_GROUPS[strategy](
            group.map((row) => row[name]),
            place,
          );
    return columns.reduce((result: Table, name: string) => withColumn(result, name, { group_by }, filled(name)), table);
  },
  TypeCaster({ mapping }, table) {
    for (const name of Object.keys(mapping).filter((one) => mapping[one] === 'int'))
      for (const row of table.rows) asInt((row[name] ?? 0) as number);
    return table;
  },
  DataTransformer: ({ operations: { rename } }, { columns, rows }) => ({
    columns: columns.map((name) => rename[name] ?? name),
    rows: rows.map((row) => Object.fromEntries(columns.map((name) => [rename[name] ?? name, row[name]]))),
  }),
  Unpivot({ columns, names_to, values_to }, table) {
    const staying = except(table.columns, columns);
    const turned = (row: Row) =>
      columns.map((name: string) => ({ ...picked(row, staying), [names_to]: name, [values_to]: row[name] }));
    return { columns: [...staying, names_to, values_to], rows: table.rows.flatMap(turned) };
  },
  Pivot({ group_by, names_from, values_from, agg_func, names }, { rows }) {
    const cell = (name: string) => (group: Row[]) => {
      const cells = group.filter((row) => row[names_from] === name).map((row) => row[values_from]);
      return !agg_func && cells.length > 1 ? stop('in several rows') : fold(agg_func ?? 'first', cells);
    };
    const made: string[] = names ?? [...new Set(rows.map((row) => row[names_from]))].sort();
    return summarised(
      rows,
      group_by,
      made.map((name) => [name, cell(name)]),
    );
  },
};

function stacked({ params: { source_column }, inputs }: Step, tables: Table[]): Table {
  const columns = [...new Set(tables.flatMap((table) => table.columns)), ...(source_column ? [source_column] : [])];
  const rows = tables.flatMap((table, index) => table.rows.map((row) => ({ ...row, [source_column]: inputs[index] })));
  return { columns, rows: rows.map((row) => picked(row, columns)) };
}

/** Every step's table, by its id. Throws a Stop where the manual says that the run stops. */
export function interpret({ steps, tables }: Trial): Map<string, Table> {
  const results = new Map<string, Table>();
  for (const step of steps) {
    const inputs = step.inputs.map((id) => results.get(id)!);
    if (step.type === 'CSVParser') results.set(step.id, tables[step.params.file_path]);
    else
      results.set(
        step.id,
        step.type === 'DataUnion' ? stacked(step, inputs) : NODES[step.type](step.params, ...inputs),
      );
  }
  return results;
}
