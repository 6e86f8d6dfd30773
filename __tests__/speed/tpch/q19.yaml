description: The revenue from three kinds of part that were flown and handed over in person.
nodes:
  - { id: lineitem, type: ParquetParser, params: { file_path: lineitem.parquet } }
  - { id: part, type: ParquetParser, params: { file_path: part.parquet } }
  - id: flown
    type: DataFilter
    params: { condition: "l_shipmode in ['AIR', 'AIR REG'] and l_shipinstruct == 'DELIVER IN PERSON'" }
  - { id: items, type: DataFrameJoin, params: { how: inner, left_on: l_partkey, right_on: p_partkey } }
  - id: wanted
    type: DataFilter
    params:
      condition: >-
        (p_brand == 'Brand#12' and p_container in ['SM CASE', 'SM BOX', 'SM PACK', 'SM PKG']
        and 1 <= l_quantity <= 11 and 1 <= p_size <= 5)
        or (p_brand == 'Brand#23' and p_container in ['MED BAG', 'MED BOX', 'MED PKG', 'MED PACK']
        and 10 <= l_quantity <= 20 and 1 <= p_size <= 10)
        or (p_brand == 'Brand#34' and p_container in ['LG CASE', 'LG BOX', 'LG PACK', 'LG PKG']
        and 20 <= l_quantity <= 30 and 1 <= p_size <= 15)
  - id: total
    type: Aggregator
    params:
      group_by: []
      aggregates:
        revenue: sum(l_extendedprice * (1 - l_discount))
  - { id: answer, type: ParquetExporter, params: { output_path: answer.parquet } }
edges:
  - lineitem -> flown -> items
  - part -> items -> wanted -> total -> answer
