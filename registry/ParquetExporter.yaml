summary: Writes a Parquet file, or a folder of partitions.
input: DataFrame
output: FilePath
purpose: write
effect: write
columns: same
required: [output_path]
parameters:
  output_path: { role: output, description: 'The file, or with `partition_by` the folder.' }
  partition_by:
    role: column
    many: true
    description: Writes a `column=value` folder for each value of these columns, and replaces only those.
  parts:
    type: boolean
    default: false
    description: Makes `output_path` a folder of numbered files, which Spark writes in parallel. It is replaced whole.
  columns:
    role: column
    many: true
    type: [string, object]
    additionalProperties: { role: column }
    minProperties: 1
    description: 'Which columns are written, in order; otherwise all. `{new: old}` renames one.'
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
