import { isFirmFloat, isVague, type Typed, UNKNOWN } from '../../plan/shape.js';
import type { Operation } from '../../relations/scalar.js';
import { finite, quotient, unwrapped } from '../arithmetic.js';
import { toFloat } from '../casts.js';
import { type Entries, type Entry, invalid } from '../entry.js';
import { asNumber, asSummable } from '../operands.js';
import {
  bare,
  BOOL,
  call,
  constantOf,
  FLOAT,
  INT,
  is,
  keptIf,
  literal,
  onBoth,
  type Scope,
  type Value,
  whole,
  WIDE,
} from '../value.js';

const over = (operation: Operation, type: Typed, ...args: Value[]): Value =>
  call({ ...operation, scope: 'aggregate' }, type, ...args);

export const rowCount = (): Value =>
  over({ name: 'count', polars: 'pl.len().cast(pl.Int64)', spark: 'count(*)$over' }, INT);
const countOf = (value: Value): Value =>
  over({ name: 'count', polars: '$0.count().cast(pl.Int64)', spark: 'count($0)$over', isBlind: true }, INT, value);

/** On Spark a sum of whole numbers is blank where it overflows, for its check to find. One of decimals stops the run. */
export const summing = ({ type }: Typed): string => (type === 'decimal' ? 'sum' : 'try_sum');

export const EXACT_MEAN: Operation = onBoth('@functions.sums.exact_mean($0, $1, #2)');

/** Each group's sum, with the same digits whatever the order of the rows. That of only blanks is blank. */
function sum(scope: Scope, given: Value): Value {
  const number = asSummable(given, scope, true);
  const type = bare(number.type);
  const operation = isFirmFloat(number.type)
    ? { polars: '@functions.sums.float_sum($0)', spark: '@functions.sums.float_sum($0, $over)' }
    : type.isLoose
      ? {
          polars: '@functions.sums.number_sum($0)',
          spark: '@functions.sums.float_sum($0, $over, may_be_exact=True)',
          takesColumn: true,
        }
      : { polars: '@functions.sums.total($0)', spark: `${summing(type)}($0)$over` };
  const total = over({ ...operation, name: 'sum' }, type, number);
  if (type.type === 'decimal') return total;
  if (isFirmFloat(number.type)) return finite(total, total);
  const checked = unwrapped(total, over({ polars: '$0.sum()', spark: 'sum($0)$over' }, FLOAT, toFloat(number)));
  // The sum of a value of unknown type may be a decimal.
  return { ...checked, shadow: undefined, type: isVague(given.type) ? UNKNOWN : type };
}

/** Rounded once, at the end, so that the mean of equal values is that value. */
function mean(_: Scope, number: Value): Value {
  const { type, places = 0, isLoose } = number.type;
  if (isFirmFloat(number.type))
    return over(
      { polars: '@functions.sums.float_sum($0, mean=True)', spark: '@functions.sums.float_mean($0, $over)' },
      FLOAT,
      number,
    );
  if (isLoose) {
    const spark = '@functions.sums.number_mean($0, #1, $over)';
    return over(
      { polars: '@functions.sums.number_mean($0, #1)', spark, takesColumn: true },
      FLOAT,
      number,
      whole(places),
    );
  }
  const wide = { polars: `${WIDE.polars}.sum()`, spark: `sum(${WIDE.spark})$over` };
  const total = over(type === 'int' ? wide : { polars: '$0.sum()', spark: 'sum($0)$over' }, bare(number.type), number);
  return call(EXACT_MEAN, FLOAT, total, countOf(number), whole(places));
}

/** A mean from a sum and a count that may be 0. */
export const averaged = (total: Value, count: Value): Value => quotient(total, keptIf(is(count, '>', whole(0)), count));

function ofFloats(operation: Operation, about: string, ...example: Entry['example']): Entry {
  const lower = (scope: Scope, value: Value): Value =>
    over(operation, FLOAT, toFloat(asNumber(value, scope, { isLenient: true })));
  return { takes: 'value: any', about, example, lower };
}

/** Functions that give one value for a group. They pass over blanks. */
export const aggregate: Entries = {
  count: {
    takes: 'value?: any',
    about: 'The number of rows or, with a value, of those where it is not blank.',
    example: ['count(x)', '3'],
    lower: (_, value?: Value) => (value ? countOf(value) : rowCount()),
  },
  count_if: {
    takes: 'condition: bool',
    about: 'The number of rows where the condition holds.',
    example: ['count_if(x > 10)', '2'],
    gives: INT,
    polars: '$0.sum().cast(pl.Int64)',
    spark: 'count_if($0)$over',
  },
  count_distinct: {
    takes: 'value: any',
    about: 'The number of different values.',
    example: ['count_distinct(x)', '2'],
    gives: INT,
    polars: '$0.n_unique().cast(pl.Int64) - $0.is_null().any().cast(pl.Int64)',
    spark: '@functions.sums.distinct_count($0, $over)',
  },
  sum: { takes: 'value: any', about: 'The sum. That of only blanks is blank.', example: ['sum(x)', '70'], lower: sum },
  product: {
    takes: 'value: number',
    about: 'The values multiplied together.',
    example: ['product(x)', '9000.0'],
    lower: (_, number) => {
      // A running product takes each group in the order of its rows, by one thread.
      const result = over(
        {
          polars: '$0.drop_nulls().cum_prod().last()',
          spark:
            'aggregate(@functions.sums.listed_in_order($0, $turn, $over), double(NULL), (soFar, factor) -> coalesce(soFar, 1D) * factor)',
          isOrdered: true,
        },
        FLOAT,
        toFloat(number),
      );
      return finite(result, result);
    },
  },
  mean: { takes: 'value: summable', about: 'The average.', example: ['mean(x * 3)', '70.0'], lower: mean },
  median: ofFloats(
    { polars: '$0.median()', spark: '@functions.sums.interpolated($0, 0.5, $over)' },
    'The middle value.',
    'median(x)',
    '30.0',
  ),
  percentile: {
    takes: 'value: number, percent: =number',
    about: 'The percentile, from 0 to 100, interpolated.',
    example: ['percentile(x, 25)', '20.0'],
    lower: (scope, number, given) => {
      const percent = Number(constantOf(given));
      if (percent < 0 || percent > 100)
        return invalid(scope, given, `needs a percentile from 0 to 100, not ${percent}`);
      const share = literal(String(Number((percent / 100).toFixed(15))), FLOAT);
      return over(
        { polars: '$0.quantile(#1, "linear")', spark: '@functions.sums.interpolated($0, #1, $over)' },
        FLOAT,
        toFloat(number),
        share,
      );
    },
  },
  // As a list, each group is added up in the order of its rows, by one thread.
  std: ofFloats(
    { polars: '$0.implode().list.std()', spark: 'stddev_samp($0)$over', isOrdered: true },
    'The standard deviation of a sample.',
    'std(coalesce(x, 10)) > 11',
    'true',
  ),
  var: ofFloats(
    { polars: '$0.implode().list.var()', spark: 'var_samp($0)$over', isOrdered: true },
    'The variance of a sample.',
    'var(coalesce(x, 30))',
    '100.0',
  ),
  min: {
    takes: 'value: ordered',
    about: 'The smallest value.',
    example: ['min(x)', '10'],
    gives: 'first',
    polars: '$0.min()',
    spark: 'min($0)$over',
  },
  max: {
    takes: 'value: ordered',
    about: 'The largest value.',
    example: ['max(x)', '30'],
    gives: 'first',
    polars: '$0.max()',
    spark: 'max($0)$over',
  },
  first: {
    takes: 'value: any',
    about: 'The first value that is not blank.',
    example: ['first(x)', '10'],
    gives: 'first',
    polars: '$0.first(ignore_nulls=True)',
    spark: 'min_by($0, if($0 IS NULL, NULL, $turn))$over',
    isOrdered: true,
  },
  last: {
    takes: 'value: any',
    about: 'The last value that is not blank.',
    example: ['last(x)', '30'],
    gives: 'first',
    polars: '$0.last(ignore_nulls=True)',
    spark: 'max_by($0, if($0 IS NULL, NULL, $turn))$over',
    isOrdered: true,
  },
  mode: {
    takes: 'value: any',
    about: 'The commonest value; of several, the smallest.',
    example: ['mode(x)', '30'],
    lower: (scope, value) =>
      value.type.type === 'list'
        ? scope.refuse(`uses ${scope.named(value)}, which has no order`, value, { hint: 'Explode it first.' })
        : over({ polars: '$0.drop_nulls().mode().min()', spark: 'mode($0, true)$over' }, bare(value.type), value),
  },
  any: {
    takes: 'condition: bool',
    about: 'Whether the condition holds on some row.',
    example: ['any(x > 20)', 'true'],
    gives: BOOL,
    polars: '$0.any()',
    spark: 'count_if($0)$over > 0',
  },
  all: {
    takes: 'condition: bool',
    about: 'Whether the condition holds on every row.',
    example: ['all(x > 5)', 'false'],
    gives: BOOL,
    polars: '$0.all()',
    spark: 'count_if(NOT $0)$over = 0',
  },
  collect: {
    takes: 'value: any',
    about: 'The values as a list, in the order of the rows.',
    example: ['collect(x)', '[10,30,30]'],
    lower: (_, value) =>
      over(
        {
          polars: '$0.drop_nulls().implode()',
          spark: '@functions.sums.listed_in_order($0, $turn, $over)',
          isOrdered: true,
        },
        { type: 'list', item: bare(value.type) },
        value,
      ),
  },
};
