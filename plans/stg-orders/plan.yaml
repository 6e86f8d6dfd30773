description: The orders as they stand today, without those that were cancelled.
nodes:
  - id: export
    type: CSVParser
    params:
      file_path: raw/orders.csv
      columns: { order_id: int, sku: str, qty: int, status: str, changed_on: date }
  - id: current
    type: CurrentRows
    params: { key: order_id, keep: status != 'cancelled' }
  - { id: named, type: DataTransformer, params: { operations: { rename: { qty: quantity } } } }
  - { id: orders, type: CSVExporter, params: { output_path: staging/orders.csv } }
edges:
  - export -> current -> named -> orders
