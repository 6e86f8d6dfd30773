import { setImmediate } from 'node:timers/promises';
import { locate } from '../diagnostics/diagnostic.js';
import type { Prepared } from '../prepare/prepare.js';
import type { MutantReport, Strength } from '../results/strength.js';
import { executeAll } from '../run/execute-all.js';
import { judge } from '../run/judge.js';
import type { Runner } from '../run/runner.js';
import { PROGRAMS_IN_A_JOB } from '../run/trials.js';
import type { FixtureCase } from '../workspace/cases.js';
import { eachMutant, type Mutant, type MutantOptions, unmeasuredIn } from './mutants.js';

/** Enough to keep Python busy, and few enough that only the survivors' programs stay in memory. */
const JOBS_AHEAD = 4;

export interface Measurement extends Strength {
  /** The mutants that were missed, with their programs. Leave them out of a report. */
  readonly survivors: readonly Mutant[];
}

/** Those that pass every case, as `check` judges it. */
async function passing(
  runner: Runner,
  mutants: readonly Mutant[],
  cases: readonly FixtureCase[],
): Promise<readonly Mutant[]> {
  let left = mutants;
  for (const fixture of cases) {
    const runs = await executeAll(
      runner,
      left.map(({ runnable }) => runnable),
      fixture,
    );
    left = left.filter(({ runnable }, index) => judge(runs[index]!, runnable.plan, fixture).length === 0);
  }
  return left;
}

/** Runs the plan's mutants on its cases, which the plan itself must pass. */
export async function measureStrength(
  runner: Runner,
  prepared: Prepared,
  cases: readonly FixtureCase[],
  options: MutantOptions & { readonly onProgress?: (doing: string) => void } = {},
): Promise<Measurement> {
  const { source, runnable } = prepared;
  const measured = async (
    batch: readonly Mutant[],
  ): Promise<{ reports: MutantReport[]; missed: readonly Mutant[] }> => {
    const missed = await passing(runner, batch, cases);
    const reports = batch.map((mutant) => {
      const { step, at, kind, change, sentence } = mutant;
      const { file, line, column } = locate(source, [{ code: 'CASE_INVALID', message: '', at }])[0]!;
      return { step, file, line, column, kind, change, sentence, caught: !missed.includes(mutant) };
    });
    return { reports, missed };
  };

  const jobs: ReturnType<typeof measured>[] = [];
  let batch: Mutant[] = [];
  for (const mutant of eachMutant(prepared, options)) {
    if (batch.push(mutant) === PROGRAMS_IN_A_JOB) {
      const job = measured(batch);
      job.catch(() => undefined); // reported when it is awaited
      jobs.push(job);
      options.onProgress?.(`${jobs.length * PROGRAMS_IN_A_JOB} wrong changes made`);
      batch = [];
    }
    // Python runs one batch while the next is compiled.
    await Promise.all([jobs.at(-JOBS_AHEAD), setImmediate()]);
  }
  const results = await Promise.all([...jobs, measured(batch)]);
  const mutants = results.flatMap(({ reports }) => reports).sort((a, b) => a.line - b.line);
  const survivors = results.flatMap(({ missed }) => missed);
  const unmeasured = runnable ? unmeasuredIn(runnable.plan, options) : [];
  return { caught: mutants.length - survivors.length, missed: survivors.length, mutants, unmeasured, survivors };
}
