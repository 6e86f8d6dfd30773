summary: Holds the data to rules, and passes it on. A row that breaks one stops the run, is warned of, or is quarantined.
details: It sees every row, whatever later steps discard. `range`, `allowed` and `references` pass over blanks.
input: { type: DataFrame, min: 1, max: 2 }
output: DataFrame
purpose: check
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
  references:
    role: column
    many: true
    type: [string, object]
    additionalProperties: { role: column }
    minProperties: 1
    description: 'The column or columns of a key that the second input must have. `{ours: theirs}` where the names differ.'
  on_failure:
    enum: [stop, warn, quarantine]
    default: stop
    description: With `warn` every row goes on. With `quarantine` the rows that fail go to `quarantine_path` instead.
  quarantine_path:
    { role: output, description: 'The file for the rows that fail, in the format that its ending names.' }
  max_failed_share:
    type: number
    minimum: 0
    maximum: 1
    dynamic: true
    description: The run stops if a larger share of the rows fails. Without it, it stops if all are quarantined.
  reason_column:
    { type: string, minLength: 1, default: quarantine_reason, description: The quarantine file's column of reasons. }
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
    Error in step 'n2' (staff.csv): column 'salary' has the value 31000, which is below the min of 40000. 1 of 3 rows failed.
