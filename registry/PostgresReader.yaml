summary: Opens a PostgreSQL database, as the first step.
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
    postgres.sql: |
      CREATE TABLE stock (sku text, price numeric(8, 2));
      INSERT INTO stock VALUES ('A1', 4.5);
  steps:
    - PostgresReader: { connection_string: 'postgresql://etl@db.example.com/shop' }
    - QueryEngine: { query: 'SELECT sku, price FROM stock' }
  prints: |
    sku,price
    A1,4.50
