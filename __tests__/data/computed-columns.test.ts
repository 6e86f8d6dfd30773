import { expect, test } from '@jest/globals';
import { chain, type Link, READ, where } from '../support/plans.js';
import { onCsv, printed, runPlan } from '../support/running.js';

const SALES = 'area,shop,month,qty\nn,a,9,1\nn,b,9,3\nn,b,10,5\ns,c,10,7\n';
const PIVOT = { Pivot: { group_by: ['area', 'shop'], names_from: 'month', values_from: 'qty' } };
const summed = (group_by: string[]) => ({ Aggregator: { group_by, agg_func: 'sum' } });

async function onAnotherDay(...links: Link[]) {
  const sample = { 'in.csv': 'area,shop,month,qty\nn,a,8,1\n' };
  const { stdout, stderr } = await runPlan(chain(READ, PIVOT, ...links), { 'in.csv': SALES }, {}, undefined, sample);
  return stdout + stderr;
}

test("a summary of every numeric column takes those that the day's pivot makes, in their order", async () => {
  expect(await onAnotherDay(summed(['area']))).toBe('area,9,10\nn,4,5\ns,,7\n');
  expect(await onAnotherDay(summed([]))).toBe('9,10\n4,12\n');
  expect(await onAnotherDay({ ColumnCalculator: { columns: { shops: '1' } } }, summed(['area']))).toBe(
    'area,9,10,shops\nn,4,5,2\ns,,7,1\n',
  );
  expect(await onAnotherDay({ StatsSummary: {} }, { TopN: { count: 2 } })).toBe(
    'statistic,9,10\ncount,2.0,2.0\nmean,2.0,6.0\n',
  );
});

test("a union does not take another input's column for one of a pivot's", async () => {
  const note = { InlineTable: { names: ['note'], rows: [['late']] } };
  const plan = chain([[READ, PIVOT, { TopN: { count: 1 } }], [note]], { DataUnion: { allow_missing: true } });
  expect(await printed(plan, { 'in.csv': SALES })).toBe('area,shop,9,10,note\nn,a,1,,\n,,,,late\n');
});

test.each([
  ['10 9', /'9', which makes a column of numbers sort as text.*Explode/],
  ['02/01/2025 03/01/2024', /is a date written as text.*Explode/],
  ['12 11', /^v\n11 12\n$/],
  ['2025-01-02 2024-01-03', /^v\n2024-01-03 2025-01-02\n$/],
])('list_sort of %s is right or refused', async (items, expected) => {
  const sorted = { ColumnCalculator: { columns: { v: "list_join(list_sort(split(v, ' ')), ' ')" } } };
  expect(await onCsv(`id,v\n1,${items}\n`, sorted, { ColumnSelector: { columns: 'v' } })).toMatch(expected);
});

test('a constant beside a decimal has its places', async () => {
  const columns = { among: 'p in [1, 0.2]', twice: '-2 * to_decimal(1, 2)' };
  expect(
    await onCsv('p\n0.20\n', { TypeCaster: { mapping: { p: 'decimal(2)' } } }, { ColumnCalculator: { columns } }),
  ).toBe('p,among,twice\n0.20,true,-2.00\n');
});

test('the least of constant columns counts on every row', async () => {
  const constants = { ColumnCalculator: { columns: { low: '1', high: '2' } } };
  const aggregates = { least: 'sum(least(high, low))', greatest: 'sum(greatest(low, high, null))' };
  expect(await onCsv(SALES, constants, { Aggregator: { group_by: [], aggregates } })).toBe('least,greatest\n4,8\n');
});

test('list_sort of a list that is fit to sort prints no warning', async () => {
  const plan = chain(READ, { ColumnCalculator: { columns: { v: "list_sort(split(shop, ''))" } } });
  expect(await runPlan(plan, { 'in.csv': SALES })).toMatchObject({ exitCode: 0, stderr: '' });
});

test('a condition is negated on the rows where a join left it blank', async () => {
  const big = [READ, where('qty > 4'), { ColumnCalculator: { columns: { big: 'qty > 6' } } }];
  const plan = chain([[READ], big], { DataFrameJoin: { on: 'qty', how: 'left' } }, where('not big'), {
    ColumnSelector: { columns: 'qty' },
  });
  expect(await printed(plan, { 'in.csv': SALES })).toBe('qty\n1\n3\n5\n');
});

test('an undeclared number can be both a key and a measure', async () => {
  const aggregates = { total: 'sum(month)', middle: 'mean(month)', whole: 'max(round(month))' };
  expect(await onCsv(SALES, { Aggregator: { group_by: 'month', aggregates } })).toBe(
    'month,total,middle,whole\n9,18,9.0,9\n10,20,10.0,10\n',
  );
});

test.each(['between(p, 0, p + p)', '0 < p < p * 2'])('%s calculates with decimals', async (condition) => {
  expect(await onCsv('p\n-1\n2\n', { TypeCaster: { mapping: { p: 'decimal(2)' } } }, where(condition))).toBe(
    'p\n2.00\n',
  );
});
