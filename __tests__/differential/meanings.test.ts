import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { tryPlans } from '../../src/run/trials.js';
import { Meanings } from '../../src/strength/meaning/meaning.js';
import { mistakesIn } from '../../src/strength/mutants.js';
import { fixture, prepared, runner } from '../support/running.js';
import { filesOf, planOf, trials } from './generate.js';

const numRuns = Number(process.env.PROPERTY_RUNS ?? 12);
const seed = Number(process.env.PROPERTY_SEED ?? 1);

test(
  'variants of a generated plan that are proved alike give the same outputs',
  async () => {
    let compared = 0;
    for (const trial of await fc.sample(trials, { seed, numRuns })) {
      const files = filesOf(trial.tables);
      const plan = await prepared(planOf(trial), [files]);
      if (!plan.runnable) continue;
      const meanings = new Meanings(plan.runnable.plan);
      const variants = mistakesIn(plan).flatMap(({ wrong, step, change }) => {
        const lowered = plan.vary!(wrong);
        return lowered ? [{ lowered, change: `${step}: ${change}`, meaning: meanings.of(lowered, step) }] : [];
      });
      const original = { lowered: plan.runnable.plan, change: 'none', meaning: meanings.original };
      for (const alike of Map.groupBy([original, ...variants], ({ meaning }) => meaning).values()) {
        if (alike.length === 1) continue;
        const runs = await tryPlans(
          runner,
          alike.map(({ lowered }) => plan.compile!(lowered)),
          fixture(files),
        );
        const finished = runs.flatMap(({ error, digest }, index) =>
          error ? [] : [{ digest, change: alike[index]!.change }],
        );
        const other = finished.find(({ digest }) => digest !== finished[0]!.digest);
        expect(other && JSON.stringify([finished[0]!.change, other.change, planOf(trial), files])).toBeUndefined();
        compared += Math.max(0, finished.length - 1);
      }
    }
    expect(compared).toBeGreaterThan(numRuns);
  },
  numRuns * 5000,
);
