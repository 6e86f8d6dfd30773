summary: Stores a table in SQLite. Follow it with QueryEngine to read rows back.
details: Booleans are stored as 1 and 0, dates as ISO text, and decimals as floats where that keeps every digit.
input: DataFrame
output: DBHandle
purpose: database
effect: write
required: [db_path, table_name]
parameters:
  db_path: { role: database, description: The database file. It is created if need be. }
  table_name: { type: string, minLength: 1, dynamic: true, description: The table. }
  mode:
    enum: [replace, append, upsert]
    description: What to do with an existing table. Without it, only a table that this pipeline created is replaced.
  key: { role: column, many: true, description: The columns that identify a row in an upsert. }
  new_columns:
    enum: [stop, add]
    description: With `add`, an existing table gets the columns that it lacks. Otherwise they stop an append or an upsert.
  columns:
    role: column
    many: true
    type: [string, object]
    additionalProperties: { role: column }
    minProperties: 1
    description: 'Which columns are written, in order; otherwise all. `{new: old}` renames one.'
example:
  files:
    staff.csv: |
      name,dept,salary
      Ann,ops,52000
      Bo,,31000
      Cy,dev,47000
  steps:
    - CSVParser: { file_path: staff.csv }
    - SQLiteConnector: { db_path: hr.db, table_name: staff }
    - QueryEngine: { query: SELECT COUNT(*) AS people FROM staff }
    - CSVExporter: { output_path: out.csv }
  prints: |
    people
    3
