import type { FixtureCase } from '../workspace/cases.js';
import { execute, type Execution, isSelfContained, type Runnable, taskFor, type Wire } from './execute.js';
import type { Runner } from './runner.js';
import { jointTask } from './trials.js';

const OPTIONS = { skipsCounts: true };

/** Runs variants of one plan on a case, as `execute` would. Where it can, one job reads the case's files once for all. */
export async function executeAll(
  runner: Runner,
  runnables: readonly Runnable[],
  fixture: FixtureCase,
): Promise<(Execution | string)[]> {
  const entries = runnables.flatMap((runnable) => {
    const task = taskFor(runner, runnable, fixture, OPTIONS);
    return typeof task !== 'string' && isSelfContained(runnable.plan) && !task.isUntrusted ? [{ runnable, task }] : [];
  });
  if (!fixture.runs && entries.length > 1 && entries.length === runnables.length) {
    const { expected, examined } = entries[0]!.task;
    const job = { ...jointTask(entries), expected, examined, sources: [], tables: [], observe: [], isJudged: true };
    const runs = (await runner.run<{ trials?: Wire[] }>(job)).result?.trials;
    if (runs)
      return runs.map((run) => ({ ...run, outputs: new Map(run.outputs), expected: new Map(runs[0]!.expected) }));
  }
  // One program that crashes Python, or that takes too long, must not speak for the others.
  return Promise.all(runnables.map((runnable) => execute(runner, runnable, fixture, OPTIONS)));
}
