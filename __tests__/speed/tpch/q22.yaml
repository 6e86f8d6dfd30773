description: Customers of seven countries who have a high balance and no order.
nodes:
  - { id: customer, type: ParquetParser, params: { file_path: customer.parquet } }
  - { id: orders, type: ParquetParser, params: { file_path: orders.parquet } }
  - id: coded
    type: ColumnCalculator
    params:
      columns:
        cntrycode: left(c_phone, 2)
  - id: in_credit
    type: DataFilter
    params: { condition: "cntrycode in ['13', '17', '18', '23', '29', '30', '31'] and c_acctbal > 0" }
  - { id: wealthy, type: DataFilter, params: { condition: c_acctbal > mean(c_acctbal) } }
  - { id: idle, type: DataFrameJoin, params: { how: anti, left_on: c_custkey, right_on: o_custkey } }
  - id: by_country
    type: Aggregator
    params:
      group_by: cntrycode
      aggregates:
        numcust: count()
        totacctbal: sum(c_acctbal)
  - { id: answer, type: ParquetExporter, params: { output_path: answer.parquet } }
edges:
  - customer -> coded -> in_credit -> wealthy -> idle
  - orders -> idle -> by_country -> answer
