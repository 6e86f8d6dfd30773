import { describe, expect, test } from '@jest/globals';
import { FUNCTIONS } from '../src/functions/functions.js';
import { chain, type Chain, READ, registry, WRITE } from './support/plans.js';
import { runPlan } from './support/running.js';

describe('the example of each node', () => {
  test.each(registry.names)('%s', async (name) => {
    const { steps, files = {}, prints } = registry.node(name)!.example!;
    // A plan that writes prints nothing, so its last table is written too.
    const writes = chain(...(steps as Chain)).nodes.some(
      ({ type }) => registry.node(type)!.effect === 'write' && type !== 'Respond',
    );
    const plan = chain(...(steps as Chain), ...(writes ? [WRITE] : []));
    expect(plan.nodes.map(({ type }) => type)).toContain(name);
    const { stdout, stderr, exitCode, outputs } = await runPlan(plan, files);
    expect(
      exitCode ? stderr : writes ? Buffer.from(outputs.get('out.csv')!.base64!, 'base64').toString() : stdout,
    ).toBe(prints);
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
