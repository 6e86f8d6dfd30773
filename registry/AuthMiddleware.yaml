summary: Requires the header x-api-key on every route of the port.
details: Without a key, the run stops before the server starts. In a fixture case the key is `fixture-key`.
input: HTTPResponse
output: HTTPResponse
purpose: serve
columns: same
required: [api_key_env_var]
parameters:
  api_key_env_var: { role: key_variable, description: The name of the environment variable that holds the key. }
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
    - AuthMiddleware: { api_key_env_var: STAFF_API_KEY }
    - HTTPToDataFrame: {}
    - CSVExporter: { output_path: out.csv }
  prints: |
    name,dept,salary
    Ann,ops,52000
    Bo,,31000
    Cy,dev,47000
