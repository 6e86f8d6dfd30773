summary: Keeps the first rows, or the largest by some columns, overall or per group.
details: With `by`, the rows come out in that order.
input: DataFrame
output: DataFrame
purpose: rows
required: [count]
parameters:
  count: { type: integer, minimum: 0, dynamic: true, description: How many rows to keep. }
  by:
    role: column
    many: true
    type: [string, object]
    additionalProperties: { role: formula }
    minProperties: 1
    description: 'The columns or formulas to rank by; otherwise the order of the rows.'
  ascending: { type: boolean, many: true, default: false, description: 'True keeps the smallest, and not the largest.' }
  group_by:
    role: column
    many: true
    type: [string, object]
    additionalProperties: { role: formula }
    minProperties: 1
    description: 'Keeps that many rows of each group. Columns or formulas.'
  ties: { type: boolean, default: false, description: Also keeps the rows that tie with the last. }
  order:
    additionalProperties: { items: { type: [string, number, boolean] }, minItems: 1, uniqueItems: true }
    description: 'For a key of `by`, its values from least to greatest, as in `{size: [S, M, L]}`. Any other value stops the run.'
example:
  files:
    staff.csv: |
      name,dept,salary
      Ann,ops,52000
      Bo,,31000
      Cy,dev,47000
  steps:
    - CSVParser: { file_path: staff.csv }
    - TopN: { count: 2, by: salary }
  prints: |
    name,dept,salary
    Ann,ops,52000
    Cy,dev,47000
