import type { Code } from '../diagnostics/codes.js';
import { type Diagnostic, hasErrors, locate, type Source } from '../diagnostics/diagnostic.js';
import type { Parsed } from '../parse/parsed.js';
import { variablesTakenBy } from '../plan/backfill.js';
import type { Engine } from '../plan/plan.js';
import type { BoundStep } from '../plan/checked-plan.js';
import type { Sample, Shape } from '../plan/shape.js';
import type { Permission, Registry } from '../registry/declaration.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import type { Doubts } from '../lower/lowering.js';
import { lowerPlan } from './lower-plan.js';
import type { Context } from './context.js';
import { findEndings } from './endings.js';
import { checkFlow } from './flow/check-flow.js';
import { followPaths } from './flow/reach.js';
import { checkUrls } from './urls.js';
import { checkPaths } from './paths.js';
import { checkEffects, checkFlags, reachesStores } from './policy.js';
import { withSecretsHidden } from './secrets.js';
import { withSharedSteps } from './shared/expand.js';
import { bindSteps } from './steps.js';
import { explainYaml } from './yaml-traps.js';

export interface Rules {
  readonly registry: Registry;
  readonly allow: readonly Permission[];
  /** Overrides the plan's. */
  readonly engine?: Engine;
}

export interface Validation {
  readonly diagnostics: readonly Diagnostic[];
  /** The steps whose nodes exist, even when the plan has faults. */
  readonly steps: readonly BoundStep[];
  /** The predicted columns of each step that gives a table, by its id. */
  readonly shapes: ReadonlyMap<string, Shape>;
  /** Present when the plan itself has no error, whatever is wrong with its cases. */
  readonly checked?: LoweredPlan;
  readonly doubts?: Doubts;
}

export const ABOUT_CASES: readonly Code[] = [
  'FIXTURE_MISMATCH',
  'FIXTURES_DISAGREE',
  'CRITERION_UNMET',
  'INPUT_NOT_PRODUCED',
];

/** Without samples, only declared columns are known, and there may be others. */
export function validate(
  source: Source,
  parsed: Parsed,
  rules: Rules,
  samples?: readonly Sample[],
  isProbing = false,
): Validation {
  const { plan, faults: parseFaults } = withSharedSteps(source, parsed, rules.registry);
  const variables = new Map(plan?.variables.map((variable) => [variable.name, variable]));
  const found = [...parseFaults];
  const reach = plan?.flow && followPaths(plan, found);
  const context: Context = {
    registry: rules.registry,
    allow: rules.allow,
    source,
    variables,
    samples,
    reach,
    bound: new Map(),
    faults: found,
  };
  if (!plan) return { diagnostics: locate(source, withSecretsHidden([], context)), steps: [], shapes: new Map() };

  const steps = bindSteps(plan.steps, context);
  const values = checkFlow(plan, context);
  const { endings, consumers } = findEndings(plan, steps, values, context);
  const { shapes, doubts, ...relations } = lowerPlan(plan, steps, context, isProbing);
  checkPaths(steps, context);
  checkUrls(steps, context);
  checkEffects(plan, steps, context);
  checkFlags(plan, context);
  explainYaml(steps, context);
  const faults = withSecretsHidden(steps, context);

  const isFaulty = hasErrors(faults.filter(({ code }) => !ABOUT_CASES.includes(code)));
  const checked = isFaulty
    ? undefined
    : ({
        ...plan,
        engine: rules.engine ?? plan.engine ?? 'polars',
        steps,
        endings,
        consumers,
        values,
        ...relations,
        variables: variablesTakenBy(plan),
        usesStores: reachesStores(steps, context),
      } as unknown as LoweredPlan);
  return { diagnostics: locate(source, faults), steps, shapes, checked, doubts };
}
