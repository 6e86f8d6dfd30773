import { isFirmFloat, type Typed } from '../../plan/shape.js';
import type { Operation } from '../../relations/scalar.js';
import { finite, unwrapped } from '../arithmetic.js';
import { toFloat } from '../casts.js';
import type { Entries, Entry } from '../entry.js';
import { bare, call, constantOf, FLOAT, INT, is, keptIf, literal, type Value, whole, WIDE } from '../value.js';
import { averaged, EXACT_MEAN, summing } from './aggregate.js';

export const inOrder = (operation: Operation, type: Typed, ...args: Value[]): Value =>
  call({ ...operation, scope: 'window', isOrdered: true }, type, ...args);

export const rowNumber = (): Value =>
  call(
    {
      name: 'row_number',
      polars: 'pl.int_range(1, pl.len() + 1)',
      spark: 'bigint($place)',
      scope: 'window',
      isOrdered: true,
    },
    INT,
  );

const ROLLING = 'rows: =count, align?: =trailing|center';

/** The arguments of a rolling window, which are its size and whether it is centred. A running one has none. */
function frameOf(rows?: Value, align?: Value): Value[] {
  return rows ? [rows, literal(constantOf(align) === 'center', { type: 'bool' })] : [];
}

/** On Spark, an aggregate of the frame's rows or of all so far. */
function moving(aggregate: string, frame: readonly Value[]): string {
  const rows = frame.length > 0 ? '@functions.window.rolling_rows(#1, #2)' : 'ROWS UNBOUNDED PRECEDING';
  return `${aggregate}($0) OVER ($group ORDER BY $place ${rows})`;
}

/** The sum of the frame's rows or of all so far, in the number's own type. */
function movingTotal(number: Value, frame: readonly Value[]): Value {
  const [type, spark] = [bare(number.type), moving(summing(number.type), frame)];
  if (frame.length === 0) return inOrder({ polars: '$0.fill_null(0).cum_sum()', spark }, type, number);
  const polars = '@functions.window.rolling_total($0, #1, center=#2)';
  return inOrder({ polars, spark, takesColumn: true }, type, number, ...frame);
}

function movingCount(number: Value, frame: readonly Value[]): Value {
  const polars =
    frame.length > 0 ? '$0.is_not_null().cast(pl.Int64).rolling_sum(#1, min_samples=1, center=#2)' : '$0.cum_count()';
  return inOrder({ polars, spark: moving('count', frame) }, INT, number, ...frame);
}

function movingSum(_: unknown, number: Value, ...given: Value[]): Value {
  const frame = frameOf(...given);
  const total = keptIf(is(movingCount(number, frame), '>', whole(0)), movingTotal(number, frame));
  if (number.type.type === 'decimal') return total;
  return isFirmFloat(number.type) ? finite(total, total) : unwrapped(total, movingTotal(toFloat(number), frame));
}

function movingMean(_: unknown, number: Value, ...given: Value[]): Value {
  const frame = frameOf(...given);
  const { type, isLoose, places = 0 } = number.type;
  const count = movingCount(number, frame);
  if (type === 'float' || isLoose) return averaged(movingTotal(toFloat(number), frame), count);
  const wide = type === 'int' ? call(WIDE, INT, number) : number;
  return call(EXACT_MEAN, FLOAT, movingTotal(wide, frame), count, whole(places));
}

/** Polars has no moving extremes of text or decimals, so those are picked by their places in the order. */
function extreme(method: string, takes: string, about: string, ...example: Entry['example']): Entry {
  const lower = (_: unknown, value: Value, ...given: Value[]): Value => {
    const isDirect = ['int', 'float', 'date', 'datetime', 'bool'].includes(value.type.type);
    const polars = isDirect
      ? `$0${method}`
      : `$0.sort(nulls_last=True).gather($0.rank("min").cast(pl.Int64)${method} - 1)`;
    const frame = frameOf(...given);
    return inOrder(
      { polars, spark: moving(method.includes('_min(') ? 'min' : 'max', frame) },
      bare(value.type),
      value,
      ...frame,
    );
  };
  return { takes, about, example, lower };
}

function ranking(method: string, counter: string, about: string, ...example: Entry['example']): Entry {
  const lower = (_: unknown, value: Value, order?: Value): Value => {
    const isDescending = constantOf(order) === 'desc';
    const descending = literal(isDescending, { type: 'bool' });
    const spark = `if($0 IS NULL, NULL, bigint(${counter} OVER ($group ORDER BY $0 ${isDescending ? 'DESC' : 'ASC'} NULLS LAST)))`;
    return call(
      { name: 'rank', polars: `$0.rank("${method}", descending=#1).cast(pl.Int64)`, spark, scope: 'window' },
      INT,
      value,
      descending,
    );
  };
  return { takes: 'value: ordered, order?: =asc|desc', about, example, lower };
}

function moved(operation: Operation, takes: string, about: string, ...example: Entry['example']): Entry {
  return { takes, about, example, ...operation, gives: 'first', isOrdered: true, defaults: { 1: whole(1) } };
}

/** Functions that look at the other rows of a row's group, in the step's order. */
export const window: Entries = {
  row_number: {
    takes: '',
    about: "The row's place in its group, from 1.",
    example: ['row_number()', '1 2 3 4'],
    lower: rowNumber,
  },
  rank: ranking('min', 'rank()', 'Ties share the lowest of their places.', "rank(x, 'desc')", '3 1 blank 1'),
  dense_rank: ranking(
    'dense',
    'dense_rank()',
    'Ties share a place, and none is skipped.',
    "dense_rank(x, 'desc')",
    '2 1 blank 1',
  ),
  max_rank: ranking('max', 'count(*)', 'Ties share the highest of their places.', 'max_rank(x)', '1 3 blank 3'),
  lag: moved(
    { polars: '$0.shift(#1)', spark: 'lag($0, #1) OVER ($group ORDER BY $place)' },
    'value: any, rows?: =int',
    'The value of an earlier row.',
    'lag(x)',
    'blank 10 30 blank',
  ),
  lead: moved(
    { polars: '$0.shift(-(#1))', spark: 'lead($0, #1) OVER ($group ORDER BY $place)' },
    'value: any, rows?: =int',
    'The value of a later row.',
    'lead(x, 2)',
    'blank 30 blank blank',
  ),
  fill_down: moved(
    { polars: '$0.forward_fill()', spark: 'last($0, true) OVER ($group ORDER BY $place ROWS UNBOUNDED PRECEDING)' },
    'value: any',
    'The value, or the last one before it.',
    'fill_down(x)',
    '10 30 30 30',
  ),
  fill_up: moved(
    {
      polars: '$0.backward_fill()',
      spark: 'last($0, true) OVER ($group ORDER BY $place DESC ROWS UNBOUNDED PRECEDING)',
    },
    'value: any',
    'The value, or the next one after it.',
    'fill_up(blank_if(x, 10))',
    '30 30 30 30',
  ),
  running_sum: {
    takes: 'value: summable',
    about: 'The sum so far.',
    example: ['running_sum(x)', '10 40 40 70'],
    lower: movingSum,
  },
  running_mean: {
    takes: 'value: summable',
    about: 'The average so far.',
    example: ['running_mean(x * 3)', '30.0 60.0 60.0 70.0'],
    lower: movingMean,
  },
  running_min: extreme(
    '.cum_min().forward_fill()',
    'value: ordered',
    'The smallest value so far.',
    'running_min(x)',
    '10 10 10 10',
  ),
  running_max: extreme(
    '.cum_max().forward_fill()',
    'value: ordered',
    'The largest value so far.',
    'running_max(x)',
    '10 30 30 30',
  ),
  rolling_sum: {
    takes: `value: summable, ${ROLLING}`,
    about:
      "The sum of the last rows, this one included, or of as many as there are. With 'center' they lie round this one, and an even number has one more before it.",
    example: ['rolling_sum(x, 2)', '10 40 30 30'],
    lower: movingSum,
  },
  rolling_mean: {
    takes: `value: summable, ${ROLLING}`,
    about: 'Their average.',
    example: ['rolling_mean(x, 2)', '10.0 20.0 30.0 30.0'],
    lower: movingMean,
  },
  rolling_min: extreme(
    '.rolling_min(#1, min_samples=1, center=#2)',
    `value: number, ${ROLLING}`,
    'Their smallest value.',
    'rolling_min(x, 2)',
    '10 10 30 30',
  ),
  rolling_max: extreme(
    '.rolling_max(#1, min_samples=1, center=#2)',
    `value: number, ${ROLLING}`,
    'Their largest value.',
    'rolling_max(x, 2)',
    '10 30 30 30',
  ),
};
