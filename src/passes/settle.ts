import { hasControl } from '../plan/flow.js';
import type { LoweredPlan, LoweredStep } from '../relations/lowered-plan.js';
import { over, type Relation, withInputs } from '../relations/relation.js';
import { forward, type Visited } from './forward.js';

/** An engine's planner takes quadratic time on longer chains. */
const LONGEST_CHAIN = 48;
/** These read all of their input before they give a row. */
const READS_ALL = ['aggregate', 'sort'];
/** These have computed their input by the time that their step ends. */
const COMPUTES = ['settle', 'verify', 'pivot', 'unpivot', 'across', 'write'];

interface State {
  /** Checks ride on its rows, and have seen all of them only once the table is read to its end. */
  readonly hasChecks: boolean;
  readonly length: number;
  /** To compute it twice costs no more than to keep it. */
  readonly isCheap: boolean;
}

const SETTLED: State = { hasChecks: false, length: 0, isCheap: true };

function settled({ relation: input }: Visited<State>): Visited<State> {
  return { relation: over(input, { kind: 'settle', input }), state: SETTLED };
}

function visit(relation: Relation, given: readonly Visited<State>[]): Visited<State> {
  // What follows a limit, or code that PlanGate cannot see into, might not read every row.
  const mayStopEarly = relation.kind === 'limit' || relation.kind === 'opaque';
  const inputs = given.map((one) =>
    (mayStopEarly && one.state.hasChecks) || one.state.length >= LONGEST_CHAIN ? settled(one) : one,
  );
  const result = withInputs(
    relation,
    inputs.map((one) => one.relation),
  );
  if (COMPUTES.includes(relation.kind)) return { relation: result, state: SETTLED };
  if (relation.kind === 'scan') {
    const isCheap = relation.abilities.includes('rereads');
    return { relation: result, state: { hasChecks: relation.conversions !== undefined, length: 1, isCheap } };
  }
  // A join computes its right side first.
  const lazy = relation.kind === 'join' ? inputs.slice(0, 1) : inputs;
  const hasChecks =
    ['assert', 'conform', 'blanks', 'union', 'explode'].includes(relation.kind) ||
    (!READS_ALL.includes(relation.kind) && lazy.some(({ state }) => state.hasChecks));
  const length = 1 + lazy.reduce((most, { state }) => Math.max(most, state.length), 0);
  return { relation: result, state: { hasChecks, length, isCheap: false } };
}

/** Decides where a table is computed and kept. Everywhere else the steps are one query, and their checks ride in it. */
export function settle(plan: LoweredPlan): LoweredStep[] {
  // A handler must catch only the failures of its own step, and a branch must not start on a table that is going to fail.
  const settlesEach = hasControl(plan.flow);
  return forward<State>(plan.lowered, {
    visit,
    merge: (states) => states.reduce((most, one) => (one.hasChecks || one.length > most.length ? one : most), SETTLED),
    finish(result, { step }) {
      const consumers = plan.consumers.get(step.id) ?? 0;
      const isShown = plan.endings.some(({ name }) => name === step.output);
      const { state } = result;
      const isWanted =
        (consumers + Number(isShown) > 1 && !state.isCheap) ||
        (state !== SETTLED && (settlesEach || (consumers === 0 && !isShown)));
      return step.type === 'DataFrame' && !(step.cast && step.forEach) && isWanted ? settled(result) : result;
    },
  });
}
