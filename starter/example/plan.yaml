description: Revenue for each region, from the paid orders.
nodes:
  - id: orders
    type: CSVParser
    params:
      file_path: orders.csv
      columns: { id: int, region: str, status: str, amount: decimal(2) }
  - id: paid
    type: DataFilter
    params:
      condition: status == 'paid'
  - id: totals
    type: Aggregator
    params:
      group_by: region
      aggregates: { orders: count(), revenue: sum(amount) }
  - id: report
    type: CSVExporter
    params:
      output_path: revenue.csv
