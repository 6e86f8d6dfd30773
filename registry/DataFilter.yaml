summary: Keeps the rows where a condition holds.
details: A comparison with a blank is false, but `!=` is true, so a filter and its negation share out all rows.
input: DataFrame
output: DataFrame
purpose: rows
required: [condition]
parameters:
  condition: { role: condition, description: "An expression such as salary > 35000 and dept in ['ops', 'dev']." }
  group_by:
    role: column
    many: true
    type: [string, object]
    additionalProperties: { role: formula }
    minProperties: 1
    description: 'Columns or formulas that group the aggregates in the condition, as in salary == max(salary).'
example:
  files:
    staff.csv: |
      name,dept,salary
      Ann,ops,52000
      Bo,,31000
      Cy,dev,47000
  steps:
    - CSVParser: { file_path: staff.csv }
    - DataFilter: { condition: "dept != 'ops'" }
  prints: |
    name,dept,salary
    Bo,,31000
    Cy,dev,47000
