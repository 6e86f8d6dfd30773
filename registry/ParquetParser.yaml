summary: Reads a Parquet file.
input: { type: FilePath, min: 0, max: 1 }
output: DataFrame
purpose: read
effect: read
required: [file_path]
incremental: true
parameters:
  file_path: { role: input, description: 'The file, a folder of partitions, or a glob such as sales/*.parquet.' }
  columns:
    additionalProperties: { role: type }
    description: Column types, by name. A declared column must be there and must fit; the others are worked out.
  format:
    type: [string, object]
    description: How declared dates are spelt, such as %d/%m/%Y, for all or by column.
  blanks:
    type: [array, object]
    items: { role: spelling, type: [string, number], minLength: 0 }
    additionalProperties: { type: array, items: { role: spelling, type: [string, number], minLength: 0 } }
    description: Further spellings of a blank, such as n.a. or -999. A list for all columns, or lists by column.
  trim: { type: boolean, default: false, description: Removes the spaces round each text. }
  source_column: { type: string, minLength: 1, description: Adds a column of this name with each row's file. }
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
    - ParquetExporter: { output_path: staff.parquet }
    - ParquetParser: { file_path: staff.parquet }
    - CSVExporter: { output_path: out.csv }
  prints: |
    name,dept,salary
    Ann,ops,52000
    Bo,,31000
    Cy,dev,47000
