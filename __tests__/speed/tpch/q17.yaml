description: The yearly revenue from unusually small orders of some parts.
nodes:
  - { id: lineitem, type: ParquetParser, params: { file_path: lineitem.parquet } }
  - { id: part, type: ParquetParser, params: { file_path: part.parquet } }
  - { id: boxed, type: DataFilter, params: { condition: "p_brand == 'Brand#23' and p_container == 'MED BOX'" } }
  - { id: items, type: DataFrameJoin, params: { how: inner, left_on: l_partkey, right_on: p_partkey } }
  - { id: small, type: DataFilter, params: { condition: l_quantity < 0.2 * mean(l_quantity), group_by: l_partkey } }
  - id: yearly
    type: Aggregator
    params:
      group_by: []
      aggregates:
        avg_yearly: sum(l_extendedprice) / 7
  - { id: answer, type: ParquetExporter, params: { output_path: answer.parquet } }
edges:
  - lineitem -> items
  - part -> boxed -> items -> small -> yearly -> answer
