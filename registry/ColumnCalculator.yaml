summary: Computes columns by formulas, and drops none.
details: >-
  Aggregate and window functions keep to `group_by` and go by `order_by`; the rows stay in their order.
input: DataFrame
output: DataFrame
purpose: columns
required: [columns]
parameters:
  columns:
    additionalProperties: { role: formula }
    minProperties: 1
    description: Column to formula. Each may use the columns made before it.
  group_by:
    role: column
    many: true
    type: [string, object]
    additionalProperties: { role: formula }
    minProperties: 1
    description: 'The groups of aggregate and window functions, as columns or formulas.'
  order_by:
    role: column
    many: true
    type: [string, object]
    additionalProperties: { role: formula }
    minProperties: 1
    description: 'The columns or formulas that window functions go by; otherwise the order of the rows.'
  ascending: { type: boolean, many: true, default: true, description: 'One for all of `order_by`, or one for each.' }
example:
  files:
    in.csv: |
      shop,day,qty
      north,2,5
      south,1,2
      north,1,1
  steps:
    - CSVParser: { file_path: in.csv }
    - ColumnCalculator:
        columns: { so_far: running_sum(qty), size: "if(qty > 2, 'big', 'small')" }
        group_by: shop
        order_by: day
  prints: |
    shop,day,qty,so_far,size
    north,2,5,6,big
    south,1,2,2,small
    north,1,1,1,small
