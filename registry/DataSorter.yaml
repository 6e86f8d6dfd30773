summary: Sorts rows.
details: Ties keep their order and blanks go last. Text that is really dates or amounts is refused, since it would sort wrongly.
input: DataFrame
output: DataFrame
purpose: rows
required: [by]
usual: [ascending]
parameters:
  by:
    role: column
    many: true
    type: [string, object]
    additionalProperties: { role: formula }
    minProperties: 1
    description: 'The columns or formulas to sort by.'
  ascending: { type: boolean, many: true, default: true, description: 'One for all columns, or one for each.' }
  as_text: { type: boolean, default: false, description: 'Sorts text letter by letter, whatever it looks like.' }
  order:
    additionalProperties: { items: { type: [string, number, boolean] }, minItems: 1, uniqueItems: true }
    description: 'For a key of `by`, its values from least to greatest, as in `{size: [S, M, L]}`. Any other value stops the run.'
example:
  files:
    staff.csv: |
      name,dept,salary
      Ann,ops,52000
      Bo,,31000
      Cy,dev,47000
  steps:
    - CSVParser: { file_path: staff.csv }
    - DataSorter: { by: salary, ascending: false }
  prints: |
    name,dept,salary
    Ann,ops,52000
    Cy,dev,47000
    Bo,,31000
