import { expect, test } from '@jest/globals';
import { plangate } from '../support/cli.js';
import { folder } from '../support/folders.js';
import { mispredictions, mutate } from '../support/mutants.js';
import { prepared, runPlan } from '../support/running.js';
import { PREPBENCH, TASKS } from './recorded.js';

const GOOD = [...TASKS.filter(({ passed }) => passed), ...PREPBENCH];

test('no good plan gets an error, and each has the predicted columns', async () => {
  const faults = await Promise.all(
    GOOD.map(async ({ task_id, plan, files, success_criteria = [] }) => {
      const { diagnostics, shapes } = await prepared(plan, [files], undefined, { success_criteria });
      const errors = diagnostics.filter(({ severity }) => severity === 'error').map(({ message }) => message);
      return (errors.length > 0 ? errors : mispredictions(shapes, (await runPlan(plan, files, {}, 'draft')).steps)).map(
        (fault) => `${task_id}: ${fault}`,
      );
    }),
  );
  expect(faults.flat()).toEqual([]);
});

test.each(TASKS.filter(({ passed }) => !passed))(
  'after validate --fix, $task_id meets its criteria',
  async ({ plan, files, success_criteria }) => {
    const inputs = Object.entries(files).map(([name, bytes]) => [`plans/p/fixtures/task/${name}`, bytes]);
    const root = folder({
      'plans/p/plan.json': plan,
      'plans/p/fixtures/task/case.json': { success_criteria },
      ...Object.fromEntries(inputs),
    });
    const codes = [];
    for (const command of ['validate plans/p', 'validate plans/p --fix', 'build', 'check'])
      codes.push((await plangate(root, command.split(' '))).exitCode);
    expect(codes).toEqual([1, 0, 0, 0]);
  },
);

test('of the mutants that fail when run, at least 98% are refused first', async () => {
  const { graph, refused, missed, needless, harmless, mispredicted } = await mutate(GOOD);
  const summary = { graph, refused, missed: missed.length, needless: needless.length, harmless };
  process.stdout.write(
    `Mutants: ${JSON.stringify(summary)}\n${process.env.VERBOSE ? [...missed, '', ...needless].join('\n') : ''}`,
  );
  expect(needless).toEqual([]);
  expect(mispredicted).toEqual([]);
  expect((refused + graph) / (refused + graph + missed.length)).toBeGreaterThanOrEqual(0.98);
}, 900_000);
