import { describe, expect, test } from '@jest/globals';
import { prepare } from '../../src/prepare/prepare.js';
import { execute, type Execution } from '../../src/run/execute.js';
import { type Chain, chain, type Link, registry, sourceOf, where } from '../support/plans.js';
import { fixture, runner } from '../support/running.js';
import { expectSameOnBoth, onSpark } from '../support/spark.js';

const read = (name: string, columns: object) => ({ CSVParser: { file_path: `${name}.csv`, columns } });
const join = (params: object) => ({ DataFrameJoin: params });
const stacked = (...chains: Chain[]) => chain(chains, { DataUnion: { source_column: 'step', allow_missing: true } });

/** Small numbers, so that many are equal, and one in seven is blank. */
function seeded(header: string, height: number, seed: number) {
  const next = () => (seed = (seed * 48271) % 2147483647);
  const cell = (name: string) => (next() % 7 ? next() % (name === 'k' ? 4 : 12) : '');
  const names = header.split(',').slice(1);
  return [header, ...Array.from({ length: height }, (_, row) => [row, ...names.map(cell)].join()), ''].join('\n');
}

const FILES = { 'l.csv': seeded('l,k,v,w', 24, 1), 'r.csv': seeded('r,k,low,high', 16, 2) };
const LEFT = read('l', { l: 'int', k: 'int', v: 'int', w: 'int' });
const RIGHT = read('r', { r: 'int', k: 'float', low: 'int', high: 'decimal(1)' });
const SIDES = [[LEFT], [RIGHT]];
const KINDS = ['inner', 'left', 'right', 'outer', 'semi', 'anti'];

/** Each step reads both tables, and writes a file of its own. */
function sideBySide(steps: Link[], inputs: Link[] = [LEFT, RIGHT]) {
  const node = (id: string, link: Link) => Object.entries(link).map(([type, params]) => ({ id, type, params }))[0];
  return {
    nodes: [
      ...inputs.map((link, index) => node(`in${index}`, link)),
      ...steps.flatMap((link, index) => [
        node(`step${index}`, link),
        node(`out${index}`, { CSVExporter: { output_path: `out${index}.csv` } }),
      ]),
    ],
    edges: steps.flatMap((_, index) => [
      ...inputs.map((_, input) => [`in${input}`, `step${index}`]),
      [`step${index}`, `out${index}`],
    ]),
  };
}

async function expectAllWritten(steps: Link[], inputs?: Link[], files: Record<string, string> = FILES) {
  const { stderr, outputs } = await expectSameOnBoth(sideBySide(steps, inputs), files);
  expect([stderr, outputs.size]).toEqual(['', steps.length]);
}

test('a decimal overflows even in a column that is dropped', async () => {
  const plan = chain(
    read('in', { a: 'decimal(0)' }),
    { ColumnCalculator: { columns: { square: 'a * a' } } },
    { ColumnSelector: { columns: 'a' } },
  );
  const { stderr } = await onSpark(plan, { 'in.csv': `a\n2\n${'9'.repeat(20)}\n` });
  expect(stderr).toContain('overflows a decimal');
});

describe('joins', () => {
  const loose = (params: object, how: string) =>
    join({ how, ...params, ...(/semi|anti/.test(how) ? {} : { relationship: 'many_to_many' }) });

  test('every kind keeps the order, the types of the keys, and blanks apart', () =>
    expectAllWritten([...KINDS.map((how) => loose({ on: 'k' }, how)), join({ how: 'cross' })]));

  test('conditions and ranges match the same pairs', () =>
    expectAllWritten([
      loose({ condition: 'low <= v and v < high' }, 'outer'),
      loose({ on: 'k', condition: 'low <= v and (is_blank(high) or w <= high)' }, 'right'),
      loose({ condition: '(is_blank(v) or v > low) and w <= high and l > 3' }, 'inner'),
      loose({ on: 'k', condition: 'v + low > 12' }, 'left'),
      loose({ on: 'k', condition: 'v > low' }, 'anti'),
      loose({ condition: 'v == low or w == low' }, 'semi'),
    ]));

  test('as-of finds the same nearest rows', () =>
    expectAllWritten([
      loose({ on: 'k', as_of: 'v >= low' }, 'left'),
      loose({ as_of: 'v < low' }, 'inner'),
      loose({ as_of: 'v > low', condition: 'w + high > 8' }, 'outer'),
    ]));

  test.each([
    [{ on: 'k' }, 'is repeated on both sides'],
    [{ on: 'k', relationship: 'many_to_one' }, 'is repeated on the right'],
    [{ on: 'k', relationship: 'one_to_many' }, 'is repeated on the left'],
    [{ on: 'k', condition: 'v > low' }, 'so the join is many-to-many'],
    [{ on: 'k', condition: 'v > low', relationship: 'one_to_many' }, 'a right row with k ='],
    [{ as_of: 'v >= low' }, 'equally near'],
  ])('%j is refused in the same words', async (params, words) => {
    const { stderr } = await expectSameOnBoth(chain(SIDES, join({ how: 'inner', ...params })), FILES);
    expect(stderr).toContain(words);
  });

  test('both sides may repeat keys that the other does not', async () => {
    const files = { 'a.csv': 'k,a\n2,p\n1,q\n1,r\n,s\n,t\n', 'b.csv': 'k,b\n2,w\n1,x\n2,y\n,z\n,z\n' };
    const plan = chain([[read('a', { k: 'int' })], [read('b', { k: 'int' })]], join({ how: 'inner', on: 'k' }));
    expect((await onSpark(plan, files)).stdout).toBe('k,a,b\n2,p,w\n2,p,y\n1,q,x\n1,r,x\n');
  });

  test('a range join without a key does not try every pair', async () => {
    const numbers = (column: string) => ({ RangeGenerator: { start: 1, end: 200_000, column } });
    const plan = chain(
      [[numbers('v')], [numbers('low')]],
      join({ how: 'inner', condition: 'low <= v and v < low + 2', relationship: 'many_to_many' }),
      { Aggregator: { group_by: [], aggregates: { pairs: 'count()' } } },
    );
    expect((await onSpark(plan)).stdout).toBe('pairs\n399999\n');
  });
});

test('reshaping and blanks give the same tables', () =>
  expectAllWritten(
    [
      { Unpivot: { keep: 'l' } },
      { Pivot: { group_by: 'k', names_from: 'l', values_from: 'w', agg_func: 'sum' } },
      { Explode: { column: 'v', separator: '', position_column: 'place' } },
      { NullHandler: { strategy: 'drop' } },
      { NullHandler: { strategy: 'fill', value: { k: 0.5, v: '7' } } },
      { NullHandler: { strategy: 'fill_down', group_by: 'k' } },
      { NullHandler: { strategy: 'fill_up' } },
    ],
    [LEFT],
  ));

test('a summary takes in the columns that a pivot found', async () => {
  const plan = chain(
    LEFT,
    { Pivot: { group_by: ['k', 'w'], names_from: 'v', values_from: 'l', agg_func: 'sum' } },
    { Aggregator: { group_by: 'k', agg_func: 'max' } },
  );
  const { stdout } = await expectSameOnBoth(plan, { 'l.csv': 'l,k,v,w\n1,2,10,1\n2,,9,1\n3,2,9,2\n4,2,10,2\n' });
  expect(stdout).toBe('k,w,9,10\n2,2,3,4\n,1,2,\n');
});

test('a union keeps the order of each of its tables', async () => {
  const sort = (by: string, ascending: boolean) => ({ DataSorter: { by, ascending } });
  const plan = stacked([LEFT, sort('v', false)], [RIGHT, sort('high', true)], [LEFT], [LEFT, sort('w', false)]);
  expect((await expectSameOnBoth(plan, FILES)).stdout.split('\n')).toHaveLength(90);
});

/** Runs a plan as a cluster runs large tables: with no broadcast, and planning again after each stage. */
async function adaptively(plan: object) {
  const given = fixture({}, { timeout_seconds: 170 });
  const options = { registry, allow: [], engine: 'spark' } as const;
  const runnable = (await prepare('test', sourceOf(plan), options, { runner, inputs: [given] })).runnable!;
  const settings = '"spark.sql.adaptive.enabled": "true", "spark.sql.autoBroadcastJoinThreshold": "-1",';
  const app = runnable.program.app.replace('SESSION_SETTINGS = {', `$&${settings}`);
  expect(app).toContain(settings);
  const adaptive = { ...runnable, program: { ...runnable.program, app } };
  return (await execute(runner, adaptive, given, { record: true, skipsCounts: true })) as Execution;
}

describe('a check sees the rows that the result has no need of', () => {
  const numbers = (column: string) => ({ RangeGenerator: { start: 1, end: 5000, column } });
  const checked = [numbers('n'), { DataAssertion: { condition: 'n < 5000' } }];
  const none = [numbers('n'), where('1 > 2')];
  const few = [numbers('n'), where('n < 3')];
  const inner = join({ how: 'inner', on: 'n', relationship: 'many_to_many' });

  test.each<[string, Chain]>([
    ['an empty right side', [[checked, none], inner]],
    ['a right side that turns out empty', [[checked, [numbers('n'), where('n < 0')]], inner]],
    ['a right side that ends early', [[checked, few], inner]],
    ['an empty left side', [[none, checked], inner]],
    ['a semi join', [[checked, none], join({ how: 'semi', on: 'n' })]],
    ['a right join', [[checked, none], join({ how: 'right', on: 'n' })]],
    ['a filter that is never true', [[checked, few], inner, where('1 > 2')]],
    ['a limit', [...checked, { DataSorter: { by: 'n' } }, { TopN: { count: 1 } }]],
    ['a limit of nothing', [...checked, { DataSorter: { by: 'n' } }, { TopN: { count: 0 } }]],
  ])('%s', async (_, links) => {
    const { stderr, stdout } = await adaptively(chain(...links));
    expect([stdout, stderr]).toEqual(['', expect.stringContaining("column 'n' has the value 5000")]);
  });
});

test('a table that is joined to its own summary again and again does not double the query', async () => {
  const rounds = Array.from({ length: 14 }, (_, round) => [
    `a${round}: @AGGREGATOR ($rows, group_by="k", aggregates={most: "max(v)"}) > $most`,
    `j${round}: @DATAFRAME_JOIN ($rows, $most, how="left", on="k") > $rows`,
    `c${round}: @COLUMN_CALCULATOR ($rows, columns={v: "most - v"}) > $rows`,
    `d${round}: @COLUMN_SELECTOR ($rows, drop="most") > $rows`,
  ]);
  const plan = ['S1: @CSV_PARSER ("in.csv") > $rows', ...rounds.flat()].join('\n');
  const { stdout, stderr } = await onSpark(plan, { 'in.csv': 'k,v\n1,5\n2,1\n1,2\n' });
  expect(stderr + stdout).toBe('k,v\n1,3\n2,0\n1,0\n');
});

test('branches, loops and handlers', async () => {
  const plan = `S1: @CSV_PARSER ("shops.csv") > $shops
S2: ?IF ($shops IS_EMPTY) THEN TERMINATE ("No shops")
S3: ?FOREACH ($shop IN $shops) THEN @CSV_PARSER ("\${shop.id}.csv", columns={amount: "int"}) > $sales
S4: @DATA_FILTER ($shops, condition="id == 'c'") > $closed
S5: ?FOREACH ($shop IN $closed) THEN @CSV_PARSER ("\${shop.id}.csv", columns={amount: "int"}) > $none
S6: @DATA_ASSERTION ($sales, condition="amount < 3") > $small ON_FAIL GOTO S8
S7: TERMINATE ("The check passed")
S8: @DATA_UNION ($none, $sales) > $all`;
  const files = { 'shops.csv': 'id\nb\na\n', 'a.csv': 'amount\n1\n2\n', 'b.csv': 'amount\n4\n3\n' };
  expect((await expectSameOnBoth(plan, files)).stdout).toBe('amount\n4\n3\n1\n2\n');
});
