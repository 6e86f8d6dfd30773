# The functions of the expression language. Each group's Python is templates/support/functions/GROUP.py, as fn_NAME.
#
# A line is `name(parameters) -> result: [what it does, an example, the example's result]`. A parameter is `name: type`,
# with `?` when optional, `...` when repeated, and `=` before the type when it must be written out. The result is a type,
# or a rule of src/validate/columns/expression-types.ts, such as `first` (the type of the first argument).
# Examples of aggregate and window functions are about a table whose column x holds 10, 30, blank and 30.

conditional:
  'if(condition: any, then: any, more?...: any) -> branches':
    [
      'Conditions and results in turn, then what stands otherwise (else blank).',
      "if(2 > 5, 'high', 2 > 1, 'mid', 'low')",
      mid,
    ]
  'coalesce(values...: any) -> common': [The first value that is not blank., 'coalesce(null, 7)', '7']
  'recode(value: any, old: any, new...: any) -> recoded':
    [
      'Old and new values in turn, then what stands otherwise (else the value itself).',
      "recode('b', 'a', 1, 'b', 2, 0)",
      '2',
    ]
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
  'product(value: number) -> float': [The values multiplied together., product(x), '9000.0']
  'mean(value: summable) -> float': [The average., mean(x * 3), '70.0']
  'median(value: number) -> float': [The middle value., median(x), '30.0']
  'percentile(value: number, percent: =number) -> float':
    ['The percentile, from 0 to 100, interpolated.', 'percentile(x, 25)', '20.0']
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

text:
  'upper(value: text) -> str': [In capitals., "upper('köln')", KÖLN]
  'lower(value: text) -> str': [In small letters., "lower('NA')", na]
  'title(value: text) -> str': [Each word with a capital., "title('ann LEE')", Ann Lee]
  'trim(value: text, characters?: =text) -> str':
    ['Without spaces, or these characters, at its ends.', "trim('-a-', '-')", a]
  'squish(value: text) -> str': ['Trimmed, with each run of white space as one space.', "squish(' a   b ')", a b]
  'unaccent(value: text) -> str': [Without accents., "unaccent('Crème')", Creme]
  'reverse(value: text) -> str': [Backwards., "reverse('abc')", cba]
  'length(value: text) -> int': [The number of characters., "length('Köln')", '4']
  'concat(values...: any) -> str': ['The values as one text, passing over blanks.', "concat('Q', 3, null)", Q3]
  'contains(value: text, part: text) -> bool': [Whether the part is in it., "contains('a.b', '.')", 'true']
  'starts_with(value: text, part: text) -> bool': [Whether it starts so., "starts_with('02134', '02')", 'true']
  'ends_with(value: text, part: text) -> bool': [Whether it ends so., "ends_with('a.csv', '.txt')", 'false']
  'matches(value: text, pattern: pattern) -> bool':
    [Whether the pattern is found in it., "matches('AB12', '(?i)^ab\\d+$')", 'true']
  'position(value: text, part: text) -> int':
    ['Where the part first starts, from 1; else blank.', "position('größe', 'e')", '5']
  'substring(value: text, start: int, length?: int) -> str':
    ['From a position, counted from 1 or back from -1.', "substring('abcde', 2, 3)", bcd]
  'left(value: text, length: int) -> str':
    ['The first characters; if negative, all but the last.', "left('abcde', 2)", ab]
  'right(value: text, length: int) -> str':
    ['The last characters; if negative, all but the first.', "right('abcde', 2)", de]
  'pad_left(value: text, width: =int, fill: =text) -> str': [Filled up at the start., "pad_left(7, 3, '0')", '007']
  'pad_right(value: text, width: =int, fill: =text) -> str': [Filled up at the end., "pad_right('a', 3, '.')", a..]
  'replace(value: text, old: text, new: text) -> str':
    [With each old part replaced., "replace('a.b.c', '.', '$')", a$b$c]
  'regex_replace(value: text, pattern: =pattern, new: =text) -> str':
    [
      'With each match replaced; ${1}, $1 or \1 is the first group, and $$ a dollar sign.',
      "regex_replace('Lee, Ann', '(\\w+), (\\w+)', '${2} ${1}')",
      Ann Lee,
    ]
  'extract(value: text, pattern: =pattern, group?: =int) -> str':
    ["The pattern's first group, or the whole match if it has none.", "extract('no. 42b', '(\\d+)[a-z]')", '42']
  'regex_escape(value: text) -> str': [A pattern that matches just this text., "regex_escape('a.b')", 'a\.b']
  'count_matches(value: text, pattern: =pattern) -> int':
    [How often the pattern is found., "count_matches('banana', 'an')", '2']
  'split_part(value: text, separator: =text, number: int) -> str':
    ['A part, counted from 1 or back from -1.', "split_part('a-b-c', '-', -1)", c]
  'edit_distance(value: text, other: text) -> int':
    ['The fewest letters to add, drop or change.', "edit_distance('Bycycle', 'Bicycle')", '1']

number:
  'round(value: number, places?: =int) -> first': ['Rounded, with halves away from zero.', 'round(2.675, 2)', '2.68']
  'round_even(value: number, places?: =int) -> first':
    ['Rounded, with halves to the even digit.', round_even(2.5), '2.0']
  'floor(value: number) -> int': [The whole number at or below., floor(-1.5), '-2']
  'ceil(value: number) -> int': [The whole number at or above., ceil(1.2), '2']
  'abs(value: number) -> first': [Without its sign., abs(-3), '3']
  'sign(value: number) -> int': ['-1, 0 or 1.', sign(-0.5), '-1']
  'sqrt(value: number) -> float': [The square root., sqrt(9), '3.0']
  'ln(value: number) -> float': [The natural logarithm., ln(1), '0.0']
  'log10(value: number) -> float': [The logarithm to base 10., log10(100), '2.0']
  'sin(radians: number) -> float': [The sine., sin(0), '0.0']
  'cos(radians: number) -> float': [The cosine., cos(0), '1.0']
  'acos(value: number) -> float': ['The arc cosine, in radians.', acos(1), '0.0']
  'exp(value: number) -> float': [e to that power., exp(0), '1.0']
  'parse_number(value: any, mark?: =.|,) -> float':
    [
      'The number in an amount with a currency or percent sign. Brackets make it negative.',
      "parse_number('($1,200.50)')",
      '-1200.5',
    ]

date:
  'year(value: date) -> int': [The year., "year('2025-03-04')", '2025']
  'quarter(value: date) -> int': [1 to 4., "quarter('2025-04-01')", '2']
  'month(value: date) -> int': [1 to 12., "month('4 March 2025')", '3']
  'week(value: date) -> int': ['The ISO week, 1 to 53.', "week('2024-12-30')", '1']
  'day(value: date) -> int': [The day of the month., "day('2025-03-04')", '4']
  'weekday(value: date) -> int': [1 for Monday to 7 for Sunday., "weekday('2025-03-04')", '2']
  'day_of_year(value: date) -> int': [1 to 366., "day_of_year('2025-02-01')", '32']
  'hour(value: date) -> int': [0 to 23. A time with a zone is in UTC., "hour('2025-03-04T10:00:00+02:00')", '8']
  'minute(value: date) -> int': [0 to 59., "minute('2025-03-04 10:15')", '15']
  'second(value: date) -> int': [0 to 59., "second('2025-03-04 10:15:30')", '30']
  'date(value: date) -> date': [The day without the time., "date('2025-03-04 10:15')", '2025-03-04']
  'make_date(year: int, month: int, day: int) -> date': [A date from its parts., 'make_date(2024, 2, 29)', '2024-02-29']
  'format_date(value: date, format: =text) -> str':
    [
      'As text. %d, %m and %Y are digits, %-d has no zero, %B and %A are names.',
      "format_date('2025-03-04', '%A %-d %B')",
      Tuesday 4 March,
    ]
  'date_add(value: date, amount: int, unit: =second|minute|hour|day|week|month|quarter|year) -> moved':
    ['Later or, if negative, earlier.', "date_add('2025-01-31', 1, 'month')", '2025-02-28']
  'date_diff(start: date, end: date, unit: =second|minute|hour|day|week|month|quarter|year) -> int':
    [The whole units from start to end., "date_diff('2000-06-15', '2025-06-14', 'year')", '24']
  'date_trunc(value: date, unit: =second|minute|hour|day|week|month|quarter|year) -> truncated':
    [The start of its period. Weeks start on Monday., "date_trunc('2025-03-06', 'week')", '2025-03-03']
  'month_end(value: date) -> date': [The last day of its month., "month_end('2024-02-10')", '2024-02-29']
  'workdays(start: date, end: date) -> int':
    ['Mondays to Fridays from start up to, not including, end.', "workdays('2025-03-07', '2025-03-11')", '2']
  'local_time(value: date, zone: =text) -> datetime':
    [
      A time in UTC as the clocks of a zone show it.,
      "local_time('2025-07-01T12:00:00Z', 'Europe/Berlin')",
      '2025-07-01 14:00:00',
    ]
  'utc_time(value: date, zone: =text) -> datetime':
    [
      'A time on the clocks of a zone, in UTC. One that they skip or show twice stops the run.',
      "utc_time('2025-07-01 14:00', 'Europe/Berlin')",
      '2025-07-01 12:00:00',
    ]

lists:
  'split(value: text, separator: =text) -> texts': [The parts of a text., "split('a-b', '-')", '["a","b"]']
  'extract_all(value: text, pattern: =pattern) -> texts':
    [Every match of the pattern., "extract_all('1 and 22', '\\d+')", '["1","22"]']
  'range(start: int, end: int, step?: =int) -> ints': ['Whole numbers, ends included.', 'range(1, 5, 2)', '[1,3,5]']
  'date_range(start: date, end: date, unit?: =minute|hour|day|week|month|quarter|year, step?: =int) -> dates':
    [
      'Dates, ends included; by day unless told otherwise.',
      "date_range('2025-02-28', '2025-03-01')",
      '["2025-02-28","2025-03-01"]',
    ]
  'list_length(value: list) -> int': [The number of items., 'list_length(range(1, 3))', '3']
  'list_item(value: list, number: int) -> item':
    ['An item, counted from 1 or back from -1.', 'list_item(range(4, 6), 2)', '5']
  'list_slice(value: list, start: int, length?: int) -> first':
    ['The items from a position, counted from 1 or back from -1.', 'list_slice(range(4, 7), 2, 2)', '[5,6]']
  'list_join(value: list, separator: =text) -> str': [The items as one text., "list_join(range(1, 3), '+')", 1+2+3]
  'list_contains(value: list, item: any) -> bool':
    [Whether it has the item., "list_contains(split('a b', ' '), 'b')", 'true']
  'list_sort(value: list) -> first': [Sorted., "list_sort(split('cab', ''))", '["a","b","c"]']
  'list_unique(value: list) -> first': [Without repeats., "list_unique(split('aba', ''))", '["a","b"]']

window:
  'row_number() -> int': ["The row's place in its group, from 1.", row_number(), 1 2 3 4]
  'rank(value: any, order?: =asc|desc) -> int': [Ties share the lowest of their places., "rank(x, 'desc')", 3 1 blank 1]
  'dense_rank(value: any, order?: =asc|desc) -> int':
    ['Ties share a place, and none is skipped.', "dense_rank(x, 'desc')", 2 1 blank 1]
  'max_rank(value: any, order?: =asc|desc) -> int': [Ties share the highest of their places., max_rank(x), 1 3 blank 3]
  'lag(value: any, rows?: =int) -> first': [The value of an earlier row., lag(x), blank 10 30 blank]
  'lead(value: any, rows?: =int) -> first': [The value of a later row., 'lead(x, 2)', blank 30 blank blank]
  'fill_down(value: any) -> first': ['The value, or the last one before it.', fill_down(x), 10 30 30 30]
  'fill_up(value: any) -> first': ['The value, or the next one after it.', 'fill_up(blank_if(x, 10))', 30 30 30 30]
  'running_sum(value: summable) -> total': [The sum so far., running_sum(x), 10 40 40 70]
  'running_mean(value: summable) -> float': [The average so far., running_mean(x * 3), 30.0 60.0 60.0 70.0]
  'running_min(value: any) -> first': [The smallest value so far., running_min(x), 10 10 10 10]
  'running_max(value: any) -> first': [The largest value so far., running_max(x), 10 30 30 30]
  'rolling_sum(value: summable, rows: =int) -> total':
    ['The sum of the last rows, this one included, or of as many as there are.', 'rolling_sum(x, 2)', 10 40 30 30]
  'rolling_mean(value: summable, rows: =int) -> float': [Their average., 'rolling_mean(x, 2)', 10.0 20.0 30.0 30.0]
  'rolling_min(value: number, rows: =int) -> first': [Their smallest value., 'rolling_min(x, 2)', 10 10 30 30]
  'rolling_max(value: number, rows: =int) -> first': [Their largest value., 'rolling_max(x, 2)', 10 30 30 30]
