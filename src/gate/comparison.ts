import { isDeepStrictEqual } from 'node:util';
import { formatChanges } from '../compare/format-diff.js';
import { diffPlans, parameters } from '../compare/plan-diff.js';
import { diffTables } from '../compare/table-diff.js';
import { jsonOf } from '../plan/tree.js';
import type { CaseDiff, Comparison } from '../results/comparison.js';
import { type Content, execute, type Execution, type Runnable } from '../run/execute.js';
import type { Runner } from '../run/runner.js';
import { FileFault } from '../workspace/files.js';
import { readPipeline } from '../workspace/pipelines.js';
import type { Workspace } from '../workspace/workspace.js';
import type { CaseRun } from '../run/run-case.js';
import { prepare } from '../prepare/prepare.js';
import type { FixtureCase } from '../workspace/cases.js';
import type { NameCollector } from './data-names.js';

/** What differs in an output, other than the rows of a table. */
function outputNotes(file: string, old: Content | undefined, now: Content | undefined): string[] {
  if (!old || !now) return [old ? `${file} is no longer written.` : `${file} is new.`];
  if (old.digest !== now.digest) return [`${file} differs.`];
  const changes = formatChanges(old.format ?? {}, now.format ?? {});
  return changes.length > 0 ? [`${file} now has ${changes.join(', and ')}.`] : [];
}

function diffRuns({ name, settings }: FixtureCase, before: Execution | string, after: Execution | undefined): CaseDiff {
  const fails = (run: Execution | string | undefined): run is string | undefined =>
    typeof run !== 'object' || run.exitCode !== 0;
  if (fails(before) || fails(after)) {
    const note = !fails(before)
      ? "This plan stops on the case, and the base's plan does not."
      : fails(after)
        ? undefined
        : "The base's plan stops on this case, so there is nothing to compare.";
    return { name, isCompared: false, notes: note ? [note] : [], tables: [] };
  }
  const files = [...new Set([...after.outputs.keys(), ...before.outputs.keys()])].map((file) => ({
    file,
    old: before.outputs.get(file),
    now: after.outputs.get(file),
  }));
  return {
    name,
    isCompared: true,
    notes: [
      ...files.flatMap(({ file, old, now }) => outputNotes(file, old, now)),
      ...settings.requests
        .filter((_, index) => !isDeepStrictEqual(before.replies[index], after.replies[index]))
        .map(({ method = 'GET', path }) => `${method} ${path} gets another reply.`),
    ],
    tables: files.flatMap(
      ({ file, old, now }) => (old?.table && now?.table && diffTables(file, old.table, now.table)) || [],
    ),
  };
}

/** The Python that a plan brings itself. */
function codeIn({ plan }: Runnable): string[] {
  const steps = plan.steps.filter(({ declaration }) => declaration.effect === 'code' && !declaration.own);
  return [plan.glueCode?.text ?? [], steps.map((step) => jsonOf(parameters(step)))].flat();
}

/** The base branch's plan beside this one: how they differ, and what each makes of this branch's fixtures. */
export async function compareWithBase(
  name: string,
  base: Workspace,
  runnable: Runnable,
  runs: readonly CaseRun[],
  runner: Runner,
  names: NameCollector,
): Promise<Comparison> {
  const code = codeIn(runnable);
  const hasNewCode = code.length > 0;
  let before: Runnable | undefined;
  try {
    const { plan: source } = readPipeline(base, name);
    if (!source) return { base: 'absent', hasNewCode, changes: [], cases: [] };
    const evidence = { runner, inputs: runs.map(({ fixture }) => fixture), purpose: 'program' } as const;
    // If it does not fit this branch's fixtures, its run on them says so.
    before = (await prepare(name, source, base, evidence)).runnable ?? (await prepare(name, source, base)).runnable;
    names.addPlan(
      source.text,
      before,
      runs.map(({ fixture }) => fixture),
    );
  } catch (error) {
    if (!(error instanceof FileFault)) throw error;
  }
  if (!before) return { base: 'invalid', hasNewCode, changes: [], cases: [] };
  if (before.program.app === runnable.program.app) return { base: 'same', hasNewCode: false, changes: [], cases: [] };
  const cases = await Promise.all(
    runs.map(async ({ fixture, execution }) => {
      const earlier = await execute(runner, before, fixture);
      if (typeof earlier === 'object') names.addRun(earlier);
      return diffRuns(fixture, earlier, execution);
    }),
  );
  const earlierCode = codeIn(before);
  return {
    base: 'different',
    hasNewCode: code.some((text) => !earlierCode.includes(text)),
    changes: diffPlans(before.plan, runnable.plan),
    cases,
  };
}
