description: How many suppliers without complaints offer each kind of part.
nodes:
  - { id: partsupp, type: ParquetParser, params: { file_path: partsupp.parquet } }
  - { id: part, type: ParquetParser, params: { file_path: part.parquet } }
  - { id: supplier, type: ParquetParser, params: { file_path: supplier.parquet } }
  - id: wanted
    type: DataFilter
    params:
      condition: >-
        p_brand != 'Brand#45' and not starts_with(p_type, 'MEDIUM POLISHED')
        and p_size in [3, 9, 14, 19, 23, 36, 45, 49]
  - { id: blamed, type: DataFilter, params: { condition: "matches(s_comment, 'Customer.*Complaints')" } }
  - { id: offers, type: DataFrameJoin, params: { how: inner, left_on: ps_partkey, right_on: p_partkey } }
  - { id: trusted, type: DataFrameJoin, params: { how: anti, left_on: ps_suppkey, right_on: s_suppkey } }
  - id: by_kind
    type: Aggregator
    params:
      group_by: [p_brand, p_type, p_size]
      aggregates:
        supplier_cnt: count_distinct(ps_suppkey)
  - id: ranked
    type: DataSorter
    params: { by: [supplier_cnt, p_brand, p_type, p_size], ascending: [false, true, true, true] }
  - { id: answer, type: ParquetExporter, params: { output_path: answer.parquet } }
edges:
  - partsupp -> offers
  - part -> wanted -> offers -> trusted
  - supplier -> blamed -> trusted -> by_kind -> ranked -> answer
