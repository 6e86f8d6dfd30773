import type { Span } from '../diagnostics/diagnostic.js';
import { argumentsWithRole, type BoundStep } from '../plan/checked-plan.js';
import type { Plan } from '../plan/plan.js';
import type { Prepared } from '../prepare/prepare.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import type { Unmeasured } from '../results/strength.js';
import type { Runnable } from '../run/execute.js';
import { flowMistakes } from './flow-mistakes.js';
import { Meanings } from './meaning/meaning.js';
import type { Mistake, Wording } from './mistake.js';
import { stepMistakes } from './step-mistakes.js';

/** A plan with one mistake in it. */
export interface Mutant extends Wording {
  /** The id of the step, or of the statement whose condition is changed. */
  readonly step: string;
  readonly at: Span;
  readonly runnable: Runnable;
}

export interface MutantOptions {
  /** The ids of the steps and statements to change; otherwise all. */
  readonly steps?: readonly string[];
}

function reasonFor(step: BoundStep): string | undefined {
  const { own, effect } = step.declaration;
  if (own || effect === 'code') return 'own code';
  if (effect === 'model') return "a model's answer";
  return argumentsWithRole(step, 'sql').length > 0 ? 'SQL' : undefined;
}

export function unmeasuredIn({ steps, glueCode }: LoweredPlan, options: MutantOptions): Unmeasured[] {
  const all = steps.flatMap((step) => {
    const reason = reasonFor(step);
    return reason && (options.steps?.includes(step.id) ?? true) ? [{ step: step.id, reason }] : [];
  });
  return glueCode ? [...all, { step: 'glue_code', reason: 'own code' }] : all;
}

/** Every slip, whether or not it validates or alters anything. */
export function mistakesIn({ plan, runnable, source }: Prepared): (Mistake<Plan> & { step: string })[] {
  if (!plan || !runnable) return [];
  const ofSteps = runnable.plan.lowered.flatMap((lowered) =>
    stepMistakes(lowered, source).map((mistake) => {
      const { id } = lowered.step;
      const steps = plan.steps.map((step) => (step.id === id ? mistake.wrong : step));
      return { ...mistake, step: id, wrong: { ...plan, steps } };
    }),
  );
  const ofFlow = flowMistakes(plan.flow ?? []).map((one) => ({ ...one, wrong: { ...plan, flow: one.wrong } }));
  return [...ofSteps, ...ofFlow];
}

/** The mutants that validate, and that may differ from the plan and from each other. Each is made when it is asked for. */
export function* eachMutant(prepared: Prepared, options: MutantOptions = {}): Generator<Mutant> {
  const { runnable: original, vary, compile } = prepared;
  if (!original || !vary || !compile) return;
  const meanings = new Meanings(original.plan);
  const seen = new Set([meanings.original]);
  for (const { wrong, ...mistake } of mistakesIn(prepared)) {
    const variant = (options.steps?.includes(mistake.step) ?? true) && vary(wrong);
    if (!variant) continue;
    const meaning = meanings.of(variant, mistake.step);
    if (seen.has(meaning)) continue;
    seen.add(meaning);
    yield { ...mistake, runnable: compile(variant) };
  }
}
