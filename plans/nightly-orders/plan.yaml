description: Loads the shop's new and changed orders into the warehouse, and keeps a copy in the lake by day.
variables:
  shop_url: { default: 'https://shop.example.com/v1' }
  shop_token: { secret: true }
  database_url: { secret: true }
nodes:
  - id: orders
    type: APIReader
    params:
      url: ${shop_url}/orders
      headers: { Authorization: 'Bearer ${shop_token}' }
      paging: { by: cursor, parameter: after, next: meta.next_cursor }
      record_path: data
      columns: { id: int, customer_id: int, day: date, amount: decimal(2), updated_at: datetime }
      incremental: { column: updated_at, target: load, parameter: updated_since, look_back: 1 hour }
  - id: warehouse
    type: PostgresReader
    params: { connection_string: '${database_url}' }
  - id: customers
    type: QueryEngine
    params:
      query: SELECT id AS customer_id, region FROM customers
      columns: { customer_id: int, region: str }
  - id: with_region
    type: DataFrameJoin
    input: [orders, customers]
    params: { on: customer_id, how: left, relationship: many_to_one }
  - id: checked
    type: DataAssertion
    params:
      not_blank: region
      range: { amount: { min: 0 } }
      on_failure: quarantine
      quarantine_path: s3://lake/rejected/orders.csv
      max_failed_share: 0.5
  - id: load
    type: PostgresConnector
    params: { connection_string: '${database_url}', table_name: orders, mode: upsert, key: id }
  # A partition is replaced whole, so each day that has a new order is read back from the table.
  - id: touched_days
    type: QueryEngine
    params:
      query: SELECT id, region, day, amount, updated_at FROM orders ORDER BY id
      incremental: { column: updated_at, target: load }
  - id: lake
    type: ParquetExporter
    params: { output_path: 's3://lake/orders', partition_by: day }
