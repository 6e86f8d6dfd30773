summary: A small table written in the plan, such as a lookup.
output: DataFrame
purpose: read
required: [names, rows]
parameters:
  names: { items: { type: string, minLength: 1 }, minItems: 1, uniqueItems: true, description: The columns' names. }
  rows:
    items: { items: { type: [string, number, boolean, 'null'] } }
    description: A list of values for each row.
example:
  steps:
    - InlineTable: { names: [code, rate], rows: [[EUR, 1.0], [GBP, 1.17]] }
  prints: |
    code,rate
    EUR,1.0
    GBP,1.17
