SELECT o_orderpriority, count(*) AS order_count
FROM 'orders.parquet'
SEMI JOIN (SELECT * FROM 'lineitem.parquet' WHERE l_commitdate < l_receiptdate) ON o_orderkey = l_orderkey
WHERE o_orderdate >= DATE '1993-07-01' AND o_orderdate < DATE '1993-10-01'
GROUP BY ALL
ORDER BY o_orderpriority
