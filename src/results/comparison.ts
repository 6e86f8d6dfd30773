/** This branch's plan beside the base's. */
export interface Comparison {
  readonly base: 'absent' | 'invalid' | 'same' | 'different';
  readonly changes: readonly PlanChange[];
  readonly hasNewCode: boolean;
  readonly cases: readonly CaseDiff[];
}

export interface PlanChange {
  readonly step?: string;
  readonly kind: 'added' | 'changed' | 'removed';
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
