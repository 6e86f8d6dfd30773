# The functions of the expression language. Each group's Python is templates/support/functions/GROUP.py, as fn_NAME.
#
# A line is `name(parameters) -> result: [what it does, an example, the example's result]`. A parameter is `name: type`,
# with `?` when optional, `...` when repeated, and `=` before the type when it must be written out. The result is a type,
# or `first` (that of the first argument), `common` (the one that holds all arguments), `branches`, `total`, `list` or `item`.
# Examples of aggregate and window functions are about a table whose column x holds 10, 30, blank and 30.

conditional:
  'if(condition: any, then: any, more...: any) -> branches':
    [
      'Conditions and results in turn, then what stands otherwise (else blank).',
      "if(2 > 5, 'high', 2 > 1, 'mid', 'low')",
      mid,
    ]
  'coalesce(values...: any) -> common': [The first value that is not blank., 'coalesce(null, 7)', '7']
  'is_blank(value: any) -> bool': [Whether the value is blank or empty text., "is_blank('')", 'true']
  'not_blank(value: any) -> bool': [The opposite., not_blank(0), 'true']
  'blank_if(value: any, unwanted: any) -> first': [Blank where the value equals the other., "blank_if('-', '-')", '']
  'or_blank(value: any) -> first':
    [Blank where working the value out would stop the run., "or_blank(to_int('n.a.'))", '']
  'between(value: any, low: any, high: any) -> bool':
    ['Whether the value is in the range, ends included.', 'between(5, 1, 5)', 'true']
  'least(values...: any) -> common': [The smallest of the values., 'least(4, null, 2)', '2']
  'greatest(values...: any) -> common': [The largest of the values., 'greatest(4, 2.5)', '4.0']
  'to_int(value: any) -> int': [Casts to a whole number., "to_int('007')", '7']
  'to_float(value: any) -> float': [Casts to a float., "to_float('1,200.5')", '1200.5']
  'to_decimal(value: any, places: =int) -> decimal': [Casts to an exact decimal., "to_decimal('0.1', 2) + 0.2", '0.30']
  'to_text(value: any) -> str': [Casts to text., to_text(12), '12']
  'to_bool(value: any) -> bool':
    ['Casts yes and no, true and false, y and n, t and f, 1 and 0.', "to_bool('Yes')", 'true']
  'to_date(value: any, format?: =text) -> date': [Casts to a date., "to_date('04/03/2025', '%d/%m/%Y')", '2025-03-04']
  'to_datetime(value: any, format?: =text) -> datetime':
    [Casts to a date with a time., "to_datetime('4 March 2025 2:30 PM')", '2025-03-04 14:30:00']

aggregate:
  'count(value?: any) -> int': ['The number of rows or, with a value, of those where it is not blank.', count(x), '3']
  'count_if(condition: bool) -> int': [The number of rows where the condition holds., count_if(x > 10), '2']
  'count_distinct(value: any) -> int': [The number of different values., count_distinct(x), '2']
  'sum(value: summable) -> total': [The sum. That of only blanks is blank., sum(x), '70']
  'mean(value: summable) -> float': [The average., mean(x * 3), '70.0']
  'median(value: number) -> float': [The middle value., median(x), '30.0']
  'percentile(value: number, percent: =int) -> float': ['The percentile, interpolated.', 'percentile(x, 25)', '20.0']
  'std(value: number) -> float': [The standard deviation of a sample., 'std(coalesce(x, 10)) > 11', 'true']
  'var(value: number) -> float': [The variance of a sample., 'var(coalesce(x, 30))', '100.0']
  'min(value: any) -> first': [The smallest value., min(x), '10']
  'max(value: any) -> first': [The largest value., max(x), '30']
  'first(value: any) -> first': [The first value that is not blank., first(x), '10']
  'last(value: any) -> first': [The last value that is not blank., last(x), '30']
  'mode(value: any) -> first': ['The commonest value; of several, the smallest.', mode(x), '30']
  'any(condition: bool) -> bool': [Whether the condition holds on some row., any(x > 20), 'true']
  'all(condition: bool) -> bool': [Whether the condition holds on every row., all(x > 5), 'false']
  'collect(value: any) -> list': ['The values as a list, in the order of the rows.', collect(x), '[10,30,30]']
