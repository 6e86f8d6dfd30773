description: The dearest orders of over 300 units, with their customers.
nodes:
  - { id: lineitem, type: ParquetParser, params: { file_path: lineitem.parquet } }
  - { id: orders, type: ParquetParser, params: { file_path: orders.parquet } }
  - { id: customer, type: ParquetParser, params: { file_path: customer.parquet } }
  - id: by_order
    type: Aggregator
    params:
      group_by: l_orderkey
      aggregates:
        quantity: sum(l_quantity)
  - { id: large, type: DataFilter, params: { condition: quantity > 300 } }
  - { id: large_orders, type: DataFrameJoin, params: { how: inner, left_on: o_orderkey, right_on: l_orderkey } }
  - { id: named, type: DataFrameJoin, params: { how: inner, left_on: c_custkey, right_on: o_custkey } }
  - { id: dearest, type: TopN, params: { count: 100, by: [o_totalprice, o_orderdate], ascending: [false, true] } }
  - id: shown
    type: ColumnSelector
    params: { columns: [c_name, c_custkey, o_orderkey, o_orderdate, o_totalprice, quantity] }
  - { id: answer, type: ParquetExporter, params: { output_path: answer.parquet } }
edges:
  - orders -> large_orders
  - lineitem -> by_order -> large -> large_orders
  - customer -> named
  - large_orders -> named -> dearest -> shown -> answer
