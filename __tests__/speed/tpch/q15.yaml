description: The suppliers with the highest revenue of a quarter.
nodes:
  - { id: supplier, type: ParquetParser, params: { file_path: supplier.parquet } }
  - { id: lineitem, type: ParquetParser, params: { file_path: lineitem.parquet } }
  - { id: quarter, type: DataFilter, params: { condition: "'1996-01-01' <= l_shipdate < '1996-04-01'" } }
  - id: by_supplier
    type: Aggregator
    params:
      group_by: l_suppkey
      aggregates:
        total_revenue: sum(l_extendedprice * (1 - l_discount))
  - { id: best, type: DataFilter, params: { condition: total_revenue == max(total_revenue) } }
  - { id: named, type: DataFrameJoin, params: { how: inner, left_on: s_suppkey, right_on: l_suppkey } }
  - { id: shown, type: ColumnSelector, params: { columns: [s_suppkey, s_name, s_address, s_phone, total_revenue] } }
  - { id: ranked, type: DataSorter, params: { by: s_suppkey, ascending: true } }
  - { id: answer, type: ParquetExporter, params: { output_path: answer.parquet } }
edges:
  - supplier -> named
  - lineitem -> quarter -> by_supplier -> best -> named -> shown -> ranked -> answer
