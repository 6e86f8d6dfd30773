summary: Runs one read-only SQL query. Name computed columns with AS.
details: It takes an edge from each step that writes a table that it reads.
input: { type: DBHandle, min: 1 }
output: DataFrame
purpose: database
required: [query]
incremental: true
parameters:
  query: { role: sql, description: A SELECT statement. }
  parameters:
    additionalProperties: { type: [string, number, boolean], dynamic: true }
    description: Values for the query's :name placeholders. They are bound, never pasted.
  columns:
    additionalProperties: { role: type }
    description: Types for the result's columns, such as date for a column that SQLite keeps as text.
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
    - QueryEngine:
        query: 'SELECT name FROM staff WHERE salary > :least ORDER BY name'
        parameters: { least: 40000 }
    - CSVExporter: { output_path: out.csv }
  prints: |
    name
    Ann
    Cy
