import { quote } from '../diagnostics/wording.js';
import type { Comparison } from '../expression/expression.js';
import { commonType, isVague, type Typed } from '../plan/shape.js';
import { withoutZone } from './casts.js';
import { adapted, alike, asIsoMoment, asTest, ISO_DATE, orderable, widened } from './operands.js';
import {
  AND,
  BOOL,
  call,
  COALESCE,
  constantOf,
  INT,
  is,
  keptIf,
  literal,
  madeOf,
  not,
  onBoth,
  onlyWhere,
  OR,
  orFalse,
  type Scope,
  TEXT,
  unless,
  type Value,
  whole,
} from './value.js';

/** What a condition gives: never a blank. */
export const TEST: Typed = { type: 'bool', isNeverBlank: true };

/** Past this many parts, a chain is spelt as one flat list, whose cost does not grow with its depth. */
const LONGEST_CHAIN = 8;

const isIso = (value: Value): boolean => ISO_DATE.test(constantOf(value) ?? '');
const mayBeDate = (value: Value): boolean =>
  value.kind !== 'literal' || /\d.*\d{4}|\d{4}\D\d|\d\/\d+\/\d/.test(constantOf(value)!);

/** 2024-01-05 and 2024-01-05 00:00:00 are the same moment. Against a date in another spelling, none would ever be equal. */
function asComparedText(value: Value, other: Value): Value {
  if (!mayBeDate(other) || !mayBeDate(value)) return value;
  const problem = 'which is compared with a date in another spelling. Cast it to date, and compare with YYYY-MM-DD.';
  const clashes = call(onBoth('@date_text.is_spelt_unlike($0, #1)'), BOOL, value, other);
  const text = other.kind === 'literal' && value.kind !== 'literal' ? unless(value, clashes, value, problem) : value;
  const isPlainDay = isIso(value) && constantOf(value)!.length === 10;
  const keeps = isPlainDay || [value, other].some((one) => one.kind === 'literal' && !isIso(one));
  return keeps ? text : call(onBoth('@date_text.in_one_spelling($0)'), TEXT, text);
}

export function compared(one: Value, sign: Comparison, other: Value, scope: Scope): Value {
  const isOrdering = sign !== '==' && sign !== '!=';
  const sides = [one, other];
  const day = sides.find((side) => isOrdering && /^\d\d?([-./])\d\d?\1(\d\d){1,2}$/.test(constantOf(side) ?? ''));
  if (day) {
    scope.refuse(`compares with ${quote(constantOf(day)!)}, which is not spelt as an ISO date (YYYY-MM-DD)`, day);
    return literal(false, TEST);
  }
  const isByDate = isOrdering && sides.some(isIso) && sides.every(({ type }) => type.type === 'str' || isVague(type));
  let values = adapted(isByDate ? sides.map((side) => asIsoMoment(side, scope)) : sides, scope, true);
  if (!values) return literal(false, TEST);
  if (values.some((side) => side.kind === 'literal' && side.value === null))
    return { ...literal(sign === '!=', TEST), ...madeOf(values) };
  if (values.every(({ type }) => type.type === 'str'))
    values = values.map((side, index) => asComparedText(side, values![1 - index]!));
  const hasTime = values.some(({ type }) => type.type === 'datetime');
  if (hasTime) values = values.map((side) => widened(withoutZone(side), { type: 'datetime', isZoned: false }, scope));
  const [left, right] = (isOrdering ? orderable(values, scope) : values) as [Value, Value];
  const test = is(left, sign, right);
  return sign === '!='
    ? call({ name: 'or_true', polars: '$0.fill_null(True)', spark: 'coalesce($0, true)' }, TEST, test)
    : orFalse(test);
}

/** `and` or `or`. A later test cannot go wrong on a row that an earlier one has decided. */
export function joined(word: 'and' | 'or', values: readonly Value[], scope: Scope): Value {
  const tests = values.map((value) => asTest(value, scope));
  if (tests.length <= LONGEST_CHAIN) {
    const undecided = (before: Value): Value => (word === 'and' ? before : not(before));
    return tests.reduce((before, test) =>
      call(
        word === 'and' ? AND : OR,
        TEST,
        before,
        onlyWhere(test, () => undecided(before)),
      ),
    );
  }
  const decider = firstOf(word === 'and' ? tests.map(not) : tests);
  const guarded = tests.map((test, index) => onlyWhere(test, () => is(decider, '>=', whole(index))));
  const polars = `pl.${word === 'and' ? 'all' : 'any'}_horizontal($*)`;
  return call({ name: word, polars, spark: word === 'and' ? 'least($*)' : 'greatest($*)' }, TEST, ...guarded);
}

export function isAmong(value: Value, choices: readonly Value[], scope: Scope): Value {
  if (choices.length === 0) return { ...literal(false, TEST), ...madeOf([value]) };
  const all = adapted([value, ...choices], scope, true);
  if (!all) return literal(false, TEST);
  const type = commonType(all.map((one) => one.type))!;
  const isPlain = (one: Value): boolean => one.kind === 'literal' && !(type.type === 'str' && mayBeDate(one));
  if (!all.slice(1).every(isPlain) || (type.type === 'decimal' && type.isLoose) || isVague(value.type))
    return joined(
      'or',
      choices.map((choice) => compared(value, '==', choice, scope)),
      scope,
    );
  const same =
    type.type === 'float' ? all.map((one) => ({ ...one, type })) : all.map((one) => widened(one, type, scope));
  return orFalse(call({ name: 'in', polars: '$0.is_in([#*])', spark: '$0 IN (#*)' }, BOOL, ...(same as Value[])));
}

/** The place of the first test that holds, or their number if none does. */
export function firstOf(tests: readonly Value[]): Value {
  const places = tests.map((test, index) => keptIf(test, whole(index)));
  return { ...call(COALESCE, INT, ...places, whole(tests.length)), checks: [] };
}

/** The result of the first test that holds, or else the last result. */
export function chosen(conditions: readonly Value[], results: readonly Value[], scope: Scope): Value {
  const tests = conditions.map((condition) => asTest(condition, scope));
  const { values, type } = alike(results, scope);
  const branch = firstOf(tests);
  const takes = (index: number): Value =>
    tests.length > 1 ? is(branch, '==', whole(index)) : index === 0 ? tests[0]! : not(tests[0]!);
  const guarded = values.map((value, index) => onlyWhere(value, () => takes(index)));
  const reached = tests.map((test, index) =>
    index > 0 ? onlyWhere(test, () => is(branch, '>=', whole(index))) : test,
  );
  const inTurn = guarded.flatMap((value, index) => [...reached.slice(index, index + 1), value]);
  if (tests.length > LONGEST_CHAIN) {
    const flat = call(COALESCE, type, ...values.map((value, index) => keptIf(takes(index), value)));
    return { ...flat, ...madeOf(inTurn) };
  }
  const whens = tests.map((_, index) => `.when($${2 * index}).then($${2 * index + 1})`).join('');
  const cases = tests.map((_, index) => `WHEN $${2 * index} THEN $${2 * index + 1}`).join(' ');
  const last = `$${2 * tests.length}`;
  return call(
    { name: 'if', polars: `pl${whens}.otherwise(${last})`, spark: `CASE ${cases} ELSE ${last} END` },
    type,
    ...inTurn,
  );
}
