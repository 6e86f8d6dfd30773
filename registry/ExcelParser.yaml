summary: Reads a sheet of a workbook.
details: >-
  It reads .xlsx, .xlsb, .xls and .ods. Titles above the header are skipped. An error such as #DIV/0! is kept as text.
  In .xlsx and .ods, a formula in the table that was never calculated stops the run.
input: { type: FilePath, min: 0, max: 1 }
output: DataFrame
purpose: read
effect: read
required: [file_path]
incremental: true
parameters:
  file_path: { role: input, description: 'The file, or a glob such as sales/*.xlsx for several.' }
  columns:
    additionalProperties: { role: type }
    description: Column types, by name. A declared column must be there and must fit; the others are worked out.
  format:
    type: [string, object]
    description: How declared dates are spelt, such as %d/%m/%Y, for all or by column.
  sheet:
    {
      type: string,
      minLength: 1,
      description: "The sheet's name, or * for all of them stacked. Needed when several have cells.",
    }
  range:
    {
      type: string,
      pattern: '^[A-Z]{1,3}[1-9][0-9]*:[A-Z]{1,3}[1-9][0-9]*$',
      description: 'The cells with the table and its header, such as B3:F20.',
    }
  decimal: { enum: ['.', ','], description: The decimal mark of numbers that are stored as text. }
  skip_rows: { type: integer, minimum: 0, description: The number of rows above the header. }
  skip_footer: { type: integer, minimum: 0, description: 'The number of rows to leave out at the end, such as totals.' }
  header:
    { type: boolean, description: 'False when the first row is data, true when it is a header that looks like data.' }
  repeated_header:
    enum: [skip, keep]
    description: What to do with rows that repeat the header. Unless it is set, they stop the run.
  names: { items: { role: column }, description: "Names for all columns, in place of the header's." }
  blanks:
    type: [array, object]
    items: { role: spelling, type: [string, number], minLength: 0 }
    additionalProperties: { type: array, items: { role: spelling, type: [string, number], minLength: 0 } }
    description: Further spellings of a blank, such as n.a. or -999. A list for all columns, or lists by column.
  trim: { type: boolean, default: false, description: Removes the spaces round each text. }
  all_text: { type: boolean, default: false, description: Reads every column that is not declared as text. }
  header_rows:
    type: integer
    minimum: 1
    maximum: 20
    description: The number of rows in the header. A column's cells are joined with spaces, and empty ones above are filled from the left.
  header_contains:
    type: string
    minLength: 1
    description: A name in the header's first row. The rows above it are skipped.
  distinct_names:
    { type: boolean, default: false, description: 'Numbers the names that repeat: amount, amount_2, amount_3.' }
  source_column:
    { type: string, minLength: 1, description: "Adds a column of this name with each row's file or sheet." }
  allow_missing: { type: boolean, default: false, description: Lets some of the tables lack a column. }
  on_failure:
    enum: [stop, quarantine]
    default: stop
    description: With `quarantine`, malformed rows and those with a value that does not fit go to `quarantine_path`.
  quarantine_path: { role: output, description: 'The file for the file, line, reason and text of each such row.' }
  max_failed_share:
    type: number
    minimum: 0
    maximum: 1
    dynamic: true
    description: The run stops if a larger share of the rows fails. Without it, it stops if all are quarantined.
example:
  files:
    staff.csv: |
      name,dept,salary
      Ann,ops,52000
      Bo,,31000
      Cy,dev,47000
  steps:
    - CSVParser: { file_path: staff.csv }
    - ExcelExporter: { output_path: hr.xlsx, sheet: Staff }
    - ExcelParser: { file_path: hr.xlsx, sheet: Staff, range: 'A1:B3' }
    - CSVExporter: { output_path: out.csv }
  prints: |
    name,dept
    Ann,ops
    Bo,
