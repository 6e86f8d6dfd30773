import { type Diagnostic, hasErrors, locate, type Source } from '../diagnostics/diagnostic.js';
import type { Parsed } from '../parse/parse-plan.js';
import type { BoundStep, CheckedPlan } from '../plan/checked-plan.js';
import type { Permission, Registry } from '../registry/declaration.js';
import type { Context } from './context.js';
import { findEndings } from './endings.js';
import { checkPaths } from './paths.js';
import { checkEffects, checkFlags } from './policy.js';
import { bindSteps } from './steps.js';

export interface Rules {
  readonly registry: Registry;
  readonly allow: readonly Permission[];
}

export interface Validation {
  readonly diagnostics: readonly Diagnostic[];
  /** The steps whose nodes exist, even when the plan has faults. */
  readonly steps: readonly BoundStep[];
  /** Present when there is no error. */
  readonly checked?: CheckedPlan;
}

export function validate(source: Source, { plan, faults: parseFaults }: Parsed, rules: Rules): Validation {
  if (!plan) return { diagnostics: locate(source, parseFaults), steps: [] };
  const variables = new Map(plan.variables.map((variable) => [variable.name, variable]));
  const context: Context = { ...rules, source, variables, faults: [...parseFaults] };

  const steps = bindSteps(plan.steps, context);
  const endings = findEndings(plan, steps, context);
  checkPaths(steps, context);
  checkEffects(plan, steps, context);
  checkFlags(plan, context);

  const checked = hasErrors(context.faults) ? undefined : ({ ...plan, steps, endings } as unknown as CheckedPlan);
  return { diagnostics: locate(source, context.faults), steps, checked };
}
