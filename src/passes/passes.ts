import type { LoweredPlan, LoweredStep } from '../relations/lowered-plan.js';
import { forward } from './forward.js';
import { prune } from './prune.js';
import { settle } from './settle.js';

/** Where rows come in no fixed order, a check cannot name the first that fails it. It names the smallest instead. */
function markUnordered(steps: readonly LoweredStep[]): LoweredStep[] {
  return forward<boolean>(steps, {
    merge: (states) => states.includes(true),
    visit(relation, inputs) {
      const isUnordered =
        relation.kind !== 'sort' &&
        (relation.kind === 'aggregate' ||
          ('isUnordered' in relation && !!relation.isUnordered) ||
          inputs.some(({ state }) => state));
      return { relation: relation.kind === 'assert' ? { ...relation, isUnordered } : relation, state: isUnordered };
    },
  });
}

/** All that happens between lowering and printing. No pass changes a result. */
export function optimised(plan: LoweredPlan, keepsAll: boolean): LoweredPlan {
  return { ...plan, lowered: markUnordered(prune(plan, settle(plan), keepsAll)) };
}
