import type { Fault } from '../diagnostics/diagnostic.js';
import type { Plan } from '../plan/plan.js';

export interface Parsed {
  /** As much as could be read, so that the validator can report the other faults in the same pass. */
  readonly plan?: Plan;
  readonly faults: readonly Fault[];
}
