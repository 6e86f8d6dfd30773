summary: Stacks tables, matching columns by name.
input: { type: DataFrame, min: 2 }
output: DataFrame
purpose: combine
parameters:
  source_column:
    { type: string, minLength: 1, description: "Adds a column of this name with the id of each row's input step." }
  allow_missing: { type: boolean, default: false, description: Lets some of the tables lack a column. }
example:
  files:
    jan.csv: |
      id,qty
      1,5
    feb.csv: |
      qty,id,note
      7,2,late
  steps:
    - - [CSVParser: { file_path: jan.csv }]
      - [CSVParser: { file_path: feb.csv }]
    - DataUnion: { allow_missing: true }
  prints: |
    id,qty,note
    1,5,
    2,7,late
