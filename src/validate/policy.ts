import type { Span } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import { type BoundStep, pathsOf, type TextArgument, textsOf } from '../plan/checked-plan.js';
import { filledIn, isObjectPath } from '../plan/paths.js';
import { type Plan, stepName } from '../plan/plan.js';
import { type Permission, PERMISSIONS } from '../registry/declaration.js';
import type { Context } from './context.js';

export function permissionsOf({ declaration, args }: BoundStep): Permission[] {
  const hasWebTools = textsOf(args.get('tools')).some(({ text }) => text === 'fetch_page' || text === 'web_search');
  return PERMISSIONS.filter(
    (permission) =>
      permission === declaration.effect ||
      (permission === 'code' && declaration.own) ||
      (permission === 'network' && hasWebTools),
  );
}

/** A variable at the start of a path may name a bucket at run time, but only where the network is allowed. */
export function reachesStores(steps: readonly BoundStep[], { allow, variables }: Context): boolean {
  const mayBeObject = (path: TextArgument): boolean => {
    const [first] = path.kind === 'template' ? path.parts : [];
    return isObjectPath(path.text) || (typeof first === 'object' && variables.has(first.variable));
  };
  return allow.includes('network') && steps.flatMap(pathsOf).some(mayBeObject);
}

export function checkEffects(plan: Plan, steps: readonly BoundStep[], context: Context): void {
  const need = (permission: Permission, subject: string, at: Span): void => {
    if (context.allow.includes(permission)) return;
    const hint = `If that is meant, add "allow": ["${permission}"] to plangate.json.`;
    context.faults.push({
      code: 'EFFECT_NOT_ALLOWED',
      message: `${subject} needs ${quote(permission)}, which is not allowed.`,
      hint,
      at,
    });
  };
  if (plan.glueCode) need('code', 'glue_code', plan.glueCode.at);
  for (const step of steps) for (const permission of permissionsOf(step)) need(permission, stepName(step), step.nodeAt);
  for (const path of steps.flatMap(pathsOf))
    if (isObjectPath(filledIn(path, context.variables.values()))) need('network', 'A path in object storage', path.at);
}

export function checkFlags({ flags }: Plan, context: Context): void {
  for (const { text, at } of flags) {
    context.faults.push(
      /missing[_ ]node/i.test(text)
        ? {
            code: 'MISSING_NODE',
            message: `The plan does not do its whole task: ${quote(text)}.`,
            hint: 'Add the missing step, then remove the flag.',
            at,
          }
        : { code: 'PLANNER_FLAG', severity: 'warning', message: `The planner remarks: ${quote(text)}.`, at },
    );
  }
}
