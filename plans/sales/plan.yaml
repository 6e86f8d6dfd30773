description: Each order of a product that is for sale, with its category and its amount.
nodes:
  - id: orders
    type: CSVParser
    params:
      file_path: staging/orders.csv
      columns: { order_id: int, sku: str, quantity: int }
  - id: products
    type: CSVParser
    params:
      file_path: staging/products.csv
      columns: { sku: str, category: str, price: decimal(2) }
  - { id: joined, type: DataFrameJoin, params: { on: sku, how: inner, relationship: many_to_one } }
  - { id: priced, type: ColumnCalculator, params: { columns: { amount: quantity * price } } }
  - { id: tidy, type: ColumnSelector, params: { columns: [order_id, category, amount] } }
  - { id: sales, type: CSVExporter, params: { output_path: marts/sales.csv } }
edges:
  - orders -> joined
  - products -> joined
  - joined -> priced -> tidy -> sales
