import { commonType, isClock, isMoment, isNumeric, isVague, type Typed } from '../plan/shape.js';
import type { Conversion } from '../relations/scalar.js';
import {
  asExact,
  canCast,
  cast,
  conformed,
  parsed,
  parsedMoment,
  refuseYearless,
  rescaled,
  sampleOf,
  toDatetime,
  toFloat,
  toText,
  withoutZone,
} from './casts.js';
import { asClock, isGivenText } from './times.js';
import {
  bare,
  BOOL,
  call,
  constantOf,
  DATE,
  DATETIME,
  INT,
  literal,
  onBoth,
  OR_FALSE,
  orFalse,
  type Scope,
  TEXT,
  unless,
  type Value,
  withChecks,
} from './value.js';

export const ISO_DATE = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d|$)/;
const NUMBER: Typed = { type: 'float', isLoose: true };

function needed(value: Value, fits: boolean, wanted: string, type: Typed, scope: Scope, hint?: string): Value {
  if (fits || isVague(value.type)) return value;
  const problem = `uses ${scope.named(value)} where ${wanted} is needed`;
  return { ...scope.refuse(problem, value, { hint, values: sampleOf(value.type) }), type };
}

/** With `isLenient`, a value of unknown type may also turn out to be a decimal. */
export function asNumber(value: Value, scope: Scope, more: { hint?: string; isLenient?: boolean } = {}): Value {
  if (isVague(value.type))
    return conformed(value, { type: value.kind === 'literal' ? INT : NUMBER, isLenient: more.isLenient }, scope);
  const lacksPlaces = value.type.type === 'decimal' && value.type.places === undefined;
  if (lacksPlaces) scope.wonder(value, more.isLenient ? undefined : 'its number of decimal places');
  return needed(value, isNumeric(value.type), 'a number', NUMBER, scope, more.hint);
}

export function asInt(value: Value, scope: Scope): Value {
  if (isVague(value.type)) return conformed(value, { type: INT }, scope);
  const number = needed(value, isNumeric(value.type), 'a whole number', INT, scope);
  return cast({ ...number, type: bare(number.type) }, INT, scope);
}

export function asSummable(value: Value, scope: Scope, isLenient = false): Value {
  return value.type.type === 'bool' ? cast(value, INT, scope) : asNumber(value, scope, { isLenient });
}

/** A code that happens to look like a whole number is still usable as text. */
export function asText(value: Value, scope: Scope): Value {
  if (isVague(value.type)) return conformed(value, { type: TEXT, isNarrow: true }, scope);
  return toText(needed(value, ['str', 'int'].includes(value.type.type), 'text', TEXT, scope), scope);
}

/** A blank is false, so that a condition and its negation share out all rows. */
export function asTest(value: Value, scope: Scope, hint?: string): Value {
  if (isVague(value.type)) return orFalse(conformed(value, { type: BOOL }, scope));
  const test = needed(value, value.type.type === 'bool', 'a condition', BOOL, scope, hint);
  const isSure = test.type.isNeverBlank || (test.kind === 'call' && test.operation === OR_FALSE);
  return isSure ? test : orFalse(test);
}

export function asList(value: Value, scope: Scope): Value {
  const list: Typed = { type: 'list', isFound: true };
  if (isVague(value.type)) return conformed(value, { type: list }, scope);
  return needed(value, value.type.type === 'list', 'a list', list, scope);
}

/** An ISO date or time that is written in the plan, in UTC. */
function isoLiteral(value: Value): Value | undefined {
  const [text, day = '', time, zone] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,3})?)?)(Z|[-+]\d\d:\d\d)?)?$/.exec(constantOf(value) ?? '') ??
    [];
  const moment = new Date(`${day}T${time ?? '00:00'}${zone ?? 'Z'}`);
  if (!text || Number.isNaN(moment.getTime()) || new Date(day).toISOString().slice(0, 10) !== day) return undefined;
  return time ? literal(moment.toISOString().replace(/(\.000)?Z/, ''), DATETIME) : literal(day, DATE);
}

/** A date or a datetime. Text becomes `type`: a datetime in UTC unless something else is asked for. */
export function asMoment(value: Value, scope: Scope, type?: Typed): Value {
  if (isMoment(value.type)) return value;
  if (value.kind === 'literal' && value.value === null) return literal(null, DATE);
  const fits = value.type.type === 'str' && canCast(value.type, DATE);
  const hint = isClock(value.type) ? 'Add it to a date, or use format_time() or total_hours().' : undefined;
  const text = toText(needed(value, fits, 'a date', TEXT, scope, hint), scope);
  return type
    ? cast({ ...text, type: { ...text.type, never: [] } }, type, scope)
    : (isoLiteral(text) ?? parsedMoment(text, { type: DATETIME, isLenient: true }, scope));
}

/** Text that stands beside a date must be spelt as ISO has it. */
export function asIsoMoment(value: Value, scope: Scope, type: Typed = DATETIME): Value {
  if (isMoment(value.type) || (value.kind === 'literal' && value.value === null)) return value;
  const text = toText(
    needed(value, value.type.type === 'str' && canCast(value.type, DATE), 'a date', TEXT, scope),
    scope,
  );
  refuseYearless(text, scope);
  const problem = 'which is not an ISO date (YYYY-MM-DD), so it cannot be compared with one. Cast it to date first.';
  const isOther = call(onBoth('@date_text.is_not_iso($0)'), BOOL, text);
  return isoLiteral(text) ?? parsed(unless(text, isOther, text, problem), { type, isLenient: true });
}

function conversionTo(type: Typed, isCompared: boolean): Conversion {
  if (isNumeric(type)) return { type: type.type === 'decimal' && !isCompared ? type : NUMBER, isLenient: isCompared };
  return { type: bare(type), isNarrow: true };
}

/** The values in types that go together. `isCompared` says that they need not come to one type. */
export function adapted(values: readonly Value[], scope: Scope, isCompared: boolean): Value[] | undefined {
  const known = values.find(({ type }) => isMoment(type) || isClock(type)) ?? values.find(({ type }) => !isVague(type));
  if (!known) return values.map((one) => (one.kind !== 'literal' && scope.wonder(one), one));
  const hasDecimal = values.some(({ type }) => type.type === 'decimal');
  const all = values.map((one) => {
    if (one.kind === 'literal' && one.value === null) return one;
    if (isClock(known.type) && isGivenText(one)) return asClock(one, bare(known.type), scope);
    const isDateText =
      one.kind === 'literal'
        ? ISO_DATE.test(constantOf(one) ?? '')
        : one.type.type === 'str' && canCast(one.type, DATE);
    if (isMoment(known.type) && (isDateText || isVague(one.type))) {
      const isDay = !isCompared && known.type.type === 'date' && !one.type.dates?.hasTime;
      return asIsoMoment(one, scope, isDay ? DATE : DATETIME);
    }
    if (isVague(one.type)) return conformed(one, conversionTo(known.type, isCompared), scope);
    if (one.type.type === 'decimal') return asNumber(one, scope, { isLenient: isCompared });
    return hasDecimal && !(isCompared && one.kind === 'parameter') ? asExact(one, scope) : one;
  });
  const first = all.find(({ type }) => !isVague(type))!;
  const other = all.find(({ type }) => !commonType([first.type, type]));
  if (!other) return all;
  const [one, two] = [first, other].map((found) => values[all.indexOf(found)]!) as [Value, Value];
  const hint = isMoment(known.type)
    ? "Write a date as 'YYYY-MM-DD'."
    : "If the column's type is wrong, declare it in the reader's `columns`, or cast it.";
  scope.refuse(`${isCompared ? 'compares' : 'mixes'} ${scope.named(one)} with ${scope.named(two)}`, one, {
    hint,
    values: sampleOf(one.type) ?? sampleOf(two.type),
  });
  return undefined;
}

export function widened(value: Value, type: Typed, scope: Scope): Value {
  if (isVague(type)) return value;
  if (value.kind === 'literal' && value.value === null)
    return type.type === 'list' ? value : literal(null, type.isLoose && type.type === 'float' ? INT : type);
  if (type.type === 'decimal') return rescaled(value, type.places ?? 0);
  if (type.type === 'datetime') return type.isZoned === false ? toDatetime(withoutZone(value)) : value;
  if (type.type !== 'float' || type.isLoose) return value;
  return value.type.type === 'decimal' ? toFloat(value) : cast({ ...value, type: bare(value.type) }, type, scope);
}

/** The values in one type, to be the branches of one column. */
export function alike(values: readonly Value[], scope: Scope): { values: Value[]; type: Typed } {
  const all = adapted(values, scope, false);
  const type = all && commonType(all.map((one) => one.type))!;
  return type
    ? { values: all.map((one) => widened(one, type, scope)), type }
    : { values: [...values], type: { type: 'any' } };
}

/** Text sorts letter by letter, so 10 comes before 9. The run stops where these values together would sort wrongly. */
export function orderable(values: readonly Value[], scope: Scope): Value[] {
  const list = values.find(({ type }) => type.type === 'list');
  if (list) {
    const problem = `uses ${scope.named(list)}, which holds several values in a cell, so it has no order`;
    return values.map(() => scope.refuse(problem, list, { hint: 'Explode it first.' }));
  }
  const cells = values.filter(({ kind }) => kind !== 'literal');
  for (const one of cells) if (isVague(one.type)) scope.wonder(one, one.type.isUnseen ? 'its type' : undefined);
  const mayBeText = cells.some(({ type }) => type.type === 'str' || isVague(type));
  // Beside a word, only the order of letters can be meant.
  if (!mayBeText || values.some((one) => /^\D*$/.test(constantOf(one) ?? '0'))) return [...values];
  const named = values.map((one) => [one.subject, one] as const);
  return values.map((one, index) => (index > 0 ? one : withChecks(one, [{ kind: 'orderable', values: named }])));
}
