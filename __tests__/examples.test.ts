import { describe, expect, test } from '@jest/globals';
import { chain, type Chain, registry, WRITE } from './support/plans.js';
import { runPlan } from './support/running.js';

describe('the example of each node', () => {
  test.each(registry.names)('%s', async (name) => {
    const { steps, files = {}, prints } = registry.node(name)!.example!;
    // A plan that writes prints nothing, so its last table is written too.
    const writes = chain(...(steps as Chain)).nodes.some(({ type }) => registry.node(type)!.effect === 'write');
    const plan = chain(...(steps as Chain), ...(writes ? [WRITE] : []));
    expect(plan.nodes.map(({ type }) => type)).toContain(name);
    const { stdout, stderr, exitCode, outputs } = await runPlan(plan, files);
    expect(
      exitCode ? stderr : writes ? Buffer.from(outputs.get('out.csv')!.base64!, 'base64').toString() : stdout,
    ).toBe(prints);
  });
});
