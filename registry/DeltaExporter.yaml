summary: Stores rows in a Delta table, in one commit when the run succeeds.
details: Times of day and durations are stored as text.
input: DataFrame
output: FilePath
purpose: write
effect: write
columns: same
required: [output_path]
parameters:
  output_path: { role: output, description: The table's folder. It is created if need be. }
  mode:
    enum: [replace, append, upsert, replace_partitions]
    description: What to do with an existing table. Without it, only a table that this pipeline created is replaced.
  key: { role: column, many: true, description: The columns that identify a row in an upsert. }
  partition_by: { role: column, many: true, description: The columns whose values name the table's partitions. }
  new_columns:
    enum: [stop, add]
    default: stop
    description: What to do with a column that the table lacks.
  columns:
    role: column
    many: true
    type: [string, object]
    additionalProperties: { role: column }
    minProperties: 1
    description: 'Which columns are written, in order; otherwise all. `{new: old}` renames one.'
example:
  files:
    raises.csv: |
      name,salary
      Bo,33000
    staff/table.delta.csv: |
      name,salary
      Ann,52000
      Bo,31000
  steps:
    - CSVParser: { file_path: raises.csv }
    - DeltaExporter: { output_path: staff, mode: upsert, key: name }
    - DeltaParser: { file_path: staff }
    - CSVExporter: { output_path: out.csv }
  prints: |
    name,salary
    Ann,52000
    Bo,33000
