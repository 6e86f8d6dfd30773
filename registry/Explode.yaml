summary: Gives a row for each item of a list, or each part of a text.
details: A row with no item stays, with a blank. A list of objects gives columns such as `items.sku`.
input: DataFrame
output: DataFrame
purpose: reshape
required: [column]
parameters:
  column: { role: column, description: 'A list from JSON, split(), range() or date_range(); or text.' }
  separator: { type: string, description: Splits text here and trims the parts. An empty one splits into characters. }
  position_column:
    { type: string, minLength: 1, description: "Adds a column of this name with each item's position, from 1." }
example:
  files:
    in.csv: |
      id,tags
      1,red; blue
      2,
  steps:
    - CSVParser: { file_path: in.csv }
    - Explode: { column: tags, separator: ';', position_column: n }
  prints: |
    id,tags,n
    1,red,1
    1,blue,2
    2,,
