SELECT n_name, year(o_orderdate) AS o_year,
  sum(l_extendedprice * (1 - l_discount) - ps_supplycost * l_quantity) AS sum_profit
FROM 'lineitem.parquet'
JOIN 'partsupp.parquet' ON l_partkey = ps_partkey AND l_suppkey = ps_suppkey
JOIN 'part.parquet' ON l_partkey = p_partkey
JOIN 'supplier.parquet' ON l_suppkey = s_suppkey
JOIN 'nation.parquet' ON s_nationkey = n_nationkey
JOIN 'orders.parquet' ON l_orderkey = o_orderkey
WHERE contains(p_name, 'green')
GROUP BY ALL
ORDER BY n_name, o_year DESC
