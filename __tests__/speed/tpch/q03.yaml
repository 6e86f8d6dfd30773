description: The ten largest orders of one segment that are not yet shipped.
nodes:
  - { id: lineitem, type: ParquetParser, params: { file_path: lineitem.parquet } }
  - { id: orders, type: ParquetParser, params: { file_path: orders.parquet } }
  - { id: customer, type: ParquetParser, params: { file_path: customer.parquet } }
  - { id: unshipped, type: DataFilter, params: { condition: "l_shipdate > '1995-03-15'" } }
  - { id: placed, type: DataFilter, params: { condition: "o_orderdate < '1995-03-15'" } }
  - { id: builders, type: DataFilter, params: { condition: "c_mktsegment == 'BUILDING'" } }
  - { id: their_orders, type: DataFrameJoin, params: { how: inner, left_on: o_custkey, right_on: c_custkey } }
  - { id: their_items, type: DataFrameJoin, params: { how: inner, left_on: l_orderkey, right_on: o_orderkey } }
  - id: by_order
    type: Aggregator
    params:
      group_by: [l_orderkey, o_orderdate, o_shippriority]
      aggregates:
        revenue: sum(l_extendedprice * (1 - l_discount))
  - { id: largest, type: TopN, params: { count: 10, by: [revenue, o_orderdate], ascending: [false, true] } }
  - { id: answer, type: ParquetExporter, params: { output_path: answer.parquet } }
edges:
  - orders -> placed -> their_orders
  - customer -> builders -> their_orders
  - lineitem -> unshipped -> their_items
  - their_orders -> their_items -> by_order -> largest -> answer
