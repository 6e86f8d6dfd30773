summary: Removes repeated rows, or keeps the first or latest row per key.
input: DataFrame
output: DataFrame
purpose: rows
parameters:
  subset: { role: column, many: true, description: The key; otherwise the whole row. }
  keep: { enum: [first, last, none], default: first, description: Which of the rows with one key stays. }
  order_by: { role: column, many: true, description: What first and last go by; otherwise the order of the rows. }
example:
  files:
    in.csv: |
      id,seen,status
      1,2025-02-01,paid
      1,2025-01-05,open
      2,2025-01-09,open
  steps:
    - CSVParser: { file_path: in.csv }
    - DataDeduplicator: { subset: id, keep: last, order_by: seen }
  prints: |
    id,seen,status
    1,2025-02-01,paid
    2,2025-01-09,open
