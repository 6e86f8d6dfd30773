summary: Writes a sheet. Several steps may write sheets of one workbook.
details: Text stays text and never becomes a formula. Whole numbers and decimals of over 15 digits are written as text.
input: DataFrame
output: FilePath
purpose: write
effect: write
columns: same
required: [output_path]
parameters:
  output_path: { role: output, description: The .xlsx file. It is replaced as a whole. }
  sheet:
    { type: string, pattern: "^(?!')[^\\[\\]:*?/\\\\]{1,31}(?<!')$", default: Sheet1, description: "The sheet's name." }
  columns:
    role: column
    many: true
    type: [string, object]
    additionalProperties: { role: column }
    minProperties: 1
    description: 'Which columns are written, in order; otherwise all. `{new: old}` renames one.'
example:
  files:
    in.csv: |
      zip,note
      02134,=1+1
  steps:
    - CSVParser: { file_path: in.csv }
    - ExcelExporter: { output_path: codes.xlsx }
    - ExcelParser: { file_path: codes.xlsx }
    - CSVExporter: { output_path: out.csv }
  prints: |
    zip,note
    02134,=1+1
