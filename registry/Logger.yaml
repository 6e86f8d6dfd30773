summary: Prints the size and columns of its input, and passes it on.
input: ANY
output: ANY
purpose: check
effect: log
columns: same
parameters:
  message: { type: string, description: "The label; otherwise the step's id." }
  rows: { type: integer, minimum: 0, default: 0, description: How many rows to print as well. }
example:
  files:
    staff.csv: |
      name,dept,salary
      Ann,ops,52000
      Bo,,31000
      Cy,dev,47000
  steps:
    - CSVParser: { file_path: staff.csv }
    - Logger: { message: read }
    - ColumnSelector: { columns: name }
  prints: |
    [read] 3 rows; columns: 'name', 'dept', 'salary'
    name
    Ann
    Bo
    Cy
