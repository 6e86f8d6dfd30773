description: Prices and quantities of shipped items, by flag and status.
nodes:
  - { id: lineitem, type: ParquetParser, params: { file_path: lineitem.parquet } }
  - { id: shipped, type: DataFilter, params: { condition: "l_shipdate <= '1998-09-02'" } }
  - id: summary
    type: Aggregator
    params:
      group_by: [l_returnflag, l_linestatus]
      aggregates:
        sum_qty: sum(l_quantity)
        sum_base_price: sum(l_extendedprice)
        sum_disc_price: sum(l_extendedprice * (1 - l_discount))
        sum_charge: sum(l_extendedprice * (1 - l_discount) * (1 + l_tax))
        avg_qty: mean(l_quantity)
        avg_price: mean(l_extendedprice)
        avg_disc: mean(l_discount)
        count_order: count()
  - { id: answer, type: ParquetExporter, params: { output_path: answer.parquet } }
edges:
  - lineitem -> shipped -> summary -> answer
