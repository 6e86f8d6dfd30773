import type { Diagnostic } from '../diagnostics/diagnostic.js';

export type MistakeKind =
  | 'boundary'
  | 'constant'
  | 'logic'
  | 'operator'
  | 'dropped'
  | 'join'
  | 'key'
  | 'aggregate'
  | 'function'
  | 'order'
  | 'rounding'
  | 'type'
  | 'column'
  | 'branch';

/** One wrong change of a plan, and what the cases made of it. It quotes the plan, and no cell of the data. */
export interface MutantReport {
  readonly step: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly kind: MistakeKind;
  /** As in "`>` to `>=`". */
  readonly change: string;
  /** What it means if the change is missed, as in "no case tells `>` from `>=` at amount 100". */
  readonly sentence: string;
  readonly caught: boolean;
}

/** A step whose meaning PlanGate cannot change. */
export interface Unmeasured {
  readonly step: string;
  /** What the step is: "SQL", "own code" or "a model's answer". */
  readonly reason: string;
}

/** How many wrong changes of a plan would fail its cases. */
export interface Strength {
  readonly caught: number;
  readonly missed: number;
  readonly mutants: readonly MutantReport[];
  readonly unmeasured: readonly Unmeasured[];
}

/** What `plangate strength` says of one pipeline. */
export interface PipelineStrength extends Strength {
  readonly name: string;
  /** It was measured, and is not under the floor. */
  readonly ok: boolean;
  /** Why it could not be measured. */
  readonly problem?: string;
  readonly diagnostics: readonly Diagnostic[];
}
