SELECT cntrycode, count(*) AS numcust, sum(c_acctbal) AS totacctbal
FROM (
  SELECT c_custkey, c_acctbal, left(c_phone, 2) AS cntrycode
  FROM 'customer.parquet'
  WHERE left(c_phone, 2) IN ('13', '17', '18', '23', '29', '30', '31') AND c_acctbal > 0
  QUALIFY c_acctbal > avg(c_acctbal) OVER ()
)
ANTI JOIN 'orders.parquet' ON c_custkey = o_custkey
GROUP BY ALL
ORDER BY cntrycode
