description: The number of orders and the revenue of each category.
nodes:
  - id: sales
    type: CSVParser
    params:
      file_path: marts/sales.csv
      columns: { category: str, amount: decimal(2) }
  - id: totals
    type: Aggregator
    params:
      group_by: category
      aggregates: { orders: count(), revenue: sum(amount) }
  - { id: revenue, type: CSVExporter, params: { output_path: marts/revenue.csv } }
edges:
  - sales -> totals -> revenue
