summary: Renames, filters and casts, in that order.
input: DataFrame
output: DataFrame
purpose: columns
parameters:
  operations:
    many: true
    description: '`rename` (old name to new), `filter` (a condition) and `cast` (column to type); or a list of such maps.'
    properties:
      rename: { additionalProperties: { role: column } }
      filter: { role: condition }
      cast: { additionalProperties: { role: type } }
example:
  files:
    staff.csv: |
      name,dept,salary
      Ann,ops,52000
      Bo,,31000
      Cy,dev,47000
  steps:
    - CSVParser: { file_path: staff.csv }
    - DataTransformer:
        operations: { rename: { salary: pay }, filter: pay > 50000, cast: { pay: float } }
  prints: |
    name,dept,pay
    Ann,ops,52000.0
