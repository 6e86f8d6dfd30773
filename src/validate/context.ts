import type { Fault, Source } from '../diagnostics/diagnostic.js';
import type { Variable } from '../plan/plan.js';
import type { BoundStep } from '../plan/checked-plan.js';
import type { Reach, State } from './flow/reach.js';
import type { Sample } from '../plan/shape.js';
import type { Permission, Registry } from '../registry/declaration.js';

/** What every check of one plan shares. */
export interface Context {
  readonly source: Source;
  readonly registry: Registry;
  readonly allow: readonly Permission[];
  readonly variables: ReadonlyMap<string, Variable>;
  /** Undefined when no inputs were looked at. */
  readonly samples?: readonly Sample[];
  readonly faults: Fault[];
  /** The steps that have been checked against their nodes so far, by id. */
  readonly bound: Map<string, BoundStep>;
  /** Only for a plan with a flow. */
  readonly reach?: Reach;
  /** At the statement that is being checked: what is set, and a loop's item. */
  here?: { readonly state?: State; readonly item?: string };
}
