summary: Gives one row per group. agg_func count gives a column named count.
details: Groups come out sorted by key, and a blank key is a group. With an empty `group_by`, the whole table is one.
input: DataFrame
output: DataFrame
purpose: reshape
required: [group_by]
one_of: [[agg_func, aggregates]]
parameters:
  group_by:
    role: column
    many: true
    minItems: 0
    type: [string, object]
    additionalProperties: { role: formula }
    minProperties: 1
    description: 'The key columns. `{name: formula}` computes one.'
  agg_func:
    enum: [count, sum, mean, avg, median, min, max, std, var, first, last, nunique]
    description: '`count` counts rows; the others apply to `columns`, each under its own name.'
  columns: { role: column, many: true, description: What `agg_func` applies to; otherwise every other numeric column. }
  aggregates:
    additionalProperties: { role: aggregate }
    minProperties: 1
    description: New column to formula, such as sum(price * qty) or count_distinct(customer). It may use those before it.
example:
  files:
    in.csv: |
      shop,price,qty
      south,4,1
      north,2,3
      north,5,1
  steps:
    - CSVParser: { file_path: in.csv }
    - Aggregator:
        group_by: shop
        aggregates: { orders: count(), revenue: sum(price * qty) }
  prints: |
    shop,orders,revenue
    north,2,11
    south,1,4
