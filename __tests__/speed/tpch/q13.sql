SELECT c_count, count(*) AS custdist
FROM (
  SELECT c_custkey, count(o_orderkey) AS c_count
  FROM 'customer.parquet'
  LEFT JOIN 'orders.parquet' ON c_custkey = o_custkey AND o_comment NOT LIKE '%special%requests%'
  GROUP BY ALL
)
GROUP BY ALL
ORDER BY custdist DESC, c_count DESC
