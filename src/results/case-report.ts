import type { StepTrace } from '../plan/table.js';

export interface CaseReport {
  readonly name: string;
  readonly ok: boolean;
  readonly hidden: boolean;
  readonly failures: readonly Failure[];
  readonly steps: readonly StepTrace[];
}

export interface Failure {
  /** Holds no cell of the data, so that a counts-only report can show it. */
  readonly message: string;
  readonly values?: string;
  readonly step?: string;
  /** The expected file that the output does not match, which `build --accept` would record anew. */
  readonly expected?: string;
  readonly file?: string;
  readonly line?: number;
}
