description: What a band of discounts on small quantities cost in a year.
nodes:
  - { id: lineitem, type: ParquetParser, params: { file_path: lineitem.parquet } }
  - id: discounted
    type: DataFilter
    params:
      { condition: "'1994-01-01' <= l_shipdate < '1995-01-01' and between(l_discount, 0.05, 0.07) and l_quantity < 24" }
  - id: total
    type: Aggregator
    params:
      group_by: []
      aggregates:
        revenue: sum(l_extendedprice * l_discount)
  - { id: answer, type: ParquetExporter, params: { output_path: answer.parquet } }
edges:
  - lineitem -> discounted -> total -> answer
