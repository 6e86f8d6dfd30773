description: A year's revenue from suppliers in the customer's own nation, in Asia.
nodes:
  - { id: lineitem, type: ParquetParser, params: { file_path: lineitem.parquet } }
  - { id: orders, type: ParquetParser, params: { file_path: orders.parquet } }
  - { id: customer, type: ParquetParser, params: { file_path: customer.parquet } }
  - { id: supplier, type: ParquetParser, params: { file_path: supplier.parquet } }
  - { id: nation, type: ParquetParser, params: { file_path: nation.parquet } }
  - { id: region, type: ParquetParser, params: { file_path: region.parquet } }
  - { id: asia, type: DataFilter, params: { condition: "r_name == 'ASIA'" } }
  - { id: in_1994, type: DataFilter, params: { condition: "'1994-01-01' <= o_orderdate < '1995-01-01'" } }
  - { id: nations, type: DataFrameJoin, params: { how: inner, left_on: n_regionkey, right_on: r_regionkey } }
  - { id: customers, type: DataFrameJoin, params: { how: inner, left_on: c_nationkey, right_on: n_nationkey } }
  - { id: their_orders, type: DataFrameJoin, params: { how: inner, left_on: o_custkey, right_on: c_custkey } }
  - { id: their_items, type: DataFrameJoin, params: { how: inner, left_on: l_orderkey, right_on: o_orderkey } }
  - id: domestic
    type: DataFrameJoin
    params: { how: inner, left_on: [l_suppkey, c_nationkey], right_on: [s_suppkey, s_nationkey] }
  - id: by_nation
    type: Aggregator
    params:
      group_by: n_name
      aggregates:
        revenue: sum(l_extendedprice * (1 - l_discount))
  - { id: ranked, type: DataSorter, params: { by: revenue, ascending: false } }
  - { id: answer, type: ParquetExporter, params: { output_path: answer.parquet } }
edges:
  - nation -> nations
  - region -> asia -> nations
  - customer -> customers
  - nations -> customers
  - orders -> in_1994 -> their_orders
  - customers -> their_orders
  - lineitem -> their_items
  - their_orders -> their_items -> domestic
  - supplier -> domestic -> by_nation -> ranked -> answer
