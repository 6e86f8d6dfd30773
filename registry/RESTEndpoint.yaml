summary: Serves the stored table over HTTP.
details: >-
  GET with `limit` and `offset` gives `{"rows": [...], "total": n, "next": path or null}`, from the table as it was at this
  step. The server starts, after all other steps, unless the endpoint only feeds an HTTPToDataFrame.
input: DBHandle
output: HTTPResponse
purpose: serve
columns: same
delivers: endpoint
required: [route, port]
parameters:
  route: { type: string, pattern: '^[\w./~-]+$', description: 'The path, such as /orders. Endpoints may share a port.' }
  port: { type: integer, minimum: 1, maximum: 65535, dynamic: true, description: The port. }
  host:
    {
      type: string,
      minLength: 1,
      dynamic: true,
      default: 127.0.0.1,
      description: The address to listen on; 0.0.0.0 is every one.,
    }
  page_size:
    {
      type: integer,
      minimum: 1,
      maximum: 10000,
      default: 1000,
      description: The rows of a page when `limit` is not given.,
    }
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
