description: Items that left on time and came late, by way of shipping and urgency.
nodes:
  - { id: orders, type: ParquetParser, params: { file_path: orders.parquet } }
  - { id: lineitem, type: ParquetParser, params: { file_path: lineitem.parquet } }
  - id: late
    type: DataFilter
    params:
      condition: >-
        l_shipmode in ['MAIL', 'SHIP'] and l_shipdate < l_commitdate < l_receiptdate
        and '1994-01-01' <= l_receiptdate < '1995-01-01'
  - { id: ordered, type: DataFrameJoin, params: { how: inner, left_on: o_orderkey, right_on: l_orderkey } }
  - id: by_mode
    type: Aggregator
    params:
      group_by: l_shipmode
      aggregates:
        high_line_count: count_if(o_orderpriority in ['1-URGENT', '2-HIGH'])
        low_line_count: count_if(o_orderpriority not in ['1-URGENT', '2-HIGH'])
  - { id: answer, type: ParquetExporter, params: { output_path: answer.parquet } }
edges:
  - orders -> ordered
  - lineitem -> late -> ordered -> by_mode -> answer
