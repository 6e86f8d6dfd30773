summary: Stores a table in MySQL.
details: The gate runs it on a fixture database, never on the one that the plan names.
input: DataFrame
output: DBHandle
purpose: database
effect: write
required: [connection_string, table_name]
parameters:
  connection_string:
    { role: connection, description: 'A URL without a password, or a secret variable such as ${database_url}.' }
  table_name: { type: string, minLength: 1, dynamic: true, description: A table of the URL's database. }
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
    - MySQLConnector: { connection_string: 'mysql://etl@db.example.com/hr', table_name: staff, mode: upsert, key: name }
    - QueryEngine: { query: SELECT max(salary) AS most FROM staff }
    - CSVExporter: { output_path: out.csv }
  prints: |
    most
    52000
