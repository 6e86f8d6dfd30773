summary: Writes a JSON array of records, or JSON Lines for a .jsonl path.
input: DataFrame
output: FilePath
purpose: write
effect: write
columns: same
required: [output_path]
parameters:
  output_path: { role: output, description: The file. }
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
    - JSONExporter: { output_path: staff.jsonl }
    - JSONParser: { file_path: staff.jsonl }
    - CSVExporter: { output_path: out.csv }
  prints: |
    name,dept,salary
    Ann,ops,52000
    Bo,,31000
    Cy,dev,47000
