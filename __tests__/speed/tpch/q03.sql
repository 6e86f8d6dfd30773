SELECT l_orderkey, o_orderdate, o_shippriority, sum(l_extendedprice * (1 - l_discount)) AS revenue
FROM 'lineitem.parquet'
JOIN 'orders.parquet' ON l_orderkey = o_orderkey
JOIN 'customer.parquet' ON o_custkey = c_custkey
WHERE c_mktsegment = 'BUILDING' AND o_orderdate < DATE '1995-03-15' AND l_shipdate > DATE '1995-03-15'
GROUP BY ALL
ORDER BY revenue DESC, o_orderdate
LIMIT 10
