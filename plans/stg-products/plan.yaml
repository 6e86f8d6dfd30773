description: The catalogue as it stands today, without the free samples.
nodes:
  - id: export
    type: CSVParser
    params:
      file_path: raw/products.csv
      columns: { sku: str, category: str, price: decimal(2), changed_on: date }
  - id: current
    type: CurrentRows
    params: { key: sku, keep: price > 0 }
  - { id: tidy, type: ColumnSelector, params: { columns: [sku, category, price] } }
  - { id: products, type: CSVExporter, params: { output_path: staging/products.csv } }
edges:
  - export -> current -> tidy -> products
