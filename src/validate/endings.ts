import type { BoundStep, Ending } from '../plan/checked-plan.js';
import type { Plan } from '../plan/plan.js';
import { type Context, stepName } from './context.js';

/** Works out what becomes of the results that no step takes, and reports those that would be lost. */
export function findEndings(plan: Plan, steps: readonly BoundStep[], context: Context): Ending[] {
  const byOutput = new Map(steps.map((step) => [step.output, step]));
  const takers = new Map<string, number>();
  for (const { name } of plan.steps.flatMap(({ inputs }) => inputs)) takers.set(name, (takers.get(name) ?? 0) + 1);

  /** A step that only passes its input on has done its job if that input has. */
  function isSpent(last: BoundStep): boolean {
    const seen = new Set<BoundStep>();
    for (
      let step: BoundStep | undefined = last;
      step && !seen.has(step);
      step = byOutput.get(step.inputs[0]?.name ?? '')
    ) {
      seen.add(step);
      if (step.declaration.effect === 'write' || (step !== last && takers.get(step.output)! > 1)) return true;
      if (step.declaration.output !== 'ANY') return false;
    }
    return true;
  }

  const isOrphan = (step: BoundStep): boolean => step.inputs.length === 0 && plan.steps.length > 1;
  const leaves = steps.filter((step) => !takers.has(step.output) && !isOrphan(step) && step.type !== 'ANY');
  const served = leaves.filter(({ type }) => type === 'HTTPResponse');
  const loose = leaves.filter((step) => step.type !== 'HTTPResponse' && !isSpent(step));
  const isComplete = steps.length === plan.steps.length;
  const writes = served.length > 0 || steps.some(({ declaration }) => declaration.effect === 'write');
  const tables = loose.filter(({ type }) => type === 'DataFrame');
  const shown = writes
    ? undefined
    : (tables.findLast(({ declaration }) => declaration.effect !== 'check') ?? tables.at(-1));

  for (const step of isComplete && !plan.glueCode ? loose : []) {
    if (step === shown || step.declaration.effect === 'check') continue;
    const hint = 'Add an edge from it to the step that should take it, or remove it.';
    context.faults.push({
      code: 'UNUSED_RESULT',
      message: `The result of ${stepName(step)} goes nowhere.`,
      hint,
      at: step.at,
    });
  }
  return [
    ...(shown ? [{ action: 'show', name: shown.output } as const] : []),
    ...served.map(({ output }) => ({ action: 'serve', name: output }) as const),
  ];
}
