import { isDeepStrictEqual } from 'node:util';
import { formatChanges } from '../compare/format-diff.js';
import { diffPlans, parameters } from '../compare/plan-diff.js';
import { diffTables } from '../compare/table-diff.js';
import { jsonOf } from '../plan/tree.js';
import type { CaseDiff, Comparison, TableDiff } from '../results/comparison.js';
import { type Content, execute, type Execution, type Runnable } from '../run/execute.js';
import type { Workspace } from '../workspace/workspace.js';
import type { CaseRun } from '../run/run-case.js';
import { onPolars, type Prepared } from '../prepare/prepare.js';
import type { FixtureCase } from '../workspace/cases.js';
import { basePlan } from './base-plan.js';
import type { NameCollector } from './data-names.js';
import type { Gate } from './options.js';
import { unshownChanges } from './untested.js';

/** What differs in an output, other than the rows of a table. */
function outputNotes(file: string, old: Content | undefined, now: Content | undefined): string[] {
  if (!old || !now) return [old ? `${file} is no longer written.` : `${file} is new.`];
  if (old.digest !== now.digest) return [`${file} differs.`];
  const changes = formatChanges(old.format ?? {}, now.format ?? {});
  return changes.length > 0 ? [`${file} now has ${changes.join(', and ')}.`] : [];
}

/** A hidden case's rows are counted, and not shown. */
export const withoutRows = (diff: TableDiff): TableDiff => ({ ...diff, sample: [] });

export function diffRuns(
  { name, settings }: FixtureCase,
  before: Execution | string,
  after: Execution | undefined,
): CaseDiff {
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
  const tables = files.flatMap(
    ({ file, old, now }) => (old?.table && now?.table && diffTables(file, old.table, now.table)) || [],
  );
  return {
    name,
    isCompared: true,
    notes: [
      ...files.flatMap(({ file, old, now }) => outputNotes(file, old, now)),
      ...settings.requests
        .filter((_, index) => !isDeepStrictEqual(before.replies[index], after.replies[index]))
        .map(({ method = 'GET', path }) => `${method} ${path} gets another reply.`),
    ],
    tables: settings.hidden ? tables.map(withoutRows) : tables,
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
  prepared: Prepared & { readonly runnable: Runnable },
  runs: readonly CaseRun[],
  { runner, baseRef }: Gate,
  names: NameCollector,
): Promise<Comparison> {
  const { runnable } = prepared;
  const code = codeIn(runnable);
  const hasNewCode = code.length > 0;
  const fixtures = runs.map(({ fixture }) => fixture);
  const old = await basePlan(name, base, runner, fixtures);
  if (typeof old === 'string') return { base: old, hasNewCode, changes: [], cases: [] };
  const before = old.runnable;
  names.addPlan(old.source.text, before, fixtures);
  if (!before) return { base: 'invalid', hasNewCode, changes: [], cases: [] };
  if (before.program.app === runnable.program.app) return { base: 'same', hasNewCode: false, changes: [], cases: [] };
  const cases = await Promise.all(
    runs.map(async ({ fixture, execution }) => {
      const earlier = await execute(runner, before, fixture, { skipsCounts: true });
      if (typeof earlier === 'object') names.addRun(earlier);
      return diffRuns(fixture, earlier, execution);
    }),
  );
  const earlierCode = codeIn(before);
  const comparison: Comparison = {
    base: 'different',
    hasNewCode: code.some((text) => !earlierCode.includes(text)),
    changes: diffPlans(before.plan, runnable.plan),
    cases,
  };
  // A failing case is the first thing to mend, and is no ground to search from.
  if (runs.length === 0 || runs.some(({ report }) => !report.ok)) return comparison;
  const unshown = await unshownChanges(runner, onPolars(prepared), onPolars(old), comparison, fixtures);
  return unshown.length > 0 ? { ...comparison, unshown, baseRef } : comparison;
}
