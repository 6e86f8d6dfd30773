import type { Typed } from '../../plan/shape.js';
import { finite, unwrapped } from '../arithmetic.js';
import { toFloat } from '../casts.js';
import type { Entries, Entry } from '../entry.js';
import { bare, call, constantOf, FLOAT, INT, is, keptIf, literal, type Value, whole } from '../value.js';
import { averaged } from './aggregate.js';

export const inOrder = (polars: string, type: Typed, ...args: Value[]): Value =>
  call({ polars, scope: 'window', isOrdered: true }, type, ...args);

export const rowNumber = (): Value =>
  call({ name: 'row_number', polars: 'pl.int_range(1, pl.len() + 1)', scope: 'window', isOrdered: true }, INT);

const ROLLING = 'rows: =count, align?: =trailing|center';

/** The arguments of a rolling window, which are its size and whether it is centred. A running one has none. */
function frameOf(rows?: Value, align?: Value): Value[] {
  return rows ? [rows, literal(constantOf(align) === 'center', { type: 'bool' })] : [];
}

/** The sum of the frame's rows or of all so far, in the number's own type. */
function movingTotal(number: Value, frame: readonly Value[]): Value {
  const type = bare(number.type);
  if (frame.length === 0) return inOrder('$0.fill_null(0).cum_sum()', type, number);
  const operation = { polars: '@functions.window.rolling_total($0, #1, center=#2)', takesColumn: true };
  return call({ ...operation, scope: 'window', isOrdered: true }, type, number, ...frame);
}

function movingCount(number: Value, frame: readonly Value[]): Value {
  return frame.length > 0
    ? inOrder('$0.is_not_null().cast(pl.Int64).rolling_sum(#1, min_samples=1, center=#2)', INT, number, ...frame)
    : inOrder('$0.cum_count()', INT, number);
}

function movingSum(_: unknown, number: Value, ...given: Value[]): Value {
  const frame = frameOf(...given);
  const { type, isLoose } = number.type;
  const total = keptIf(is(movingCount(number, frame), '>', whole(0)), movingTotal(number, frame));
  if (type === 'decimal') return total;
  return type === 'float' && !isLoose ? finite(total, total) : unwrapped(total, movingTotal(toFloat(number), frame));
}

function movingMean(_: unknown, number: Value, ...given: Value[]): Value {
  const frame = frameOf(...given);
  const { type, isLoose, places = 0 } = number.type;
  const count = movingCount(number, frame);
  if (type === 'float' || isLoose) return averaged(movingTotal(toFloat(number), frame), count);
  const wide = type === 'int' ? call({ polars: '$0.cast(pl.Int128)' }, INT, number) : number;
  return call(
    { polars: '@functions.sums.exact_mean($0, $1, #2)' },
    FLOAT,
    movingTotal(wide, frame),
    count,
    whole(places),
  );
}

/** Polars has no moving extremes of text or decimals, so those are picked by their places in the order. */
function extreme(method: string, takes: string, about: string, ...example: Entry['example']): Entry {
  const lower = (_: unknown, value: Value, ...given: Value[]): Value => {
    const isDirect = ['int', 'float', 'date', 'datetime', 'bool'].includes(value.type.type);
    const polars = isDirect
      ? `$0${method}`
      : `$0.sort(nulls_last=True).gather($0.rank("min").cast(pl.Int64)${method} - 1)`;
    return inOrder(polars, bare(value.type), value, ...frameOf(...given));
  };
  return { takes, about, example, lower };
}

function ranking(method: string, about: string, ...example: Entry['example']): Entry {
  const lower = (_: unknown, value: Value, order?: Value): Value => {
    const descending = literal(constantOf(order) === 'desc', { type: 'bool' });
    return call(
      { name: 'rank', polars: `$0.rank("${method}", descending=#1).cast(pl.Int64)`, scope: 'window' },
      INT,
      value,
      descending,
    );
  };
  return { takes: 'value: ordered, order?: =asc|desc', about, example, lower };
}

function moved(polars: string, takes: string, about: string, ...example: Entry['example']): Entry {
  return { takes, about, example, polars, gives: 'first', isOrdered: true, defaults: { 1: whole(1) } };
}

/** Functions that look at the other rows of a row's group, in the step's order. */
export const window: Entries = {
  row_number: {
    takes: '',
    about: "The row's place in its group, from 1.",
    example: ['row_number()', '1 2 3 4'],
    lower: rowNumber,
  },
  rank: ranking('min', 'Ties share the lowest of their places.', "rank(x, 'desc')", '3 1 blank 1'),
  dense_rank: ranking('dense', 'Ties share a place, and none is skipped.', "dense_rank(x, 'desc')", '2 1 blank 1'),
  max_rank: ranking('max', 'Ties share the highest of their places.', 'max_rank(x)', '1 3 blank 3'),
  lag: moved('$0.shift(#1)', 'value: any, rows?: =int', 'The value of an earlier row.', 'lag(x)', 'blank 10 30 blank'),
  lead: moved(
    '$0.shift(-(#1))',
    'value: any, rows?: =int',
    'The value of a later row.',
    'lead(x, 2)',
    'blank 30 blank blank',
  ),
  fill_down: moved(
    '$0.forward_fill()',
    'value: any',
    'The value, or the last one before it.',
    'fill_down(x)',
    '10 30 30 30',
  ),
  fill_up: moved(
    '$0.backward_fill()',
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
