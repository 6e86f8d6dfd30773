summary: Drops rows with blanks, or fills the blanks.
input: DataFrame
output: DataFrame
purpose: rows
required: [strategy]
parameters:
  strategy:
    enum: [drop, fill, fill_down, fill_up]
    description: Drop the row, fill with `value`, or take the nearest value above or below.
  value:
    type: [string, number, boolean, object]
    additionalProperties: { type: [string, number, boolean] }
    description: What to fill with, for all or by column. It must fit each column that has a blank.
  columns: { role: column, many: true, description: The columns to look at; otherwise all. }
  group_by:
    role: column
    many: true
    type: [string, object]
    additionalProperties: { role: formula }
    minProperties: 1
    description: 'The groups that fill_down and fill_up keep to, as columns or formulas.'
example:
  files:
    staff.csv: |
      name,dept,salary
      Ann,ops,52000
      Bo,,31000
      Cy,dev,47000
  steps:
    - CSVParser: { file_path: staff.csv }
    - NullHandler: { strategy: fill, value: { dept: unknown } }
  prints: |
    name,dept,salary
    Ann,ops,52000
    Bo,unknown,31000
    Cy,dev,47000
