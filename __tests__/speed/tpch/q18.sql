SELECT c_name, c_custkey, o_orderkey, o_orderdate, o_totalprice, quantity
FROM (SELECT l_orderkey, sum(l_quantity) AS quantity FROM 'lineitem.parquet' GROUP BY ALL HAVING quantity > 300)
JOIN 'orders.parquet' ON l_orderkey = o_orderkey
JOIN 'customer.parquet' ON o_custkey = c_custkey
ORDER BY o_totalprice DESC, o_orderdate
LIMIT 100
