import { locate } from '../diagnostics/diagnostic.js';
import type { Prepared } from '../prepare/prepare.js';
import type { MutantReport, Strength } from '../results/strength.js';
import { execute, type Runnable } from '../run/execute.js';
import { judge } from '../run/judge.js';
import type { Runner } from '../run/runner.js';
import type { FixtureCase } from '../workspace/cases.js';
import { type Mutant, type MutantOptions, mutantsOf } from './mutants.js';

export interface Measurement extends Strength {
  /** The mutants that were missed, with their programs. Leave them out of a report. */
  readonly survivors: readonly Mutant[];
}

async function isCaught(runner: Runner, runnable: Runnable, cases: readonly FixtureCase[]): Promise<boolean> {
  for (const fixture of cases) {
    const run = await execute(runner, runnable, fixture, { skipsCounts: true });
    if (judge(run, runnable.plan, fixture).length > 0) return true;
  }
  return false;
}

/** Runs the plan's mutants on its cases, which the plan itself must pass. */
export async function measureStrength(
  runner: Runner,
  prepared: Prepared,
  cases: readonly FixtureCase[],
  options: MutantOptions = {},
): Promise<Measurement> {
  const { mutants, unmeasured } = mutantsOf(prepared, options);
  const verdicts = await Promise.all(mutants.map(({ runnable }) => isCaught(runner, runnable, cases)));
  const reports = mutants.map(({ step, at, kind, change, sentence }, index): MutantReport => {
    const { file, line, column } = locate(prepared.source, [{ code: 'CASE_INVALID', message: '', at }])[0]!;
    return { step, file, line, column, kind, change, sentence, caught: verdicts[index]! };
  });
  const survivors = mutants.filter((_, index) => !verdicts[index]);
  return {
    caught: mutants.length - survivors.length,
    missed: survivors.length,
    mutants: reports.toSorted((a, b) => a.line - b.line),
    unmeasured,
    survivors,
  };
}
