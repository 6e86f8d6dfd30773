import { quote } from '../diagnostics/wording.js';
import type { Arithmetic } from '../expression/expression.js';
import { isClock, isMoment, isNumeric, isVague, type Typed } from '../plan/shape.js';
import { cast, toDatetime, toFloat } from './casts.js';
import {
  both,
  call,
  constantOf,
  DATETIME,
  DURATION,
  FLOAT,
  INT,
  isNull,
  isThere,
  literal,
  onBoth,
  type Scope,
  TIME,
  unless,
  type Value,
  whole,
  WIDE,
} from './value.js';

const CLOCK = /^([-+]?)(\d{1,9})(?::([0-5]\d)(?::([0-5]\d)(?:\.(\d{1,6}))?)?)?\s*(?:([ap])\.?m\.?)?$/i;
const OUT_OF_RANGE: Readonly<Record<string, string>> = {
  time: 'for which the result is no time within the day. Add the time to its date first, or cast it to duration.',
  duration: 'for which the result overflows a duration.',
  datetime: 'for which the result is outside the years 1 to 9999.',
};

/** Of a time since midnight, and of a date since 1970. */
export function microseconds(value: Value): Value {
  const polars = value.type.type === 'time' ? '$0.cast(pl.Int64) // 1000' : '$0.cast(pl.Int64)';
  const ofClock = value.type.type === 'time' ? 'time_to_micros($0)' : '@functions.time.duration_microseconds($0)';
  const spark = isMoment(value.type) ? '@functions.date.moment_microseconds($0)' : ofClock;
  return call({ name: 'microseconds', polars, spark }, INT, isMoment(value.type) ? toDatetime(value) : value);
}

const wide = (number: Value): Value => call(WIDE, INT, number);

/** So many microseconds, to the nearest, as a time, a duration or a datetime. One that does not fit stops the run. */
export function fromMicroseconds(number: Value, type: Typed, culprit: Value): Value {
  const isFloat = number.type.type === 'float';
  const rounded = isFloat
    ? call({ polars: '$0.round(#1, "half_away_from_zero")', spark: 'round($0, #1)' }, FLOAT, number, whole(0))
    : number;
  const polars = `@functions.time.${type.type}_of($0)${type.isZoned ? '.dt.replace_time_zone("UTC")' : ''}`;
  const made = `@functions.time.${type.type}_of($0)`;
  const result = call({ polars, spark: type.isZoned ? `CAST(${made} AS TIMESTAMP)` : made }, type, rounded);
  return unless(result, both(isThere(number), isNull(result)), culprit, OUT_OF_RANGE[type.type]!);
}

/** Microseconds times a number: exact for a whole one. */
export function scaled(size: Value, factor: Value): Value {
  return factor.type.type === 'int' && !factor.type.isLoose
    ? call(onBoth('$0 * $1'), INT, wide(size), wide(factor))
    : call(onBoth('$0 * $1'), FLOAT, toFloat(size), toFloat(factor));
}

function constantMicroseconds(text: string, { type }: Typed): bigint | undefined {
  const [found, sign, digits, minutes, seconds = 0, fraction = '', half] = CLOCK.exec(text.trim()) ?? [];
  const given = Number(digits);
  const fits = type === 'time' ? !sign && (half ? given >= 1 && given <= 12 : given < 24) : !half;
  if (!found || !fits || !(minutes ?? half)) return undefined;
  const hours = half ? (given % 12) + (/p/i.test(half) ? 12 : 0) : given;
  const size = BigInt(`${hours * 3600 + Number(minutes ?? 0) * 60 + Number(seconds)}${fraction.padEnd(6, '0')}`);
  return sign === '-' ? -size : size;
}

/** Text that the plan or a variable gives, beside a time or a duration. */
export const isGivenText = ({ kind, type }: Value): boolean =>
  type.type === 'str' && (kind === 'literal' || kind === 'parameter');

export function asClock(value: Value, type: Typed, scope: Scope): Value {
  const text = constantOf(value);
  if (text === undefined) return cast(value, type, scope);
  const size = constantMicroseconds(text, type);
  // The text stays its first argument, for the search that puts rows on a boundary.
  if (size !== undefined)
    return call(onBoth(`@functions.time.${type.type}_of($1)`), type, value, literal(String(size), INT));
  const hint = `Write it as ${type.type === 'time' ? "'09:05', '09:05:30' or '9:05 PM'" : "'37:30' or '37:30:00'"}.`;
  return { ...scope.refuse(`has ${quote(text)} where a ${type.type} is needed`, value, { hint }), type };
}

/** The type of a result, by the kinds of its operands. A `moment` keeps the zone of its datetime. */
const RESULTS: Readonly<Record<string, Typed | 'moment'>> = {
  'time - time': DURATION,
  'time + duration': TIME,
  'time - duration': TIME,
  'date + time': DATETIME,
  'date + duration': DATETIME,
  'date - duration': DATETIME,
  'date - datetime': DURATION,
  'datetime - date': DURATION,
  'datetime - datetime': DURATION,
  'datetime + duration': 'moment',
  'datetime - duration': 'moment',
  'duration + duration': DURATION,
  'duration - duration': DURATION,
  'duration * number': DURATION,
  'duration / number': DURATION,
  'duration / duration': FLOAT,
  'duration // duration': INT,
  'duration % duration': DURATION,
};

const kindOf = ({ type }: Value): string => (isNumeric(type) ? 'number' : type.type);

/** What an operand of no clear type must be, beside the other. */
function settled(value: Value, other: Value, operator: Arithmetic, scope: Scope): Value {
  // A minus sign before a value is a subtraction from a 0 that is not in the formula.
  if (constantOf(value) === '0' && !value.part && other.type.type === 'duration')
    return asClock(literal('0:00', value.type), DURATION, scope);
  if (isGivenText(value) && !isMoment(other.type) && other.type.type !== 'duration' && operator === '-') {
    const problem = `has ${scope.named(value)} in a subtraction, where it could be a time or a duration`;
    return scope.refuse(problem, value, { hint: 'Put to_time() or to_duration() round it.' });
  }
  if (isGivenText(value))
    return isMoment(other.type) && !CLOCK.test(constantOf(value) ?? '') ? value : asClock(value, DURATION, scope);
  if (!isVague(value.type) || !(isClock(other.type) || other.type.type === 'datetime')) return value;
  if (operator === '*' || operator === '/') return cast(value, FLOAT, scope);
  return cast(value, operator === '-' ? { type: other.type.type } : DURATION, scope);
}

/** Arithmetic with a time, a duration or a date. Undefined where it has none of them, or only dates and numbers. */
export function timeArithmetic(
  operator: Arithmetic,
  [one, other]: readonly [Value, Value],
  scope: Scope,
  divided: (operator: Arithmetic, numbers: readonly [Value, Value], scope: Scope) => Value,
): Value | undefined {
  if (![one, other].some(({ type }) => isClock(type) || isMoment(type))) return undefined;
  const sides = [settled(one, other, operator, scope), settled(other, one, operator, scope)];
  const resultOf = (pair: readonly Value[]): Typed | 'moment' | undefined =>
    RESULTS[pair.map(kindOf).join(` ${operator} `)];
  if (!resultOf(sides) && (operator === '+' || operator === '*')) sides.reverse();
  const [result, [left, right]] = [resultOf(sides), sides as [Value, Value]];
  if (!result) {
    if (!sides.some(({ type }) => isClock(type))) return undefined;
    const hint = 'Cast text with to_time() or to_duration(), and a number with make_duration() or total_hours().';
    const problem = `cannot work out ${scope.named(one)} ${operator} ${scope.named(other)}`;
    return sides.find(({ type }) => type.type === 'any') ?? scope.refuse(problem, one, { hint });
  }
  const type = result === 'moment' ? { ...DATETIME, isZoned: !!left.type.isZoned } : result;
  const [ours, theirs] = [microseconds(left), isNumeric(right.type) ? right : microseconds(right)];
  const number =
    operator === '+' || operator === '-'
      ? call(onBoth(`$0 ${operator} $1`), INT, wide(ours), wide(theirs))
      : operator === '*'
        ? scaled(ours, theirs)
        : divided(operator, [ours, theirs], scope);
  return isNumeric(type) ? number : fromMicroseconds(number, type, left.subject || !right.subject ? left : right);
}

const SUMS = /^(sum|(running|rolling)_sum)$/;
const POSITIONS = /^(mean|median|percentile|(running|rolling)_mean|rolling_(min|max))$/;

/** A function of numbers that also takes a duration or a time, by way of its microseconds. Undefined for any other. */
export function throughMicroseconds(name: string, value: Value, apply: (number: Value) => Value): Value | undefined {
  const { type } = value.type;
  const takesDuration = SUMS.test(name) || name === 'abs' || name === 'std';
  if (!isClock(value.type) || !(POSITIONS.test(name) || (type === 'duration' && takesDuration))) return undefined;
  // A sum of decimals does not wrap round.
  const number = SUMS.test(name)
    ? call(
        { polars: '$0.cast(pl.Decimal(38, 0))', spark: 'CAST($0 AS DECIMAL(19, 0))' },
        { type: 'decimal', places: 0 },
        microseconds(value),
      )
    : microseconds(value);
  const result = apply(number);
  return fromMicroseconds(result, { type }, result);
}
