summary: Gives all the rows of an endpoint as a table.
input: HTTPResponse
output: DataFrame
purpose: serve
columns: same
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
    - RESTEndpoint: { route: /staff, port: 8080 }
    - HTTPToDataFrame: {}
    - CSVExporter: { output_path: out.csv }
  prints: |
    name,dept,salary
    Ann,ops,52000
    Bo,,31000
    Cy,dev,47000
