summary: Makes a column of whole numbers or dates, ends included.
output: DataFrame
purpose: read
required: [column, start, end]
parameters:
  column: { type: string, minLength: 1, description: The column's name. }
  start: { type: [integer, string], dynamic: true, description: A whole number or an ISO date. }
  end: { type: [integer, string], dynamic: true, description: The last value at most. }
  step: { type: integer, default: 1, description: The distance between values. }
  unit:
    {
      enum: [minute, hour, day, week, month, quarter, year],
      default: day,
      description: The unit of the step for dates.,
    }
example:
  steps:
    - RangeGenerator: { column: month, start: '2025-01-01', end: '2025-03-15', unit: month }
  prints: |
    month
    2025-01-01
    2025-02-01
    2025-03-01
