import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import type { runPlan } from '../support/running.js';
import { filesOf, planOf, type Trial, trials } from './generate.js';
import { departure, type Outcome } from './judge.js';

/** A test for each generated plan, on the engine that `run` uses. */
export async function tryGeneratedPlans(run: typeof runPlan, usualCount: number) {
  const numRuns = Number(process.env.PROPERTY_RUNS ?? usualCount);
  const seed = Number(process.env.PROPERTY_SEED ?? 1);

  async function outcomeOf(trial: Trial): Promise<Outcome> {
    const sample = trial.samples && filesOf(trial.samples);
    const { exitCode, stderr, outputs } = await run(planOf(trial), filesOf(trial.tables), {}, undefined, sample);
    if (exitCode !== 0) return { error: stderr };
    const files = [...outputs].map(([name, { table }]) => [name, [table!.columns, ...table!.rows]]);
    return { files: Object.fromEntries(files) };
  }

  test.each(await fc.sample(trials, { seed, numRuns }))(
    'generated plan %# does what the manual says',
    async (trial) => {
      const problem = departure(trial, await outcomeOf(trial));
      const { tables, samples = {} } = trial;
      expect(problem && JSON.stringify([problem, planOf(trial), filesOf(tables), filesOf(samples)])).toBeUndefined();
    },
  );
}
