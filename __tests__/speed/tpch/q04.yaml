description: A quarter's orders that had a late item, by priority.
nodes:
  - { id: orders, type: ParquetParser, params: { file_path: orders.parquet } }
  - { id: lineitem, type: ParquetParser, params: { file_path: lineitem.parquet } }
  - { id: quarter, type: DataFilter, params: { condition: "'1993-07-01' <= o_orderdate < '1993-10-01'" } }
  - { id: late, type: DataFilter, params: { condition: l_commitdate < l_receiptdate } }
  - { id: late_orders, type: DataFrameJoin, params: { how: semi, left_on: o_orderkey, right_on: l_orderkey } }
  - id: by_priority
    type: Aggregator
    params:
      group_by: o_orderpriority
      aggregates:
        order_count: count()
  - { id: answer, type: ParquetExporter, params: { output_path: answer.parquet } }
edges:
  - orders -> quarter -> late_orders
  - lineitem -> late -> late_orders -> by_priority -> answer
