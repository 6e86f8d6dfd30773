import { expect } from '@jest/globals';
import { chain, type Chain, registry, WRITE } from './plans.js';
import { runPlan } from './running.js';

/** The last table of a node's example, or its error. */
export async function resultOfExample(name: string) {
  const { steps, files = {} } = registry.node(name)!.example!;
  // A plan that writes prints nothing, so its last table is written too.
  const writes = chain(...(steps as Chain)).nodes.some(
    ({ type }) => registry.node(type)!.effect === 'write' && type !== 'Respond',
  );
  const plan = chain(...(steps as Chain), ...(writes ? [WRITE] : []));
  expect(plan.nodes.map(({ type }) => type)).toContain(name);
  const { stdout, stderr, exitCode, outputs } = await runPlan(plan, files);
  return exitCode ? stderr : writes ? Buffer.from(outputs.get('out.csv')!.base64!, 'base64').toString() : stdout;
}
