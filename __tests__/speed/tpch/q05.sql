SELECT n_name, sum(l_extendedprice * (1 - l_discount)) AS revenue
FROM 'lineitem.parquet'
JOIN 'orders.parquet' ON l_orderkey = o_orderkey
JOIN 'customer.parquet' ON o_custkey = c_custkey
JOIN 'supplier.parquet' ON l_suppkey = s_suppkey AND c_nationkey = s_nationkey
JOIN 'nation.parquet' ON c_nationkey = n_nationkey
JOIN 'region.parquet' ON n_regionkey = r_regionkey
WHERE r_name = 'ASIA' AND o_orderdate >= DATE '1994-01-01' AND o_orderdate < DATE '1995-01-01'
GROUP BY ALL
ORDER BY revenue DESC
