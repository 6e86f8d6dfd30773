summary: Writes a CSV file.
input: DataFrame
output: FilePath
purpose: write
effect: write
columns: same
required: [output_path]
parameters:
  output_path: { role: output, description: The file. }
  delimiter:
    enum: [',', ';', "\t", '|']
    description: What stands between fields. By default a tab if the file's name ends in .tsv, and otherwise a comma.
  bom:
    type: boolean
    default: false
    description: >-
      Marks the file for Excel. It starts with a byte-order mark, by which Excel knows UTF-8, and text that would be taken
      for a formula gets an apostrophe before it.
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
    - CSVExporter: { output_path: out/staff.csv }
    - CSVParser: { file_path: out/staff.csv }
    - CSVExporter: { output_path: out.csv }
  prints: |
    name,dept,salary
    Ann,ops,52000
    Bo,,31000
    Cy,dev,47000
