summary: Reads a delimited text file.
details: >-
  The delimiter, title rows above the header and the decimal mark are worked out, and a parameter settles each of them.
  A row with too few or too many fields, or an unclosed quote, stops the run with its line.
input: { type: FilePath, min: 0, max: 1 }
output: DataFrame
purpose: read
effect: read
required: [file_path]
incremental: true
parameters:
  file_path: { role: input, description: 'The file, or a glob such as sales/*.csv for several.' }
  columns:
    additionalProperties: { role: type }
    description: Column types, by name. A declared column must be there and must fit; the others are worked out.
  format:
    type: [string, object]
    description: How declared dates are spelt, such as %d/%m/%Y, for all or by column.
  delimiter:
    { type: string, minLength: 1, maxLength: 1, description: 'Otherwise one of comma, semicolon, tab and bar.' }
  decimal: { enum: ['.', ','], description: The decimal mark. The other sign may group thousands. }
  encoding: { type: string, default: utf-8, description: 'Such as cp1252, utf-16 or mac-roman.' }
  skip_rows: { type: integer, minimum: 0, description: The number of lines above the header. }
  skip_footer:
    type: integer
    minimum: 0
    description: The number of rows to leave out at the end. Unless it is set, a row of totals stops the run.
  header:
    {
      type: boolean,
      description: 'False when the first row is data: the columns are then column_1, column_2, and so on. True when it is a header that looks like data.',
    }
  repeated_header:
    enum: [skip, keep]
    description: What to do with rows that repeat the header. Unless it is set, they stop the run.
  names: { items: { role: column }, description: "Names for all columns, in place of the header's." }
  quotes: { type: boolean, default: true, description: False when a quote is always plain text. }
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
  source_column: { type: string, minLength: 1, description: Adds a column of this name with each row's file. }
  allow_missing: { type: boolean, default: false, description: Lets some files of a glob lack a column. }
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
    prices.csv: |
      Prices in March

      zip;price
      02134;1.234,5
      90210;0,99
  steps:
    - CSVParser: { file_path: prices.csv, columns: { price: decimal(2) } }
  prints: |
    zip,price
    02134,1234.50
    90210,0.99
