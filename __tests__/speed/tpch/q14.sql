SELECT 100 * sum(l_extendedprice * (1 - l_discount)) FILTER (WHERE p_type LIKE 'PROMO%')
  / sum(l_extendedprice * (1 - l_discount)) AS promo_revenue
FROM 'lineitem.parquet'
JOIN 'part.parquet' ON l_partkey = p_partkey
WHERE l_shipdate >= DATE '1995-09-01' AND l_shipdate < DATE '1995-10-01'
