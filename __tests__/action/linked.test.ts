import { expect, test } from '@jest/globals';
import { decoded, repository } from '../support/action.js';
import { reads, writes } from '../support/linked.js';
import { chain, type Link, SALES, where } from '../support/plans.js';

const staging = (step: Link, expected: string) => ({
  'plans/staging/plan.json': chain(reads('in.csv'), step, writes('sales.csv')),
  'plans/staging/fixtures/basic/expected/sales.csv': expected,
});
const sum = { Aggregator: { group_by: 'region', aggregates: { revenue: 'sum(amount)' } } };
const SHOP = {
  ...staging(where('amount > 0'), SALES),
  'plans/staging/fixtures/basic/in.csv': SALES,
  'plans/marts/plan.json': chain(reads('sales.csv'), sum, writes('revenue.csv')),
  'plans/marts/fixtures/own/sales.csv': 'id,region,amount\n7,west,5\n',
  'plans/marts/fixtures/own/expected/revenue.csv': 'region,revenue\nwest,5\n',
  'plans/tax/plan.json': chain(
    reads('revenue.csv'),
    { ColumnCalculator: { columns: { tax: 'revenue * 2' } } },
    writes('tax.csv'),
  ),
  'plans/tax/fixtures/own/expected/tax.csv': 'region,revenue,tax\nwest,5,10\n',
};

test('a pull request that touches only the producer fails on a rename, and shows a filter two pipelines down', async () => {
  const { github, push, run } = await repository(SHOP);
  const rename = { DataTransformer: { operations: { rename: { amount: 'paid' } } } };
  await push(staging(rename, SALES.replace('amount', 'paid')), { build: true });
  const renamed = await run();
  expect(renamed.exitCode).toBe(1);
  expect(renamed.annotations.filter((line) => line.includes('CONTRACT_BROKEN'))).toEqual([
    expect.stringMatching(/^::error .*file=plans\/marts\/plan.json,line=\d\d/),
    expect.stringMatching(/^::error .*file=plans\/staging\/plan.json,line=\d\d/),
  ]);
  expect(decoded(github.comments[0].body)).toContain(
    "without the column 'amount', which 'marts' needs. It is now called 'paid'. Resting on it: 'revenue' in 'marts', 'revenue' in 'tax', 'tax' in 'tax'.",
  );

  await push(staging(where('amount > 100'), 'id,region,amount\n1,north,120\n'), { build: true });
  expect((await run()).exitCode).toBe(0);
  const comment = decoded(github.comments[0].body);
  expect(comment).toContain('revenue.csv in <code>marts</code>: 2 rows change');
  expect(comment).toContain('tax.csv in <code>tax</code>: 2 rows change');
  expect(comment).toContain('<del>330</del> → <b>240</b>');
  expect(comment).toMatch(/p1\["marts<br>changed"\][^]*p0 --> p1\n {2}p1 --> p2/);
});
