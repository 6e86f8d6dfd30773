/** A file that a run wrote or is expected to write, with each cell as text. */
export interface Table {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** Whether text is in quotes, as in JSON, so that "1" and 1 differ. */
  readonly typed: boolean;
  /** Its format keeps no order of rows. */
  readonly isUnordered?: boolean;
}

export interface Dialect {
  readonly delimiter?: string;
  readonly bom?: boolean;
  readonly line_ending?: 'LF' | 'CRLF';
  /** Of JSON. */
  readonly layout?: 'array' | 'records';
}

/** What an output is beyond the text of its cells. */
export interface Format {
  /** By column, in the terms of the file or database that holds them. */
  readonly types?: Readonly<Record<string, string>>;
  readonly dialect?: Dialect;
}

export interface Column {
  readonly name: string;
  readonly type: string;
}

/** What one step gave in one run. Only a step that gives a table has rows and columns. */
export interface StepTrace {
  readonly id: string;
  readonly rows?: number;
  readonly columns?: readonly Column[];
  readonly sample?: readonly (readonly string[])[];
  /** All of its rows, on request. A blank is null. */
  readonly cells?: readonly (readonly (string | null)[])[];
}
