summary: Opens an existing SQLite database, as the first step. Never after SQLiteConnector.
input: { type: FilePath, min: 0, max: 1 }
output: DBHandle
purpose: database
effect: read
required: [db_path]
parameters:
  db_path: { role: database, description: The database file. }
  table_name: { type: string, minLength: 1, description: The table that a RESTEndpoint after it serves. }
example:
  files:
    shop.db.sql: |
      CREATE TABLE stock (sku TEXT, qty INTEGER);
      INSERT INTO stock VALUES ('A1', 4), ('B2', 0);
  steps:
    - SQLiteReader: { db_path: shop.db }
    - QueryEngine: { query: SELECT sku FROM stock WHERE qty = 0 }
  prints: |
    sku
    B2
