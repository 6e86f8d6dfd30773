summary: Joins two tables; the first input is the left.
details: Blank keys match nothing. Rows keep the order of the left table, or of the right one in a right join.
input: { type: DataFrame, min: 2, max: 2 }
output: DataFrame
purpose: combine
required: [how]
parameters:
  on: { role: column, many: true, description: 'The key, where both tables call it the same.' }
  how:
    enum: [inner, left, right, outer, full, semi, anti, cross]
    description: semi and anti keep the left rows with and without a match; cross pairs all rows and takes no key.
  left_on: { role: column, many: true, description: The key in the left table. The result has it under this name. }
  right_on: { role: column, many: true, description: The key in the right table. }
  condition:
    role: condition
    description: A test over the joined row, alone or with keys, such as low <= amount and amount < high.
  as_of:
    role: condition
    description: One comparison, such as day >= valid_from. A left row matches only the nearest right row for which it holds.
  relationship:
    enum: [one_to_one, one_to_many, many_to_one, many_to_many]
    description: Checked when given. Without it, a many-to-many match stops the run, and so does a tie in `as_of`.
  suffix: { type: string, minLength: 1, default: _right, description: Added to a right column whose name the left has. }
example:
  files:
    orders.csv: |
      order,customer
      1,7
      2,9
    customers.csv: |
      id,city
      7,Oslo
  steps:
    - - [CSVParser: { file_path: orders.csv }]
      - [CSVParser: { file_path: customers.csv }]
    - DataFrameJoin: { how: left, left_on: customer, right_on: id }
  prints: |
    order,customer,city
    1,7,Oslo
    2,9,
