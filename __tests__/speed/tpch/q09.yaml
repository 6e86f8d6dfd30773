description: The profit on green parts, by the supplier's nation and the year.
nodes:
  - { id: lineitem, type: ParquetParser, params: { file_path: lineitem.parquet } }
  - { id: orders, type: ParquetParser, params: { file_path: orders.parquet } }
  - { id: partsupp, type: ParquetParser, params: { file_path: partsupp.parquet } }
  - { id: part, type: ParquetParser, params: { file_path: part.parquet } }
  - { id: supplier, type: ParquetParser, params: { file_path: supplier.parquet } }
  - { id: nation, type: ParquetParser, params: { file_path: nation.parquet } }
  - { id: green, type: DataFilter, params: { condition: "contains(p_name, 'green')" } }
  - { id: offers, type: DataFrameJoin, params: { how: inner, left_on: ps_partkey, right_on: p_partkey } }
  - { id: suppliers, type: DataFrameJoin, params: { how: inner, left_on: s_nationkey, right_on: n_nationkey } }
  - { id: sourced, type: DataFrameJoin, params: { how: inner, left_on: ps_suppkey, right_on: s_suppkey } }
  - id: items
    type: DataFrameJoin
    params: { how: inner, left_on: [l_partkey, l_suppkey], right_on: [ps_partkey, ps_suppkey] }
  - { id: ordered, type: DataFrameJoin, params: { how: inner, left_on: o_orderkey, right_on: l_orderkey } }
  - id: dated
    type: ColumnCalculator
    params:
      columns:
        o_year: year(o_orderdate)
  - id: profit
    type: Aggregator
    params:
      group_by: [n_name, o_year]
      aggregates:
        sum_profit: sum(l_extendedprice * (1 - l_discount) - ps_supplycost * l_quantity)
  - { id: ranked, type: DataSorter, params: { by: [n_name, o_year], ascending: [true, false] } }
  - { id: answer, type: ParquetExporter, params: { output_path: answer.parquet } }
edges:
  - partsupp -> offers
  - part -> green -> offers -> sourced
  - supplier -> suppliers
  - nation -> suppliers -> sourced
  - lineitem -> items
  - sourced -> items
  - orders -> ordered
  - items -> ordered -> dated -> profit -> ranked -> answer
