import { quote } from '../diagnostics/wording.js';
import { isClock, isFirmFloat, isMoment, isNumeric, isVague, type Typed, typeName } from '../plan/shape.js';
import type { Conversion } from '../relations/scalar.js';
import {
  BOOL,
  both,
  call,
  constantOf,
  DATE,
  DATETIME,
  FLOAT,
  INT,
  is,
  isNull,
  isThere,
  literal,
  madeOf,
  onBoth,
  type Scope,
  TEXT,
  unless,
  type Value,
  whole,
  withChecks,
} from './value.js';

export function sampleOf({ example, mixed }: Typed): string | undefined {
  const advice = mixed ? " If that means a blank, list it in the reader's `blanks`." : '';
  return example === undefined ? undefined : `It holds ${quote(example)}.${advice}`;
}

export function canCast(from: Typed, to: Typed): boolean {
  if (from.never?.includes(isNumeric(to) && to.type !== 'int' ? 'float' : isMoment(to) ? 'date' : to.type))
    return false;
  if (isVague(from) || from.type === to.type || to.type === 'str' || from.type === 'str') return true;
  if (isClock(to)) return isClock(from) || from.type === 'int';
  if (isMoment(to)) return isMoment(from) || from.type === 'int';
  return isNumeric(from) || from.type === 'bool';
}

/** A value of a type that only the run shows, as the type that its use needs. */
export function conformed(value: Value, conversion: Conversion, scope: Scope): Value {
  if (value.kind === 'literal') return literal(null, conversion.type);
  if (isVague(value.type)) scope.wonder(value);
  return { kind: 'conform', conversion, type: conversion.type, args: [value], ...madeOf([value]) };
}

/** Spark's own JSON spells these kinds of item otherwise. */
function listText(item?: Typed): string {
  const isOwn = item && !item.isLoose && ['float', 'decimal', 'datetime', 'time', 'duration'].includes(item.type);
  return isOwn ? `@cell_text.list_text($0, "${item.isZoned ? 'zoned' : item.type}")` : '@cell_text.json_text($0)';
}

/** A value as it is written to a file. */
export function toText(value: Value, scope: Scope): Value {
  const { type, isLoose } = value.type;
  if (type === 'str') return value;
  if (isVague(value.type)) return conformed(value, { type: TEXT }, scope);
  if (type === 'datetime') return call(onBoth('@functions.date.moment_text($0)'), TEXT, value);
  if (isClock(value.type)) return call(onBoth(`@functions.time.${type}_text($0)`), TEXT, value);
  if (type === 'list') {
    const items =
      value.type.item?.type === 'duration' ? '$0.list.eval(@functions.time.duration_text(pl.element()))' : '$0';
    const text = call({ polars: `@cell_text.json_text(${items})`, spark: listText(value.type.item) }, TEXT, value);
    const isEndless = call(onBoth('@cell_text.has_infinity($0)'), BOOL, value);
    return unless(text, isEndless, value, 'and JSON cannot hold infinity. Filter it out or replace it first.');
  }
  // 5 must not become 5.0 on a day when another row has a fraction.
  const isUnsure = isLoose && type !== 'decimal';
  const polars = `$0.cast(pl.String)${isUnsure ? '.str.strip_suffix(".0")' : ''}`;
  const firm = type === 'float' ? '@cell_text.float_text($0)' : 'string($0)';
  return call(
    { polars, spark: isLoose ? `@cell_text.loose_text($0${isUnsure ? ', "[.]0"' : ''})` : firm },
    TEXT,
    value,
  );
}

export function toFloat(value: Value): Value {
  if (value.kind === 'literal') return literal(value.value, FLOAT);
  return isFirmFloat(value.type) ? value : call({ polars: '$0.cast(pl.Float64)', spark: 'double($0)' }, FLOAT, value);
}

/** A whole number or a decimal with at least as many places. One that turns out to be a float stays that. */
export function rescaled(value: Value, places: number): Value {
  const type: Typed = { type: 'decimal', places, isLoose: value.type.isLoose };
  if (value.type.type === 'decimal' && value.type.places === places) return value;
  if (value.kind === 'literal') return literal(value.value, type);
  // Unlike a cast, this leaves a float as it is and a narrow decimal narrow, which is quicker.
  const spark = `$0 - ${(0).toFixed(places)}BD`;
  return type.isLoose
    ? call({ polars: '@functions.number.rescaled($0, #1)', spark, takesColumn: true }, type, value, whole(places))
    : call({ polars: '$0.cast(pl.Decimal(38, #1))', spark }, type, value, whole(places));
}

export function toDatetime(moment: Value): Value {
  if (moment.type.type === 'datetime') return moment;
  return moment.kind === 'literal'
    ? literal(moment.value, DATETIME)
    : call(
        { polars: '$0.cast(pl.Datetime("us"))', spark: 'CAST($0 AS TIMESTAMP_NTZ)', period: 'day' },
        DATETIME,
        moment,
      );
}

/** Times with a zone are kept in UTC, and those without one are taken to be in it. */
export function withoutZone(moment: Value): Value {
  const isPlain = moment.type.type !== 'datetime' || moment.type.isZoned === false;
  return isPlain
    ? moment
    : call({ polars: '$0.dt.replace_time_zone(None)', spark: 'CAST($0 AS TIMESTAMP_NTZ)' }, DATETIME, moment);
}

/** `original` is what a message shows, where the text was made of another type. */
export function parsed(text: Value, conversion: Conversion, original: Value = text): Value {
  const value: Value = { kind: 'parse', conversion, type: conversion.type, args: [text], ...madeOf([text]) };
  const words = isNumeric(conversion.type)
    ? onBoth('@number_text.is_no_blank_word($0)')
    : { polars: '$0.str.strip_chars() != ""', spark: String.raw`$0 RLIKE '(?U)\\S'` };
  const isFilled = original === text ? call(words, BOOL, text) : isThere(original);
  return unless(value, both(isNull(value), isFilled), original, conversion);
}

export const hasZone = (format: string): boolean => /%[:#]*[zZ+]/.test(format);

/** The constant that is all that a text is made of, as the 2 of `upper(2)` is. */
function onlyConstantIn(value: Value): string | undefined {
  if (value.kind !== 'call' || value.type.type !== 'str') return constantOf(value);
  const [first, ...others] = value.args as Value[];
  return first && others.every(({ type }) => type.type === 'blank') ? onlyConstantIn(first) : undefined;
}

/** Without a format, every date has a year of four digits. A constant that has none would stop every run. */
export function refuseYearless(text: Value, scope: Scope, original: Value = text): void {
  const constant = onlyConstantIn(text);
  if (scope.isGuarded || !constant?.trim() || /\d{4}/.test(constant)) return;
  scope.refuse(`takes ${quote(constant)} for a date, which it is not`, original, {
    hint: "Write a date as 'YYYY-MM-DD', or give to_date() its format. For a time of day, use to_time().",
  });
}

/** Text as a date or a datetime. Whether the day comes first, and whether there are zones, is what the cases show. */
export function parsedMoment(text: Value, wanted: Conversion, scope: Scope, original: Value = text): Value {
  const { format, isLenient } = wanted;
  if (!format) refuseYearless(text, scope, original);
  const asked = format || text.type.dates ? { facts: text.type, checks: [] } : scope.ask(text);
  const dates = asked.facts?.dates;
  const isZoned = format ? hasZone(format) : dates?.isZoned;
  const conversion = { ...wanted, order: format ? undefined : dates?.order };
  const source = withChecks(text, asked.checks);
  const shown = original === text ? source : original;
  if (wanted.type.type === 'date' || isLenient) return parsed(source, conversion, shown);
  if (isZoned !== undefined) return parsed(source, { ...conversion, type: { type: 'datetime', isZoned } }, shown);
  return scope.isGuarded || scope.isProbing
    ? parsed(source, { ...conversion, type: DATETIME, isLenient: true }, shown)
    : conformed(source, { ...conversion, type: { type: 'datetime' } }, scope);
}

/** On Spark, whether `$0` differs from the `$1` that it was cast from. It takes 2 ** 63 for the largest whole number. */
function isChanged({ type, places = 18, isLoose }: Typed, to: Typed): string {
  const [isFloat, largest] = ["typeof($1) = 'double'", `${2n ** 63n - 1n}L`];
  if (to.type === 'int') return `NOT ($0 <=> $1) OR (${isFloat} AND $0 = ${largest})`;
  const changed =
    type === 'decimal'
      ? `NOT (try_cast($0 AS DECIMAL(38, ${places})) <=> $1)`
      : `(try_cast($0 AS BIGINT) != $1 OR $1 = ${largest})`;
  return isLoose ? `NOT ${isFloat} AND ${changed}` : changed;
}

function castNumber(value: Value, to: Typed, scope: Scope): Value {
  const { type, isLoose } = value.type;
  if (type === 'bool')
    return castNumber(call({ polars: '$0.cast(pl.Int64)', spark: 'bigint($0)' }, INT, value), to, scope);
  const isExact = !isLoose && type !== 'float';
  if (type === to.type && !isLoose && type !== 'decimal') return value;
  if (to.type === 'decimal' && isExact && (value.type.places ?? (type === 'int' ? 0 : Infinity)) <= to.places!)
    return rescaled(value, to.places!);
  // Through text, since 0.1 is meant and not the nearest binary fraction.
  if (to.type === 'decimal')
    return parsed(
      call({ polars: '$0.cast(pl.String)', spark: 'string($0)' }, TEXT, value),
      { type: to, isLenient: true },
      value,
    );
  if (value.kind === 'literal' && to.type === 'float' && Math.abs(Number(value.value)) < 2 ** 53) return toFloat(value);
  const result =
    to.type === 'int'
      ? call({ polars: '$0.cast(pl.Int64, strict=False)', spark: 'try_cast($0 AS BIGINT)' }, INT, value)
      : toFloat(value);
  const back = type === 'decimal' ? '$0.cast(pl.String)' : '$0';
  const polars = `${back}.cast(pl.dtype_of($1), strict=False).ne_missing($1)`;
  const lost = call({ polars, spark: isChanged(value.type, to) }, BOOL, result, value);
  const problem = `which a cast to ${typeName(to)} would change. Round it first, or choose another type.`;
  return unless(result, lost, value, problem);
}

/** A bare `decimal` has as many places as the cases show. */
function withPlaces(value: Value, scope: Scope): [Value, Typed] {
  const own = value.type.type === 'int' && !value.type.isLoose ? 0 : (value.type.places ?? value.type.seenPlaces);
  const { facts, checks } = own === undefined ? scope.ask(value) : { facts: undefined, checks: [] };
  const places = own ?? facts?.places ?? facts?.seenPlaces;
  if (places === undefined) scope.wonder(value, 'its number of decimal places');
  return [withChecks(value, checks), { type: 'decimal', places: places ?? 18 }];
}

/** What a cast that is refused was probably meant to do. */
function castHint(from: Typed, to: Typed): string | undefined {
  if (to.type === 'time' && isMoment(from)) return 'time() gives the time of day of a datetime.';
  if (to.type === 'duration' && isNumeric(from)) return "Say its unit, as in make_duration(x, 'hour').";
  if (isClock(from) && isNumeric(to)) return 'Use total_seconds(), total_minutes() or total_hours().';
  return isClock(from) && isMoment(to) ? 'Add it to a date.' : undefined;
}

/** Why a format cannot give the type, whatever the values are. */
export function formatProblem(format: string, { type }: Typed): { problem: string; hint: string } | undefined {
  const codes: string[] = format.replaceAll('%%', '').match(/%[-_0:#.\d]*./g) ?? [];
  const lacks = (what: string, hint: string): { problem: string; hint: string } => ({
    problem: `has the format ${quote(format)}, which ${what}`,
    hint,
  });
  if (isMoment({ type }) && codes.length > 0 && codes.every((code) => /[HIklMSpPRTXrf]$/.test(code)))
    return lacks('has no date', 'For a time of day, use to_time() or the type time.');
  if (/(?<!\.)%f/.test(format.replaceAll('%%', '_')))
    return lacks('would read the 25 of a fraction as 25 nanoseconds', 'Say how many digits it has: %3f, %6f or %9f.');
  if (type === 'time' && hasZone(format)) return lacks('has a zone', 'Cast it to datetime, and take time() of that.');
  const isPlain = new Set(codes).size === codes.length && codes.every((code) => /^%([dHMS]|\.f)$/.test(code));
  if (type === 'duration' && !(isPlain && /%[dHMS]/.test(format)))
    return lacks('is none for a duration', 'Use %d, %H, %M, %S and %.f, each at most once.');
  return undefined;
}

/** A cast that stops the run where it would lose something. */
export function cast(given: Value, wanted: Typed, scope: Scope, how: Pick<Conversion, 'format' | 'mark'> = {}): Value {
  const unfit = how.format && formatProblem(how.format, wanted);
  if (unfit) return { ...scope.refuse(unfit.problem, given, { hint: unfit.hint }), type: wanted };
  // With a format, any text may be a date.
  if (!canCast(how.format && isMoment(wanted) ? { ...given.type, never: [] } : given.type, wanted)) {
    const problem = `takes ${scope.named(given)} for ${wanted.type}, which its values cannot become`;
    return {
      ...scope.refuse(problem, given, { values: sampleOf(given.type), hint: castHint(given.type, wanted) }),
      type: wanted,
    };
  }
  if (wanted.type === 'str') return toText(given, scope);
  const [value, to] =
    wanted.type === 'decimal' && wanted.places === undefined ? withPlaces(given, scope) : [given, wanted];
  if (value.kind === 'literal' && value.value === null) return literal(null, to.type === 'datetime' ? DATETIME : to);
  const { type } = value.type;
  if (isNumeric(to) && (isNumeric(value.type) || type === 'bool')) return castNumber(value, to, scope);
  if (type === to.type) return value;
  if (type === 'date') return toDatetime(value);
  if (type === 'datetime') {
    const hasTime = is(
      call({ polars: '$0.dt.truncate("1d")', spark: '@functions.date.truncated($0, 86400)' }, value.type, value),
      '!=',
      value,
    );
    const problem = 'which has a time of day. Cast it to datetime, and take date() of that.';
    return unless(
      call({ polars: '$0.cast(pl.Date)', spark: 'CAST($0 AS DATE)' }, DATE, value),
      hasTime,
      value,
      problem,
    );
  }
  const text = toText(value, scope);
  const original = type === 'str' || isVague(value.type) ? text : value;
  if (isMoment(to)) return parsedMoment(text, { type: to, format: how.format }, scope, original);
  if (isClock(to)) return parsed(text, { type: to, format: isClock(value.type) ? undefined : how.format }, original);
  return parsed(text, { type: to, mark: how.mark, isLenient: to.type === 'int' }, original);
}

/** Beside a decimal, 0.1 means exactly a tenth. A variable has room for this many places. */
const VARIABLE_PLACES = 9;
const MOST_DIGITS = 38;

export function asExact(value: Value, scope: Scope): Value {
  if (value.type.type !== 'float') return value;
  if (value.kind === 'parameter') return cast(value, { type: 'decimal', places: VARIABLE_PLACES }, scope);
  const [, sign, before = '', after = '', power = '0'] =
    /^(-?)(\d*)\.?(\d*)(?:e([-+]?\d{1,2}))?$/i.exec(constantOf(value) ?? 'none') ?? [];
  if (sign === undefined) return value;
  const point = before.length + Number(power);
  const digits = ('0'.repeat(Math.max(0, 1 - point)) + before + after).padEnd(point, '0');
  const [units, fraction] = [digits.slice(0, Math.max(1, point)), digits.slice(Math.max(1, point)).replace(/0+$/, '')];
  // One that no decimal can hold stays a float.
  if (units.replace(/^0+/, '').length + (fraction.length || 1) > MOST_DIGITS) return value;
  return literal(`${sign}${units}.${fraction || '0'}`, { type: 'decimal', places: fraction.length || 1 });
}
