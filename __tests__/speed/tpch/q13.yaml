description: How many customers have each number of ordinary orders, none included.
nodes:
  - { id: customer, type: ParquetParser, params: { file_path: customer.parquet } }
  - { id: orders, type: ParquetParser, params: { file_path: orders.parquet } }
  - { id: ordinary, type: DataFilter, params: { condition: "not matches(o_comment, 'special.*requests')" } }
  - { id: with_orders, type: DataFrameJoin, params: { how: left, left_on: c_custkey, right_on: o_custkey } }
  - id: by_customer
    type: Aggregator
    params:
      group_by: c_custkey
      aggregates:
        c_count: count(o_orderkey)
  - id: by_count
    type: Aggregator
    params:
      group_by: c_count
      aggregates:
        custdist: count()
  - { id: ranked, type: DataSorter, params: { by: [custdist, c_count], ascending: false } }
  - { id: answer, type: ParquetExporter, params: { output_path: answer.parquet } }
edges:
  - customer -> with_orders
  - orders -> ordinary -> with_orders -> by_customer -> by_count -> ranked -> answer
