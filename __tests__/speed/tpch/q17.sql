SELECT sum(l_extendedprice) / 7 AS avg_yearly
FROM (
  SELECT l_extendedprice
  FROM 'lineitem.parquet'
  JOIN 'part.parquet' ON l_partkey = p_partkey
  WHERE p_brand = 'Brand#23' AND p_container = 'MED BOX'
  QUALIFY l_quantity < 0.2 * avg(l_quantity) OVER (PARTITION BY l_partkey)
)
