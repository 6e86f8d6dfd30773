SELECT c_custkey, c_name, sum(l_extendedprice * (1 - l_discount)) AS revenue, c_acctbal, n_name, c_address, c_phone, c_comment
FROM 'lineitem.parquet'
JOIN 'orders.parquet' ON l_orderkey = o_orderkey
JOIN 'customer.parquet' ON o_custkey = c_custkey
JOIN 'nation.parquet' ON c_nationkey = n_nationkey
WHERE l_returnflag = 'R' AND o_orderdate >= DATE '1993-10-01' AND o_orderdate < DATE '1994-01-01'
GROUP BY ALL
ORDER BY revenue DESC
LIMIT 20
