import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { chain } from '../support/plans.js';
import { printed, runPlan } from '../support/running.js';

type Row = Record<string, number | null>;
type Holds = (left: Row, right: Row) => boolean;

const read = (file_path: string) => [{ CSVParser: { file_path } }];
const join = (params: object, left: string, right: string) =>
  printed(chain([read('a.csv'), read('b.csv')], { DataFrameJoin: params }), { 'a.csv': left, 'b.csv': right });
const csv = (names: string[], rows: Row[]) =>
  [names, ...rows.map((row) => names.map((name) => row[name] ?? ''))].map((cells) => `${cells.join()}\n`).join('');

const [OURS, THEIRS] = [
  ['id', 'k', 'v', 'w'],
  ['no', 'k', 'low', 'high'],
];
const le = (one?: number | null, other?: number | null) => one != null && other != null && one <= other;
const lt = (one?: number | null, other?: number | null) => le(one, other) && one !== other;

async function table([number, key, ...values]: string[], height: number, seed: number): Promise<Row[]> {
  const cell = (max: number) => fc.option(fc.nat(max), { freq: 12 });
  const row = fc.record({ [key!]: cell(2), ...Object.fromEntries(values.map((name) => [name, cell(30)])) });
  return (await fc.sample(fc.noBias(row), { seed, numRuns: height })).map((one, index) => ({
    ...one,
    [number!]: index,
  }));
}

function nestedLoop(how: string, left: Row[], right: Row[], partnersOf: (row: Row) => Row[], hasKey: boolean) {
  if (how === 'semi' || how === 'anti')
    return csv(
      OURS,
      left.filter((row) => partnersOf(row).length > 0 === (how === 'semi')),
    );
  const names = [...OURS, 'no', ...(hasKey ? [] : ['k_right']), 'low', 'high'];
  const pair = (one: Row, other: Row): Row => ({ ...other, k: hasKey ? other.k! : null, k_right: other.k!, ...one });
  const orNone = (rows: Row[], keeps: boolean) => (rows.length === 0 && keeps ? [{}] : rows);
  const matches = new Map(left.map((row) => [row, partnersOf(row)]));
  const leftOf = (other: Row) => left.filter((row) => matches.get(row)!.includes(other));
  if (how === 'right')
    return csv(
      names,
      right.flatMap((other) => orNone(leftOf(other), true).map((one) => pair(one, other))),
    );
  return csv(names, [
    ...left.flatMap((one) => orNone(matches.get(one)!, how !== 'inner').map((other) => pair(one, other))),
    ...right.filter((other) => how === 'outer' && leftOf(other).length === 0).map((other) => pair({}, other)),
  ]);
}

const TESTS: [{ condition?: string; as_of?: string }, Holds][] = [
  [{ condition: 'low <= v and v < high' }, (a, b) => le(b.low, a.v) && lt(a.v, b.high)],
  [{ condition: 'between(low, v, w)' }, (a, b) => le(a.v, b.low) && le(b.low, a.w)],
  [{ condition: 'v < high and w >= low and id > no' }, (a, b) => lt(a.v, b.high) && le(b.low, a.w) && lt(b.no, a.id)],
  [
    { condition: 'w > 0 and high > 9 and v // w >= low - 20' },
    (a, b) => lt(0, a.w) && lt(9, b.high) && a.v !== null && le(b.low, Math.floor(a.v! / a.w!) + 20),
  ],
  [
    { condition: 'v == low and w != high' },
    (a, b) => le(a.v, b.low) && le(b.low, a.v) && (a.w ?? -1) !== (b.high ?? -2),
  ],
  [
    { condition: 'v + low < 9 or w > high + 20' },
    (a, b) => (a.v ?? 9) + (b.low ?? 9) < 9 || (b.high ?? 99) + 20 < (a.w ?? 0),
  ],
  [
    { condition: 'low <= v and (is_blank(high) or v <= high)' },
    (a, b) => le(b.low, a.v) && (b.high === null || le(a.v, b.high)),
  ],
  [{ condition: 'low > v or is_blank(w)' }, (a, b) => lt(a.v, b.low) || a.w === null],
  [{ as_of: 'v >= low' }, (a, b) => le(b.low, a.v)],
  [{ as_of: 'low > v', condition: 'high <= w' }, (a, b) => lt(a.v, b.low) && le(b.high, a.w)],
];
const KINDS = ['inner', 'left', 'right', 'outer', 'semi', 'anti'];

test.each(TESTS.map((one, seed) => [...one, seed] as const))('%j is a nested loop', async (params, holds, seed) => {
  const [left, right] = [await table(OURS, 40, seed), await table(THEIRS, 70, seed + 100)];
  for (const [index, how] of KINDS.entries()) {
    const hasKey = (index + seed) % 2 === 0;
    const partnersOf = (row: Row) => {
      const all = right.filter((other) => (!hasKey || (row.k !== null && row.k === other.k)) && holds(row, other));
      const gap = (other: Row) => Math.abs(row.v! - other.low!);
      return params.as_of ? all.filter((other) => gap(other) === Math.min(...all.map(gap))) : all;
    };
    const given = { ...params, how, relationship: 'many_to_many', ...(hasKey && { on: 'k' }) };
    expect(await join(given, csv(OURS, left), csv(THEIRS, right))).toBe(
      nestedLoop(how, left, right, partnersOf, hasKey),
    );
  }
});

const SALES = 'item,day\ntea,2024-03-01\ntea,2024-01-15\nrye,2024-03-01\ntea,2023-12-31\ntea,\n';
const PRICES = 'item,day,price\ntea,2024-03-01,3\ntea,2024-01-01,2\nrye,2024-02-01,5\n';
const LATEST = { how: 'left', on: 'item', as_of: 'day >= day_right' };

test('an as-of join finds the latest price, and refuses a tie only where a row meets it', async () => {
  expect(await join(LATEST, SALES, `${PRICES}rye,2024-01-01,4\nrye,2024-01-01,9\n`)).toBe(
    'item,day,day_right,price\ntea,2024-03-01,2024-03-01,3\ntea,2024-01-15,2024-01-01,2\nrye,2024-03-01,2024-02-01,5\n' +
      'tea,2023-12-31,,\ntea,,,\n',
  );
  expect(await join(LATEST, SALES, `${PRICES}rye,2024-02-01,6\n`)).toMatch(
    /a left row with item = 'rye', day = '?2024-03-01'? matches several right rows that are equally near/,
  );
});

const BANDS = 'low,high\n0,10\n5,20\n';
const WITHIN = { how: 'inner', condition: 'low <= v and v < high' };

test.each<[object, string, string, string | RegExp]>([
  [WITHIN, 'v\n7\n', BANDS, 'v,low,high\n7,0,10\n7,5,20\n'],
  [WITHIN, 'v\n1\n2.5\n', BANDS, 'v,low,high\n1.0,0,10\n2.5,0,10\n'],
  [{ ...WITHIN, how: 'left' }, 'v\n7\n', 'low,high\n', 'v,low,high\n7,,\n'],
  [{ ...WITHIN, how: 'outer' }, 'v\n', BANDS, 'v,low,high\n,0,10\n,5,20\n'],
  [WITHIN, 'v\n1\n7\n', BANDS, /v = 7 .* many-to-many/],
  [{ ...WITHIN, relationship: 'many_to_one' }, 'v\n7\n', BANDS, /a left row with v = 7 matches several right rows/],
  [
    { ...WITHIN, relationship: 'one_to_many' },
    'v\n1\n2\n',
    BANDS,
    /a right row with low = 0, high = 10 matches several/,
  ],
  [{ how: 'semi', condition: 'v / low > 1' }, 'v\n7\n', BANDS, /value 0, which is a divisor/],
  [{ how: 'semi', condition: 'low > 0 and v / low > 1' }, 'v\n7\n', BANDS, 'v\n7\n'],
  [{ how: 'inner', condition: 'v > 100 / low' }, 'v\n7\n', BANDS, /value 0, which is a divisor/],
  [{ how: 'inner', condition: 'v * v < low' }, 'v\n4000000000\n', BANDS, /overflow/],
  [{ how: 'inner', condition: 'to_int(v) < low' }, 'v\n7.5\n', BANDS, /7\.5/],
  [{ how: 'inner', condition: 'v < low' }, 'v\n$9.00\n', 'low\n$10.00\n', /sort as text/],
  [{ how: 'inner', condition: 'v < max(low)' }, 'v\n7\n', BANDS, /looks at other rows/],
  [{ how: 'inner', condition: 'v < lo' }, 'v\n7\n', BANDS, /'lo'.*'low'/],
  [{ ...WITHIN, how: 'cross' }, 'v\n7\n', BANDS, /cross join, which takes no 'condition'/],
  [{ how: 'left', as_of: 'v == low' }, 'v\n7\n', BANDS, /needs one comparison/],
])('%j on %j', async (params, left, right, expected) => {
  const result = await join(params, left, right);
  if (typeof expected === 'string') expect(result).toBe(expected);
  else expect(result).toMatch(expected);
});

test('periods that overlap are searched, and a condition that would try every pair is refused', async () => {
  const numbers = (name: string) => [{ RangeGenerator: { column: name, start: 1, end: 40_000 } }];
  const periods = [...numbers('low'), { ColumnCalculator: { columns: { high: 'if(low == 1, null, low)' } } }];
  const counted = (condition: string) =>
    printed(
      chain(
        [numbers('v'), periods],
        { DataFrameJoin: { how: 'inner', condition, relationship: 'many_to_many' } },
        { Aggregator: { group_by: [], aggregates: { pairs: 'count()' } } },
      ),
      {},
    );
  expect(await counted('low <= v and (is_blank(high) or v <= high)')).toBe('pairs\n79999\n');
  expect(await counted('v + low == high')).toMatch(/would have to try 1,600,000,000 pairs/);
});

test.each<[string, string, string, string]>([
  ['decimal(2)', 'decimal(1)', 'v\n0.10\n0.09\n', 'low\n0.1\n'],
  ['decimal(2)', 'float', 'v\n0.10\n0.09\n', 'low\n0.1\n'],
  ['float', 'int', 'v\n-0.0\n-0.5\n', 'low\n0\n'],
  ['int', 'int', 'v\n9007199254740993\n9007199254740992\n', 'low\n9007199254740993\n'],
  ['datetime', 'date', 'v\n2024-01-02 00:00:00\n2024-01-01 23:59:59\n', 'low\n2024-01-02\n'],
])('a %s is compared with a %s by value', async (v, low, left, right) => {
  const typed = (file_path: string, columns: object) => [{ CSVParser: { file_path, columns } }];
  const plan = chain([typed('a.csv', { v }), typed('b.csv', { low })], {
    DataFrameJoin: { how: 'semi', condition: 'v >= low' },
  });
  const [, first] = left.split('\n');
  expect((await printed(plan, { 'a.csv': left, 'b.csv': right })).replace('T', ' ')).toBe(`v\n${first}\n`);
});

test('an end that is blank in every case still counts in production', async () => {
  const params = { how: 'semi', condition: 'low <= v and (is_blank(high) or v <= high)' };
  const files = (high: string) => ({ 'a.csv': 'v\n9\n11\n', 'b.csv': `low,high\n1,${high}\n` });
  const plan = chain([read('a.csv'), read('b.csv')], { DataFrameJoin: params });
  expect((await runPlan(plan, files('10'), {}, undefined, files(''))).stdout).toBe('v\n9\n');
});
