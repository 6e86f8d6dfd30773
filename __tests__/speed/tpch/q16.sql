SELECT p_brand, p_type, p_size, count(DISTINCT ps_suppkey) AS supplier_cnt
FROM 'partsupp.parquet'
JOIN 'part.parquet' ON ps_partkey = p_partkey
ANTI JOIN (SELECT * FROM 'supplier.parquet' WHERE s_comment LIKE '%Customer%Complaints%') ON ps_suppkey = s_suppkey
WHERE p_brand <> 'Brand#45' AND NOT p_type LIKE 'MEDIUM POLISHED%' AND p_size IN (3, 9, 14, 19, 23, 36, 45, 49)
GROUP BY ALL
ORDER BY supplier_cnt DESC, p_brand, p_type, p_size
