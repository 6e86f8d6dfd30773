summary: Changes the types of columns.
details: A value that would change, such as 19.99 as an int, stops the run.
input: DataFrame
output: DataFrame
purpose: columns
required: [mapping]
parameters:
  mapping:
    additionalProperties: { role: type }
    description: Column to type.
  format:
    type: [string, object]
    description: How dates are spelt, such as %d/%m/%Y, for all or by column.
  decimal: { enum: ['.', ','], default: '.', description: The decimal mark of numbers in text. }
example:
  files:
    in.csv: |
      due,paid
      04/03/2025,yes
      05/03/2025,no
  steps:
    - CSVParser: { file_path: in.csv }
    - TypeCaster: { mapping: { due: date, paid: bool }, format: '%d/%m/%Y' }
  prints: |
    due,paid
    2025-03-04,true
    2025-03-05,false
