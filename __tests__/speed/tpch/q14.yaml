description: The share of a month's revenue that came from promoted parts.
nodes:
  - { id: part, type: ParquetParser, params: { file_path: part.parquet } }
  - { id: lineitem, type: ParquetParser, params: { file_path: lineitem.parquet } }
  - { id: september, type: DataFilter, params: { condition: "'1995-09-01' <= l_shipdate < '1995-10-01'" } }
  - { id: sold, type: DataFrameJoin, params: { how: inner, left_on: p_partkey, right_on: l_partkey } }
  - id: priced
    type: ColumnCalculator
    params:
      columns:
        revenue: l_extendedprice * (1 - l_discount)
  - id: share
    type: Aggregator
    params:
      group_by: []
      aggregates:
        promo_revenue: 100 * sum(if(starts_with(p_type, 'PROMO'), revenue, 0)) / sum(revenue)
  - { id: answer, type: ParquetExporter, params: { output_path: answer.parquet } }
edges:
  - part -> sold
  - lineitem -> september -> sold -> priced -> share -> answer
