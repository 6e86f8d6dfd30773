summary: Gives count, mean, std, min, quartiles and max of numeric columns.
input: DataFrame
output: DataFrame
purpose: reshape
parameters:
  columns: { role: column, many: true, description: The columns; otherwise every numeric one. }
example:
  files:
    in.csv: |
      x
      2
      4
      6
  steps:
    - CSVParser: { file_path: in.csv }
    - StatsSummary: {}
  prints: |
    statistic,x
    count,3.0
    mean,4.0
    std,2.0
    min,2.0
    25%,3.0
    50%,4.0
    75%,5.0
    max,6.0
