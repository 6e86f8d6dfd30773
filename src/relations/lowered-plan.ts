import type { BoundStep, CheckedPlan } from '../plan/checked-plan.js';
import type { Engine } from '../plan/plan.js';
import type { Watermark } from './increment.js';
import type { Relation } from './relation.js';

export interface LoweredStep {
  readonly step: BoundStep;
  /** A tree whose leaves are the step's inputs. */
  readonly relation: Relation;
  /** For each input, the ids of the steps that may give it. Only control flow makes that more than one. */
  readonly sources: readonly (readonly string[])[];
}

/** A plan whose meaning is settled. Its control flow nests the relations as it nests their steps. */
export interface LoweredPlan extends CheckedPlan {
  readonly engine: Engine;
  readonly lowered: readonly LoweredStep[];
  /** One for each incremental load. */
  readonly watermarks: readonly Watermark[];
}
