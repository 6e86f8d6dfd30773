import { expect } from '@jest/globals';
import { chain, type Chain, registry } from './plans.js';
import { runPlan } from './running.js';

/** What a node's example gives, run just as the manual shows it, or its error. */
export async function resultOfExample(name: string) {
  const { steps, files = {} } = registry.node(name)!.example!;
  const plan = chain(...(steps as Chain));
  expect(plan.nodes.map(({ type }) => type)).toContain(name);
  const { stdout, stderr, exitCode, outputs } = await runPlan(plan, files);
  const written = outputs.get('out.csv');
  return exitCode ? stderr : written ? Buffer.from(written.base64!, 'base64').toString() : stdout;
}
