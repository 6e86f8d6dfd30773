summary: Stops the run unless the data keeps the rules, and passes it on.
details: It sees every row, whatever later steps discard. `range` and `allowed` pass over blanks.
input: DataFrame
output: DataFrame
effect: check
parameters:
  unique: { role: column, many: true, description: The column or columns that together identify a row. }
  not_blank: { role: column, many: true, description: Columns with no blank. }
  range:
    additionalProperties:
      properties:
        min: { type: [number, string], dynamic: true }
        max: { type: [number, string], dynamic: true }
    description: Column to its `min` and `max`, numbers or ISO dates.
  allowed:
    additionalProperties: { items: { type: [string, number, boolean] } }
    description: Column to the list of its allowed values.
  condition:
    {
      role: condition,
      description: 'Must hold on every row. A test of aggregates, such as count() > 0, must also hold with no rows.',
    }
  min_rows: { type: integer, minimum: 0, description: The fewest rows. }
  max_rows: { type: integer, minimum: 0, description: The most rows. }
example:
  files:
    staff.csv: |
      name,dept,salary
      Ann,ops,52000
      Bo,,31000
      Cy,dev,47000
  steps:
    - CSVParser: { file_path: staff.csv }
    - DataAssertion: { unique: name, range: { salary: { min: 40000 } } }
  prints: |
    Error in step 'n2' (staff.csv): column 'salary' has the value 31000, which is below the min of 40000.
