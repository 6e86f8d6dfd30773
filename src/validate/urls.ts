import { argumentsWithRole, type BoundStep } from '../plan/checked-plan.js';
import { stepName } from '../plan/plan.js';
import type { Context } from './context.js';

/** The host of a fetch is written in the plan, or given by whoever runs it. It never comes from data alone. */
export function checkUrls(steps: readonly BoundStep[], context: Context): void {
  for (const step of steps) {
    for (const url of argumentsWithRole(step, 'url')) {
      const [first = '', second] = url.kind === 'template' ? url.parts : [url.text];
      const isNamed =
        typeof first === 'string'
          ? (second ? /^https?:\/\/[^/?#@\s]+[/?#]/i : /^https?:\/\/[^/?#@\s]+([/?#]|$)/i).test(first)
          : context.variables.has(first.variable) || step.args.has('hosts');
      if (isNamed) continue;
      const hint =
        'Start it with https://HOST/ or with a declared variable; or, for a URL from data, list its possible `hosts`.';
      context.faults.push({
        code: 'INVALID_PARAM',
        message: `The url of ${stepName(step)} does not name its host.`,
        hint,
        at: url.at,
      });
    }
  }
}
