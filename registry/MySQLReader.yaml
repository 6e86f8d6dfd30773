summary: Opens a MySQL database, as the first step.
output: DBHandle
purpose: database
effect: read
required: [connection_string]
parameters:
  connection_string:
    { role: connection, description: 'A URL without a password, or a secret variable such as ${database_url}.' }
  table_name: { type: string, minLength: 1, description: The table that a RESTEndpoint after it serves. }
example:
  files:
    mysql.sql: |
      CREATE TABLE stock (sku text, price decimal(8, 2));
      INSERT INTO stock VALUES ('A1', 4.5);
  steps:
    - MySQLReader: { connection_string: 'mysql://etl@db.example.com/shop' }
    - QueryEngine: { query: 'SELECT sku, price FROM stock' }
  prints: |
    sku,price
    A1,4.50
