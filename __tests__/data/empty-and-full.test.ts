import { expect, test } from '@jest/globals';
import { chain, READ } from '../support/plans.js';
import { onCsv, printed } from '../support/running.js';

const onNoRows = (condition: string) => onCsv('k,v\n', { DataAssertion: { condition } });

test.each(['count() >= 1', 'sum(v) > 0', 'v > 0 and count(k) > 0', 'count() > 0 and 1 / v > 0 and v < 9'])(
  'a table with no rows breaks %s',
  async (condition) => expect(await onNoRows(condition)).toContain('does not hold for a table with no rows'),
);

test.each(['v > 0', 'v <= max(v)', 'count() == count_distinct(k)', 'count() > 0 or v > 0', 'row_number() < 5'])(
  'a table with no rows keeps %s',
  async (condition) => expect(await onNoRows(condition)).toBe('k,v\n'),
);

test.each(['outer', 'full'])('the key of a join that is %s holds both sides', async (how) => {
  const plan = chain([[READ], [{ CSVParser: { file_path: 'b.csv' } }]], { DataFrameJoin: { on: 'k', how } });
  expect(await printed(plan, { 'in.csv': 'k,a\n3,x\n', 'b.csv': 'k,b\n0.25,y\n' })).toBe('k,a,b\n3.0,x,\n0.25,,y\n');
});
