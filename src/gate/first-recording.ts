import { execute, type Runnable } from '../run/execute.js';
import { judge } from '../run/judge.js';
import { recordOutputs } from '../run/record.js';
import type { Runner } from '../run/runner.js';
import type { FixtureCase } from '../workspace/cases.js';
import type { Change } from '../workspace/files.js';
import { pipelineNames } from '../workspace/pipelines.js';
import type { Workspace } from '../workspace/workspace.js';
import { unheldOutputs } from './held-outputs.js';

export function isNewSince(base: Workspace | undefined, name: string): boolean {
  return !!base && !pipelineNames(base).includes(name);
}

/** Expected files, marked as unverified, for the outputs that no case holds. It replaces none, and records no failing plan. */
export async function recordUnheld(
  runner: Runner,
  runnable: Runnable,
  cases: readonly FixtureCase[],
): Promise<Change[]> {
  const runs = await Promise.all(
    cases.map(async (fixture) => ({
      fixture,
      execution: await execute(runner, runnable, fixture, { record: true, skipsCounts: true }),
    })),
  );
  if (runs.some(({ fixture, execution }) => judge(execution, runnable.plan, fixture).length > 0)) return [];
  const finished = runs.flatMap(({ fixture, execution }) =>
    typeof execution === 'object' && execution.exitCode === 0
      ? [{ fixture, execution, expected: new Set(execution.expected.keys()) }]
      : [],
  );
  const unheld = new Set(unheldOutputs(runnable.plan, finished).flatMap(({ written }) => written));
  return finished.flatMap(({ fixture, execution, expected }) => {
    const fresh = [...execution.outputs.keys()].filter((path) => unheld.has(path) && !expected.has(path));
    return fresh.length > 0 ? recordOutputs(execution, fixture, fresh, [...fixture.unverified, ...fresh]) : [];
  });
}
