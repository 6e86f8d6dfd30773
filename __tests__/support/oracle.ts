import fc from 'fast-check';
import type { Link } from './plans.js';

// A second implementation of the documented behaviour, on plain arrays, that shares nothing with the templates.
type Cell = number | string | null;
export type Row = Record<string, Cell>;
export interface Operation {
  link: Link;
  apply(rows: Row[]): Row[];
}

/** Every operation keeps these columns: text k, whole numbers a and b, and x, whose quarters add up exactly. */
export const COLUMNS = { k: 'str', a: 'int', b: 'int', x: 'float' };
const blankOr = <Value>(values: fc.Arbitrary<Value>) => fc.option(values, { freq: 5 });
const small = fc.integer({ min: -3, max: 4 });
const key = fc.constantFrom('NA', 'b', 'B', 'é', 'a,"b');
const row = fc.record({ k: blankOr(key), a: blankOr(small), b: small, x: blankOr(small.map((n) => n / 4 + 0.25)) });
export const tables = fc.oneof(
  fc.array(row, { maxLength: 12, size: 'max' }),
  fc.array(row, { minLength: 120, maxLength: 140 }),
) as fc.Arbitrary<Row[]>;

const column = fc.constantFrom('k', 'a', 'b', 'x');
const number = fc.constantFrom('a', 'b', 'x');

function order(name: string, ascending: boolean) {
  return ({ [name]: p }: Row, { [name]: q }: Row) =>
    p === q ? 0 : p === null ? 1 : q === null ? -1 : p < q === ascending ? -1 : 1;
}
const present = (rows: Row[], name: string) => rows.flatMap((one) => one[name] ?? []) as number[];
const sum = (values: number[]) => (values.length ? values.reduce((p, q) => p + q) : null);
const peers = (rows: Row[], one: Row) => rows.filter(({ k }) => k === one.k);

const SIGNS: Record<string, (p: any, q: any) => boolean> = {
  '==': (p, q) => p === q,
  '<': (p, q) => p < q,
  '>=': (p, q) => p >= q,
};
const { condition } = fc.letrec<{ condition: [string, (row: Row) => boolean] }>((tie) => ({
  condition: fc.oneof(
    { maxDepth: 2 },
    fc
      .tuple(number, fc.constantFrom(...Object.keys(SIGNS)), small)
      .map(([c, s, n]) => [`${c} ${s} ${n}`, (r: Row) => r[c] !== null && SIGNS[s](r[c], n)]),
    fc.tuple(number, number).map(([c, d]) => [`${c} != ${d}`, (r: Row) => r[c] === null || r[c] !== r[d]]),
    fc
      .array(key, { maxLength: 2 })
      .map((keys) => [`k in ${JSON.stringify(keys)}`, (r: Row) => keys.includes(r.k as any)]),
    tie('condition').map(([text, holds]) => [`not (${text})`, (r: Row) => !holds(r)]),
    fc
      .tuple(tie('condition'), tie('condition'))
      .map(([[s, p], [t, q]]) => [`(${s}) and (${t})`, (r: Row) => p(r) && q(r)]),
    fc
      .tuple(tie('condition'), tie('condition'))
      .map(([[s, p], [t, q]]) => [`(${s}) or (${t})`, (r: Row) => p(r) || q(r)]),
  ) as any,
}));

/** New values for a, from the row, the rows of its group in order of b, and its place among them. */
const FORMULAS: Record<string, (row: any, group: any[], place: number) => Cell> = {
  'a - b * 2': ({ a, b }) => (a === null ? null : a - b * 2),
  'if(b != 0, a // b, -1)': ({ a, b }) => (b === 0 ? -1 : a === null ? null : Math.floor(a / b)),
  'coalesce(a, b) % 3': ({ a, b }) => (((a ?? b) % 3) + 3) % 3,
  'sum(a)': (_, group) => sum(present(group, 'a')),
  'row_number()': (_, __, place) => place + 1,
  'lag(a)': (_, group, place) => group[place - 1]?.a ?? null,
  'running_sum(a)': (_, group, place) => sum(present(group.slice(0, place + 1), 'a')),
  'rolling_sum(a, 2)': (_, group, place) => sum(present(group.slice(Math.max(0, place - 1), place + 1), 'a')),
  "rank(a, 'desc')": ({ a }, group) =>
    a === null ? null : 1 + present(group, 'a').filter((other) => other > a).length,
  'fill_down(a)': (_, group, place) => present(group.slice(0, place + 1), 'a').at(-1) ?? null,
};

export const operations: fc.Arbitrary<Operation> = fc.oneof(
  condition.map(([text, holds]) => ({
    link: { DataFilter: { condition: text } },
    apply: (rows: Row[]) => rows.filter(holds),
  })),
  fc.tuple(column, fc.boolean()).map(([by, ascending]) => ({
    link: { DataSorter: { by, ascending } },
    apply: (rows: Row[]) => rows.toSorted(order(by, ascending)),
  })),
  column.map((subset) => ({
    link: { DataDeduplicator: { subset } },
    apply: (rows: Row[]) => rows.filter((one) => rows.find((other) => other[subset] === one[subset]) === one),
  })),
  fc.constant({
    link: { DataDeduplicator: { subset: 'k', keep: 'last', order_by: 'a' } },
    apply: (rows: Row[]) => rows.filter((one) => peers(rows, one).reverse().sort(order('a', false))[0] === one),
  }),
  column.map((name) => ({
    link: { NullHandler: { strategy: 'drop', columns: name } },
    apply: (rows: Row[]) => rows.filter((one) => one[name] !== null),
  })),
  small.map((value) => ({
    link: { NullHandler: { strategy: 'fill', value: { a: value } } },
    apply: (rows: Row[]) => rows.map((one) => ({ ...one, a: one.a ?? value })),
  })),
  fc.tuple(fc.nat(3), number, fc.boolean()).map(([count, by, ties]) => ({
    link: { TopN: { count, by, ties, group_by: 'k' } },
    apply(rows: Row[]) {
      const sorted = rows.toSorted(order(by, false));
      return sorted.filter(
        (one) => peers(sorted, one).findIndex((other) => (ties ? other[by] === one[by] : other === one)) < count,
      );
    },
  })),
  fc.constant({
    link: { Aggregator: { group_by: 'k', aggregates: { a: 'sum(a)', b: 'count_distinct(a) + count()', x: 'sum(x)' } } },
    apply: (rows: Row[]) =>
      rows
        .filter((one) => peers(rows, one)[0] === one)
        .sort(order('k', true))
        .map((one) => peers(rows, one))
        .map((group) => ({
          k: group[0].k,
          a: sum(present(group, 'a')),
          b: new Set(present(group, 'a')).size + group.length,
          x: sum(present(group, 'x')),
        })),
  }),
  {
    weight: 3,
    arbitrary: fc.constantFrom(...Object.keys(FORMULAS)).map((formula) => ({
      link: { ColumnCalculator: { columns: { a: formula }, group_by: 'k', order_by: 'b' } },
      apply: (rows: Row[]) =>
        rows.map((one) => {
          const group = peers(rows, one).sort(order('b', true));
          return { ...one, a: FORMULAS[formula](one, group, group.indexOf(one)) };
        }),
    })),
  },
);

export function joined(left: Row[], right: Row[], how: string): Row[] {
  const matches = (one: Row, others: Row[]) => others.filter(({ k }) => k !== null && k === one.k);
  const pair = (p?: Row, q?: Row) => ({
    k: (p ?? q)!.k,
    a: p?.a ?? null,
    b: p?.b ?? null,
    x: p?.x ?? null,
    a_right: q?.a ?? null,
    b_right: q?.b ?? null,
    x_right: q?.x ?? null,
  });
  const orAlone = (found: Row[]) => (found.length || how === 'inner' ? found : [undefined]);
  if (how === 'semi' || how === 'anti')
    return left.filter((one) => matches(one, right).length > 0 === (how === 'semi'));
  if (how === 'right') return right.flatMap((q) => orAlone(matches(q, left)).map((p) => pair(p, q)));
  const unmatched = how === 'outer' ? right.filter((q) => !matches(q, left).length) : [];
  return [
    ...left.flatMap((p) => orAlone(matches(p, right)).map((q) => pair(p, q))),
    ...unmatched.map((q) => pair(undefined, q)),
  ];
}

export function cells(rows: Row[]) {
  return rows.map((one) =>
    Object.entries(one).map(([name, cell]) =>
      cell === null ? '' : name[0] === 'x' && Number.isInteger(cell) ? `${cell}.0` : String(cell),
    ),
  );
}

export function csvOf(rows: Row[]) {
  const quoted = (cell: string) => (/[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const ordered = rows.map(({ k, a, b, x }) => ({ k, a, b, x }));
  return [Object.keys(COLUMNS), ...cells(ordered)].map((line) => `${line.map(quoted).join(',')}\n`).join('');
}
