summary: Reads a Delta table. Its rows come sorted by all of its columns, from left to right.
input: { type: FilePath, min: 0, max: 1 }
output: DataFrame
purpose: read
effect: read
required: [file_path]
incremental: true
parameters:
  file_path: { role: input, description: The table's folder. }
  version: { type: integer, minimum: 0, dynamic: true, description: An earlier version to read; otherwise the latest. }
  columns:
    additionalProperties: { role: type }
    description: Column types, by name. A declared column must be there and must fit; the others are worked out.
  format:
    type: [string, object]
    description: How declared dates are spelt, such as %d/%m/%Y, for all or by column.
example:
  files:
    staff.csv: |
      name,salary
      Bo,31000
      Ann,52000
  steps:
    - CSVParser: { file_path: staff.csv }
    - DeltaExporter: { output_path: staff }
    - DeltaParser: { file_path: staff }
    - CSVExporter: { output_path: out.csv }
  prints: |
    name,salary
    Ann,52000
    Bo,31000
