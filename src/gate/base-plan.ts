import { parameters } from '../compare/plan-diff.js';
import type { Plan, Step } from '../plan/plan.js';
import { jsonOf } from '../plan/tree.js';
import { prepare, type Prepared } from '../prepare/prepare.js';
import type { Runnable } from '../run/execute.js';
import type { Runner } from '../run/runner.js';
import type { FixtureCase } from '../workspace/cases.js';
import { FileFault } from '../workspace/files.js';
import { readPipeline } from '../workspace/pipelines.js';
import type { Workspace } from '../workspace/workspace.js';

/** Each costs a run on every case, and perhaps a search. */
const MOST_UNDONE = 12;

/** The base's plan, with the types that this branch's cases show. It has no `runnable` if it does not validate. */
export async function basePlan(
  name: string,
  base: Workspace,
  runner: Runner,
  cases: readonly FixtureCase[],
): Promise<Prepared | 'absent' | 'invalid'> {
  try {
    const { plan: source } = readPipeline(base, name);
    if (!source) return 'absent';
    const fitted = await prepare(name, source, base, { runner, inputs: cases, purpose: 'program' });
    // If it does not fit this branch's fixtures, its run on them says so.
    return fitted.runnable ? fitted : await prepare(name, source, base);
  } catch (error) {
    if (error instanceof FileFault) return 'invalid';
    throw error;
  }
}

function without(plan: Plan, gone: Step): Plan | undefined {
  const [input, ...others] = gone.inputs;
  if (!input || others.length > 0 || plan.flow) return undefined;
  const bypassing = (step: Step): Step => ({
    ...step,
    inputs: step.inputs.map((one) => (one.name === gone.output ? input : one)),
  });
  // A step that nothing takes is an output, and a case must hold that anyway.
  const isTaken = plan.steps.some(({ inputs }) => inputs.some(({ name }) => name === gone.output));
  return isTaken ? { ...plan, steps: plan.steps.filter((step) => step !== gone).map(bypassing) } : undefined;
}

function undone(plan: Plan, step: Step, old: Step | undefined): Plan | undefined {
  if (!old) return without(plan, step);
  if (old.node !== step.node || jsonOf(parameters(old)) === jsonOf(parameters(step))) return undefined;
  return { ...plan, steps: plan.steps.map((one) => (one === step ? { ...step, params: old.params } : one)) };
}

/** For each added or changed step, this plan with that change alone taken back, where that validates and is not the base's plan. */
export function undoings({ plan, vary, compile }: Prepared, before: Prepared): { step: string; runnable: Runnable }[] {
  if (!plan || !vary || !compile || !before.plan) return [];
  const old = new Map(before.plan.steps.map((step) => [step.id, step]));
  const edits = plan.steps.flatMap((step) => {
    const variant = undone(plan, step, old.get(step.id));
    return variant ? [{ step: step.id, variant }] : [];
  });
  return edits.slice(0, MOST_UNDONE).flatMap(({ step, variant }) => {
    const lowered = vary(variant);
    const runnable = lowered && compile(lowered);
    return runnable && runnable.program.app !== before.runnable?.program.app ? [{ step, runnable }] : [];
  });
}
