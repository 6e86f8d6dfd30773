summary: Checks that columns exist and fit their types, and changes nothing.
input: DataFrame
output: DataFrame
purpose: check
effect: check
parameters:
  schema:
    additionalProperties: { role: type }
    description: The columns that must be there, and the type that each value must fit.
example:
  files:
    staff.csv: |
      name,dept,salary
      Ann,ops,52000
      Bo,,31000
      Cy,dev,47000
  steps:
    - CSVParser: { file_path: staff.csv }
    - SchemaValidator: { schema: { name: str, salary: int } }
  prints: |
    name,dept,salary
    Ann,ops,52000
    Bo,,31000
    Cy,dev,47000
