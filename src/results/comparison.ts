/** This branch's plan beside the base's. */
export interface Comparison {
  readonly base: 'absent' | 'invalid' | 'same' | 'different';
  readonly changes: readonly PlanChange[];
  readonly hasNewCode: boolean;
  readonly cases: readonly CaseDiff[];
  /** The changes that alter the result of no case. */
  readonly unshown?: readonly UnshownChange[];
  /** What git calls the base, for a command that the author can run. */
  readonly baseRef?: string;
}

export interface UnshownChange {
  /** Absent when no case shows any of the change. */
  readonly step?: string;
  /** A small input on which the change alters the result, made from the rows of a case. */
  readonly witness?: {
    readonly case: string;
    readonly values?: {
      readonly inputs: readonly NamedTable[];
      /** What its rows were made for, such as "amount is exactly 100". */
      readonly reasons: readonly string[];
      readonly before: WitnessResult;
      readonly after: WitnessResult;
    };
  };
}

/** Why a plan stops on a witness, or those of its outputs that differ from the other plan's. */
export interface WitnessResult {
  readonly error?: string;
  readonly tables: readonly NamedTable[];
}

export interface NamedTable {
  readonly name: string;
  readonly columns: readonly string[];
  /** A few of them, out of `height`. */
  readonly rows: readonly (readonly (string | null)[])[];
  readonly height: number;
  /** Its text is in quotes already. */
  readonly typed?: boolean;
}

export interface PlanChange {
  readonly step?: string;
  readonly kind: 'added' | 'changed' | 'removed' | 'engine';
  readonly text: string;
}

export interface CaseDiff {
  readonly name: string;
  /** Whether both plans finished it. */
  readonly isCompared: boolean;
  readonly notes: readonly string[];
  readonly tables: readonly TableDiff[];
}

export interface TableDiff {
  readonly file: string;
  readonly columns: readonly string[];
  readonly columnsAdded: readonly string[];
  readonly columnsRemoved: readonly string[];
  readonly columnsMoved: boolean;
  /** The columns by which changed rows were paired. */
  readonly key: readonly string[];
  readonly rows: Readonly<Record<'before' | 'after' | 'added' | 'removed' | 'changed', number>> & {
    readonly moved: boolean;
  };
  readonly cellsChanged: readonly (readonly [column: string, cells: number])[];
  readonly sample: readonly RowChange[];
}

/** In the order of the new columns. A column that the base lacks is null. */
export interface RowChange {
  readonly before?: readonly (string | null)[];
  readonly after?: readonly string[];
}

export const hasChanges = ({ notes, tables }: CaseDiff): boolean => notes.length + tables.length > 0;
