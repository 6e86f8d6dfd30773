import { describe, expect, test } from '@jest/globals';
import { FUNCTIONS } from '../src/functions/functions.js';
import { resultOfExample } from './support/examples.js';
import { chain, READ, registry } from './support/plans.js';
import { runPlan } from './support/running.js';

describe('the example of each node', () => {
  // The others need a server that is slow to start, and are in servers/.
  test.each(registry.names.filter((name) => !name.startsWith('MySQL')))('%s', async (name) => {
    expect(await resultOfExample(name)).toBe(registry.node(name)!.example!.prints);
  });
});

describe('the example of each function', () => {
  test.each([...FUNCTIONS.values()])('$name', async ({ name, scope, example: [formula, result] }) => {
    expect(formula).toContain(`${name}(`);
    const step =
      scope === 'aggregate'
        ? { Aggregator: { group_by: [], aggregates: { y: formula } } }
        : { ColumnCalculator: { columns: { y: formula } } };
    const plan = chain(READ, step, { ColumnSelector: { columns: 'y' } });
    const { stderr, outputs } = await runPlan(plan, { 'in.csv': 'id,x\n1,10\n2,30\n3,\n4,30\n' });
    const cells = outputs.get('stdout.csv')?.table!.rows.flat();
    expect(stderr).toBe('');
    expect(scope === 'window' ? cells!.map((cell) => cell || 'blank').join(' ') : [...new Set(cells)].join()).toBe(
      result,
    );
  });
});
