/** A step, and the line of its plan that has to do with a column. */
export interface LineageStep {
  readonly step: string;
  readonly node: string;
  readonly how: 'computed' | 'renamed' | 'queried' | 'hidden' | 'chooses' | 'read' | 'written';
  /** The column that it gives, and the formula for that. */
  readonly column?: string;
  readonly formula?: string;
  readonly file: string;
  readonly line: number;
}

/** A column goes into another's values, or only chooses rows: it filters, joins, groups or orders them. */
export type Role = 'value' | 'rows';

/** A column of a file or a table that a pipeline reads. `*` stands for what a query does not tell. */
export interface InputColumn {
  readonly input: string;
  readonly column: string;
  readonly reader: LineageStep;
  /** The pipelines that write it. */
  readonly producers: readonly string[];
  /** Own code or a model lies in between, so it may play no part. */
  readonly isHidden: boolean;
}

/** How one pipeline makes one column of an output. */
export interface ColumnOrigin {
  readonly pipeline: string;
  readonly output: string;
  readonly column: string;
  readonly type?: string;
  /** Its part in the column that was asked about. */
  readonly role: Role;
  readonly writer: LineageStep;
  readonly steps: readonly LineageStep[];
  readonly madeOf: readonly InputColumn[];
  readonly rowsChosenBy: readonly (InputColumn & { readonly steps: readonly LineageStep[] })[];
  /** The steps that choose rows in ways that own code or a model hides. */
  readonly rowsHiddenIn: readonly LineageStep[];
}

/** A column further down or, without one, the rows of a whole output. */
export interface ColumnUse {
  readonly pipeline: string;
  readonly output: string;
  readonly column?: string;
  readonly role: Role;
  readonly isHidden: boolean;
  readonly from: { readonly pipeline: string; readonly output: string; readonly column?: string };
  readonly steps: readonly LineageStep[];
}

export interface ColumnLineage extends ColumnOrigin {
  /** Nearer ones first. */
  readonly upstream: readonly ColumnOrigin[];
  readonly downstream: readonly ColumnUse[];
}
