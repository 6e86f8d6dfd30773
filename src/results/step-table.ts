import type { Column } from '../plan/table.js';

/** A step's whole table on one case. A blank is null. */
export interface StepTable {
  readonly step: string;
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly (string | null)[])[];
}
