summary: Turns the values of a column into columns.
details: Without `names`, the new columns come in the sorted order of their values.
input: DataFrame
output: DataFrame
purpose: reshape
required: [group_by, names_from, values_from]
parameters:
  group_by:
    role: column
    many: true
    minItems: 0
    type: [string, object]
    additionalProperties: { role: formula }
    minProperties: 1
    description: 'The columns that identify a row of the result. `{name: formula}` computes one.'
  names_from: { role: column, description: The column whose values become columns. }
  values_from: { role: column, description: The column that fills them. }
  agg_func:
    enum: [count, sum, mean, median, min, max, first, last, nunique]
    description: Combines the rows of one cell. Without it, a second row stops the run.
  names:
    items: { type: [string, integer], minLength: 1 }
    description: The new columns, in order. They can then be checked before a run, and any other value stops it.
example:
  files:
    in.csv: |
      shop,year,qty
      north,2025,1
      north,2024,5
      south,2025,7
      north,2025,2
  steps:
    - CSVParser: { file_path: in.csv }
    - Pivot: { group_by: shop, names_from: year, values_from: qty, agg_func: sum }
  prints: |
    shop,2024,2025
    north,5,3
    south,,7
