summary: Keeps the named columns in that order, or drops some.
input: DataFrame
output: DataFrame
purpose: columns
one_of: [[columns, drop]]
parameters:
  columns:
    role: column
    many: true
    type: [string, object]
    additionalProperties: { role: column }
    minProperties: 1
    description: 'The columns to keep. `{new: old}` renames one.'
  drop: { role: column, many: true, description: The columns to leave out. }
example:
  files:
    staff.csv: |
      name,dept,salary
      Ann,ops,52000
      Bo,,31000
      Cy,dev,47000
  steps:
    - CSVParser: { file_path: staff.csv }
    - ColumnSelector: { columns: [salary, { person: name }] }
  prints: |
    salary,person
    52000,Ann
    31000,Bo
    47000,Cy
