import type { LoweredStep } from '../relations/lowered-plan.js';
import { inputsOf, type Relation, withInputs } from '../relations/relation.js';

export interface Visited<State> {
  readonly relation: Relation;
  readonly state: State;
}

export interface Visitor<State> {
  /** The state of a step's input, from those of the steps that may give it. */
  merge(states: readonly State[]): State;
  /** The relation has its visited inputs already. */
  visit(relation: Relation, inputs: readonly Visited<State>[]): Visited<State>;
  finish?(result: Visited<State>, step: LoweredStep): Visited<State>;
}

/** Rewrites every relation from the sources on, with what is known of its inputs. */
export function forward<State>(steps: readonly LoweredStep[], visitor: Visitor<State>): LoweredStep[] {
  const states = new Map<string, State>();
  return steps.map((lowered) => {
    const walk = (relation: Relation): Visited<State> => {
      if (relation.kind === 'input')
        return {
          relation,
          state: visitor.merge(lowered.sources[relation.index]!.flatMap((id) => states.get(id) ?? [])),
        };
      const inputs = inputsOf(relation).map(walk);
      return visitor.visit(
        withInputs(
          relation,
          inputs.map((one) => one.relation),
        ),
        inputs,
      );
    };
    const walked = walk(lowered.relation);
    const { relation, state } = visitor.finish?.(walked, lowered) ?? walked;
    states.set(lowered.step.id, state);
    return { ...lowered, relation };
  });
}
