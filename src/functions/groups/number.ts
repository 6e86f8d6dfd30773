import { isVague, type Typed } from '../../plan/shape.js';
import type { Operation } from '../../relations/scalar.js';
import { arithmetic, finite, unwrapped } from '../arithmetic.js';
import { cast, parsed, toFloat, toText } from '../casts.js';
import { type Entries, type Entry, invalid } from '../entry.js';
import { alike, asNumber } from '../operands.js';
import {
  bare,
  BOOL,
  both,
  byHalves,
  call,
  constantOf,
  FLOAT,
  INT,
  isNull,
  isThere,
  onBoth,
  type Scope,
  TEXT,
  unless,
  type Value,
  whole,
  words,
} from '../value.js';
import { averaged, EXACT_MEAN } from './aggregate.js';

/** Ten to a higher power is past the range of a float. */
const MOST_PLACES = 308;

/** On Spark, for a number that may turn out to be a float. */
function looseRounding({ type, places = 0 }: Typed, wanted: number, mode: string): Operation['spark'] {
  if (type !== 'decimal') return '@functions.number.rounded_number($0, #1, #2)';
  if (mode === 'to_zero')
    return { lacks: "trunc() of a decimal that is mixed with an undeclared number. Declare that number's type." };
  return `@functions.number.${wanted > places ? 'to_places' : 'rounded_decimal_or_float'}($0, #1, #2)`;
}

function rounded(scope: Scope, mode: string, number: Value, digits?: Value): Value {
  const [type, wanted] = [bare(number.type), Number(constantOf(digits) ?? 0)];
  if (wanted > MOST_PLACES) return invalid(scope, digits!, `rounds to at most ${MOST_PLACES} places, not ${wanted}`);
  const args = [number, whole(wanted), words(mode)];
  if (wanted < 0) {
    const polars = '@functions.number.rounded_to_tens($0, #1, #2)';
    // The branch that is never taken gives an undeclared number its own type back.
    const spark = type.isLoose ? `if(false, $0, try_cast(${polars} AS BIGINT))` : `try_cast(${polars} AS $type)`;
    const result = call({ polars, spark }, type, ...args);
    return unless(result, both(isNull(result), isThere(number)), number, 'for which the result overflows.');
  }
  const places = type.places === undefined ? undefined : Math.min(wanted, type.places);
  if (type.isLoose) {
    const operation = {
      polars: '@functions.number.rounded_number($0, #1, #2, #3)',
      spark: looseRounding(type, wanted, mode),
      takesColumn: true,
    };
    return call(operation, { ...type, places }, ...args, whole(places ?? 0));
  }
  if (type.type === 'int') return number;
  const method = mode === 'to_zero' ? 'truncate(#1)' : 'round(#1, #2)';
  return type.type === 'float'
    ? call(onBoth('@functions.number.rounded($0, #1, #2)'), FLOAT, ...args)
    : call(
        { polars: `$0.${method}.cast(pl.Decimal(38, #3))`, spark: '@functions.number.to_places($0, #3, #2)' },
        { ...type, places },
        ...args,
        whole(places ?? 0),
      );
}

function rounding(mode: string, about: string, ...example: Entry['example']): Entry {
  const lower = (scope: Scope, number: Value, digits?: Value): Value => rounded(scope, mode, number, digits);
  return { takes: 'value: number, places?: =int', about, example, lower };
}

function meanAcross(scope: Scope, ...given: Value[]): Value {
  const { values, type } = alike(given, scope);
  const isExact = type.type === 'decimal' && !type.isLoose;
  const terms = values.map((one) => (isExact ? one : toFloat(one)));
  const total = byHalves(
    terms.map((one) => call({ polars: '$0.fill_null(0)', spark: 'coalesce($0, 0)' }, bare(one.type), one)),
    (one, other) => arithmetic('+', [one, other], scope),
  );
  const count = byHalves(
    values.map((one) => call({ polars: '$0.cast(pl.Int64)', spark: 'bigint($0)' }, INT, isThere(one))),
    (one, other) => call(onBoth('$0 + $1'), INT, one, other),
  );
  return isExact ? call(EXACT_MEAN, FLOAT, total, count, whole(type.places ?? 0)) : averaged(total, count);
}

function wholePart(method: string, about: string, ...example: Entry['example']): Entry {
  const operation = { polars: `$0.${method}()`, spark: `@functions.number.whole_part($0, "${method}")` };
  const lower = (scope: Scope, number: Value): Value => cast(call(operation, bare(number.type), number), INT, scope);
  return { takes: 'value: number', about, example, lower };
}

function real(method: string, spark: string, name: string, about: string, ...example: Entry['example']): Entry {
  const lower = (scope: Scope, value: Value): Value => {
    const number = asNumber(value, scope, { isLenient: true });
    return finite(call({ polars: `$0.${method}()`, spark }, FLOAT, toFloat(number)), number);
  };
  return { takes: `${name}: any`, about, example, lower };
}

export const number: Entries = {
  round: rounding('half_away_from_zero', 'Rounded, with halves away from zero.', 'round(2.675, 2)', '2.68'),
  round_even: rounding('half_to_even', 'Rounded, with halves to the even digit.', 'round_even(2.5)', '2.0'),
  floor: wholePart('floor', 'The whole number at or below.', 'floor(-1.5)', '-2'),
  ceil: wholePart('ceil', 'The whole number at or above.', 'ceil(1.2)', '2'),
  trunc: {
    takes: 'value: number, places?: =int',
    about: 'Cut off towards zero. Without places it is a whole number.',
    example: ['trunc(-1.159, 2)', '-1.15'],
    lower: (scope, number, digits?: Value) =>
      digits ? rounded(scope, 'to_zero', number, digits) : cast(rounded(scope, 'to_zero', number), INT, scope),
  },
  mean_horizontal: {
    takes: 'values...: summable',
    about: 'The average of those values of one row that are not blank.',
    example: ['mean_horizontal(1, null, 4)', '2.5'],
    lower: meanAcross,
  },
  abs: {
    takes: 'value: number',
    about: 'Without its sign.',
    example: ['abs(-3)', '3'],
    lower: (_, value) => {
      const size = (one: Value): Value =>
        call({ polars: '$0.abs()', spark: 'if($0 <= 0, try_subtract(0, $0), $0)' }, bare(one.type), one);
      const mayWrap = value.type.type === 'int' || (value.type.type === 'float' && value.type.isLoose);
      return mayWrap ? unwrapped(size(value), size(toFloat(value))) : size(value);
    },
  },
  sign: {
    takes: 'value: number',
    about: '-1, 0 or 1.',
    example: ['sign(-0.5)', '-1'],
    gives: INT,
    polars: '$0.cast(pl.Float64).sign().cast(pl.Int64)',
    spark: 'try_cast(signum($0) AS BIGINT)',
  },
  sqrt: real('sqrt', 'sqrt($0)', 'value', 'The square root.', 'sqrt(9)', '3.0'),
  ln: real('log', "if($0 <= 0, double('nan'), ln($0))", 'value', 'The natural logarithm.', 'ln(1)', '0.0'),
  log10: real(
    'log10',
    "if($0 <= 0, double('nan'), log10($0))",
    'value',
    'The logarithm to base 10.',
    'log10(100)',
    '2.0',
  ),
  sin: real('sin', 'sin($0)', 'radians', 'The sine.', 'sin(0)', '0.0'),
  cos: real('cos', 'cos($0)', 'radians', 'The cosine.', 'cos(0)', '1.0'),
  acos: real('arccos', 'acos($0)', 'value', 'The arc cosine, in radians.', 'acos(1)', '0.0'),
  exp: real('exp', 'exp($0)', 'value', 'e to that power.', 'exp(0)', '1.0'),
  parse_number: {
    takes: 'value: any, mark?: =.|,',
    about: 'The number in an amount with a currency or percent sign, and this decimal mark. Brackets make it negative.',
    example: ["parse_number('($1,200.50)')", '-1200.5'],
    lower: (scope, value, mark?: Value) => {
      if (value.type.type !== 'str' && !isVague(value.type)) return cast(value, FLOAT, scope);
      const written = toText(value, scope);
      const isSplit = call(
        { polars: '$0.str.contains(r"\\d.*[\\p{Sc}%].*\\d")', spark: String.raw`$0 RLIKE '(?U)\\d.*[\\p{Sc}%].*\\d'` },
        BOOL,
        written,
      );
      const text = unless(written, isSplit, written, 'which has a sign among its digits.');
      const digits = call(onBoth('@functions.number.without_signs($0)'), TEXT, text);
      return parsed(digits, { type: FLOAT, mark: constantOf(mark) });
    },
  },
};
