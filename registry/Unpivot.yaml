summary: Turns columns into rows of name and value.
details: Columns of different types give a column of text.
input: DataFrame
output: DataFrame
purpose: reshape
one_of: [[keep, columns, measures]]
parameters:
  keep: { role: column, many: true, minItems: 0, description: The columns that stay; all others become rows. }
  columns: { role: column, many: true, description: The columns that become rows; all others stay. }
  measures:
    additionalProperties: { role: column, many: true }
    minProperties: 1
    description: 'Several columns of values at once, each with the columns that become its rows: `{ qty: [qty_jan, qty_feb], cost: [cost_jan, cost_feb] }`. All others stay.'
  names:
    {
      type: [string, number],
      many: true,
      description: "With `measures`, what each row is called, such as `[jan, feb]`; otherwise the first measure's columns.",
    }
  names_to: { type: string, minLength: 1, default: name, description: The column for the old columns' names. }
  values_to: { type: string, minLength: 1, default: value, description: The column for their values. }
example:
  files:
    in.csv: |
      shop,jan,feb
      north,1,2
      south,3,
  steps:
    - CSVParser: { file_path: in.csv }
    - Unpivot: { keep: shop, names_to: month, values_to: qty }
  prints: |
    shop,month,qty
    north,jan,1
    north,feb,2
    south,jan,3
    south,feb,
