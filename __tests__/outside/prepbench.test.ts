import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { comparable } from '../../src/bench/prepbench.js';
import { read, ROOT } from '../support/folders.js';
import { runPlan } from '../support/running.js';
import { DATA, filesIn } from './data.js';

const PLANS = join(ROOT, '__tests__/prepbench');
/** Ten of the plans as they were released, with `edges`. */
const RELEASED = join(PLANS, 'released');
/** The steps of all 40 as they were released. */
const RELEASED_STEPS = 451;
/** The tasks whose plans do not give the expected tables, each with its cause. */
const MISSES: Record<string, string> = JSON.parse(read(PLANS, 'misses.json'));

const tasks = readdirSync(join(DATA, 'prepbench')).filter((name) => name.startsWith('case_'));

test('at most 4 of the tasks are missed', () => expect(Object.keys(MISSES).length).toBeLessThanOrEqual(4));

const planOf = (task: string, folder = PLANS) => read(folder, `${task}.json`);

async function outputsOf(task: string, folder = PLANS) {
  const { exitCode, stderr, outputs } = await runPlan(planOf(task, folder), filesIn(`prepbench/${task}`, /^input/));
  expect(exitCode ? stderr : '').toBe('');
  return new Map([...outputs].map(([name, { base64 }]) => [name, Buffer.from(base64!, 'base64').toString()]));
}

test.each(tasks.filter((task) => !(task in MISSES)))('%s', async (task) => {
  expect(planOf(task)).not.toMatch(/"(QueryEngine|glue_code)"/);
  const outputs = await outputsOf(task);
  for (const [name, expected] of Object.entries(filesIn(`prepbench/${task}/expected`))) {
    expect(comparable(outputs.get(name)!)).toEqual(comparable(expected));
  }
});

test('the plans have no edges, and a fifth fewer steps than their released forms', () => {
  const plans = tasks.map((task) => JSON.parse(planOf(task)));
  expect(plans).toHaveLength(40);
  expect(plans.filter((plan) => 'edges' in plan)).toEqual([]);
  expect(plans.flatMap(({ nodes }) => nodes).length).toBeLessThanOrEqual(0.8 * RELEASED_STEPS);
});

test.each(readdirSync(RELEASED).map((file) => basename(file, '.json')))(
  'the released form of %s writes the same files',
  async (task) => {
    const released = await outputsOf(task, RELEASED);
    expect([...released.keys()].sort()).toEqual(Object.keys(filesIn(`prepbench/${task}/expected`)));
    expect(await outputsOf(task)).toEqual(released);
  },
);
