description: The twenty customers who returned most of a quarter's orders.
nodes:
  - { id: lineitem, type: ParquetParser, params: { file_path: lineitem.parquet } }
  - { id: orders, type: ParquetParser, params: { file_path: orders.parquet } }
  - { id: customer, type: ParquetParser, params: { file_path: customer.parquet } }
  - { id: nation, type: ParquetParser, params: { file_path: nation.parquet } }
  - { id: returned, type: DataFilter, params: { condition: "l_returnflag == 'R'" } }
  - { id: quarter, type: DataFilter, params: { condition: "'1993-10-01' <= o_orderdate < '1994-01-01'" } }
  - { id: returns, type: DataFrameJoin, params: { how: inner, left_on: l_orderkey, right_on: o_orderkey } }
  - id: lost
    type: Aggregator
    params:
      group_by: o_custkey
      aggregates:
        revenue: sum(l_extendedprice * (1 - l_discount))
  - { id: customers, type: DataFrameJoin, params: { how: inner, left_on: c_custkey, right_on: o_custkey } }
  - { id: located, type: DataFrameJoin, params: { how: inner, left_on: c_nationkey, right_on: n_nationkey } }
  - { id: largest, type: TopN, params: { count: 20, by: revenue, ascending: false } }
  - id: shown
    type: ColumnSelector
    params: { columns: [c_custkey, c_name, revenue, c_acctbal, n_name, c_address, c_phone, c_comment] }
  - { id: answer, type: ParquetExporter, params: { output_path: answer.parquet } }
edges:
  - lineitem -> returned -> returns
  - orders -> quarter -> returns -> lost
  - customer -> customers
  - lost -> customers -> located
  - nation -> located -> largest -> shown -> answer
