WITH by_supplier AS (
  SELECT l_suppkey, sum(l_extendedprice * (1 - l_discount)) AS total_revenue
  FROM 'lineitem.parquet'
  WHERE l_shipdate >= DATE '1996-01-01' AND l_shipdate < DATE '1996-04-01'
  GROUP BY ALL
)
SELECT s_suppkey, s_name, s_address, s_phone, total_revenue
FROM 'supplier.parquet'
JOIN by_supplier ON s_suppkey = l_suppkey
WHERE total_revenue = (SELECT max(total_revenue) FROM by_supplier)
ORDER BY s_suppkey
