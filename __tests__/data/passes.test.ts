import { describe, expect, test } from '@jest/globals';
import { compile } from '../../src/compile/compile.js';
import { execute, type Execution } from '../../src/run/execute.js';
import { type Chain, chain, type Link, registry, where } from '../support/plans.js';
import { fixture, runnable, runner } from '../support/running.js';

const calculate = (columns: object, more: object = {}) => ({ ColumnCalculator: { columns, ...more } });
const aggregate = (aggregates: object, keys: string[] = []) => ({ Aggregator: { group_by: keys, aggregates } });
const select = (...columns: string[]) => ({ ColumnSelector: { columns } });
const sort = (...by: string[]) => ({ DataSorter: { by } });
const top = (count: number, more: object = {}) => ({ TopN: { count, ...more } });
const join = (how: string, more: object = {}) => ({ DataFrameJoin: { how, on: 'id', ...more } });
const read = (file: string, columns: object) => ({ CSVParser: { file_path: `${file}.csv`, columns } });
const lines = (count: number, line: (index: number) => unknown) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');

async function outcome(links: Chain, given: ReturnType<typeof fixture>, keepsAll = false) {
  const { plan } = runnable(chain(...links));
  const program = compile('test', plan, registry, { keepsAll }).program!;
  const { exitCode, stdout, stderr } = (await execute(runner, { plan, program }, given)) as Execution;
  return { exitCode, text: exitCode === 0 ? stdout : stderr };
}

describe('a bad value in the last of many batches', () => {
  const ROWS = 400_000;
  const LARGE = `1${'0'.repeat(30)}`;
  const given = fixture({
    'in.csv': `id,code,n,amount\n${lines(ROWS, (id) => `${id},7,1,2`)}${ROWS},x7,0,${LARGE}\n`,
    'keys.csv': 'id,note\n1,one\n,none\n',
  });
  const rows = (types: object) => read('in', { id: 'int', ...types });
  const keys = (condition: string) => [read('keys', { id: 'int', note: 'str' }), where(condition)];

  const CHECKS: Record<string, [Link[], RegExp]> = {
    'a declared type': [[rows({ code: 'int' })], /step 'n1' \(in\.csv\).*'code'.*'x7'/],
    'a cast': [[rows({ code: 'str' }), { TypeCaster: { mapping: { code: 'int' } } }], /step 'n2'.*'code'.*'x7'/],
    'a divisor': [[rows({ n: 'int' }), calculate({ share: '1 / n' })], /step 'n2'.*'n' has the value 0,/],
    'an overflow of decimals': [
      [rows({ amount: 'decimal(0)' }), calculate({ square: 'amount * amount' })],
      new RegExp(`step 'n2'.*'amount' has the value ${LARGE},`),
    ],
    'an assertion': [
      [rows({ n: 'int' }), { DataAssertion: { range: { n: { min: 1 } } } }],
      /step 'n2'.*'n' has the value 0,/,
    ],
  };
  const HIDERS: Record<string, (checked: Link[]) => Chain> = {
    'a filter': (checked) => [...checked, where('id < 3')],
    'a limit': (checked) => [...checked, top(2)],
    'a dropped column': (checked) => [...checked, select('id'), aggregate({ rows: 'count()' })],
  };
  const RARE_HIDERS: typeof HIDERS = {
    'a limit of 0': (checked) => [...checked, top(0)],
    'a filter that keeps nothing': (checked) => [...checked, where('1 > 2')],
    'a first value': (checked) => [...checked, aggregate({ id: 'first(id)' })],
    'a limit after a sort': (checked) => [...checked, sort('id'), top(1)],
    'a limit after a join': (checked) => [[checked, keys('id == 1')], join('left'), top(1)],
    'a filter after a join': (checked) => [[checked, keys('id == 1')], join('inner'), where('id < 3')],
    'a join with no rows': (checked) => [[checked, keys('id > 1')], join('inner')],
    'a join with only blank keys': (checked) => [[checked, keys("note == 'none'")], join('inner'), select('id')],
  };

  test.each([
    ...Object.keys(CHECKS).flatMap((check) => Object.keys(HIDERS).map((hider) => [check, hider])),
    ...Object.keys(RARE_HIDERS).map((hider) => ['a divisor', hider]),
  ])('fails %s behind %s', async (check, hider) => {
    const [links, message] = CHECKS[check];
    expect(await outcome({ ...HIDERS, ...RARE_HIDERS }[hider](links), given)).toEqual({
      exitCode: 1,
      text: expect.stringMatching(message),
    });
  });

  test('fails on the right of a join that has no rows on its left', async () => {
    const { text } = await outcome([[keys('id > 1'), CHECKS['a divisor'][0]], join('semi')], given);
    expect(text).toMatch(/step 'n4'.*'n' has the value 0,/);
  });

  test('is found among the keys of a join', async () => {
    const late = [rows({}), calculate({ id: `if(id == ${ROWS}, 5, id)` }), select('id')];
    const { text } = await outcome([[late, late], join('inner'), top(1)], given);
    expect(text).toMatch(/step 'n7'.*the key id = 5 is repeated on both sides/);
  });
});

describe('dropping unused columns and row order changes no output', () => {
  const given = fixture({
    'sales.csv': `id,shop,day,price\n${lines(3000, (row) => [(row * 37) % 101 || '', 'abc'[row % 3], (row * 13) % 29, ((row * 7919) % 1000) / 10])}`,
    'items.csv': `id,kind,price\n${lines(120, (row) => [(row * 7) % 120 || '', 'xyzw'[row % 4], row / 4])}`,
  });
  const sales = read('sales', { id: 'int', shop: 'str', day: 'int', price: 'float' });
  const items = read('items', { id: 'int', kind: 'str', price: 'float' });
  const PLANS: Record<string, Chain> = {
    'sums after a join': [[[sales], [items]], join('inner'), aggregate({ sum: 'sum(price * price_right)' }, ['kind'])],
    'first values after a join': [[[items], [sales]], join('outer'), aggregate({ day: 'first(day)' }, ['kind'])],
    'a limit after a join': [[[sales], [items]], join('right'), select('day'), top(40)],
    'ties of a sort after a join': [[[items], [sales]], join('left'), sort('kind'), select('day')],
    'a sort before sums': [sales, sort('price'), aggregate({ mean: 'mean(price)' }, ['shop'])],
    'a sort before last values': [sales, sort('price'), aggregate({ id: 'last(id)' }, ['shop'])],
    'a sort before removing repeats': [
      sales,
      sort('price'),
      { DataDeduplicator: { subset: 'id', keep: 'last' } },
      aggregate({ days: 'sum(day)' }),
    ],
    'a sort before a window': [sales, sort('day'), calculate({ id: 'lag(id)' }), aggregate({ n: 'sum(id * day)' })],
    'ties in the order of a window': [
      [[sales], [items]],
      join('inner'),
      calculate({ day: 'running_sum(day)' }, { group_by: 'kind', order_by: 'shop' }),
      aggregate({ n: 'sum(id * day)' }),
    ],
    'the best of each group': [sales, top(2, { by: 'day', group_by: 'shop' }), select('id')],
    'whole rows, of which one column is kept': [sales, select('shop', 'day'), { DataDeduplicator: {} }, select('day')],
  };

  test.each(Object.keys(PLANS))('%s', async (name) => {
    const whole = await outcome(PLANS[name], given, true);
    expect(whole).toEqual({ exitCode: 0, text: expect.stringMatching(/\n.*\d/) });
    expect(await outcome(PLANS[name], given)).toEqual(whole);
  });
});

test.each([
  [true, 'a,2,1,4\na,,2,6\nb,1,3,1\na,2,4,5\na,1,5,1\na,1,6,2\na,1,7,3\na,,8,7\n'],
  [false, 'a,2,1,1\na,,2,6\nb,1,3,1\na,2,4,2\na,1,5,3\na,1,6,4\na,1,7,5\na,,8,7\n'],
])('a window keeps ties in the order of the rows, and blanks last (ascending: %s)', async (ascending, rows) => {
  const header = 'shop,day,id';
  const given = fixture({ 'in.csv': `${header}\n${rows.replace(/,\d$/gm, '')}` });
  const numbered = calculate({ place: 'row_number()' }, { group_by: 'shop', order_by: 'day', ascending });
  const { text } = await outcome([read('in', { shop: 'str', day: 'int' }), numbered], given);
  expect(text).toBe(`${header},place\n${rows}`);
});
