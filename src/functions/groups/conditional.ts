import { isVague, type Typed } from '../../plan/shape.js';
import { cast, toText } from '../casts.js';
import type { Entries, Entry } from '../entry.js';
import { chosen, compared, firstOf, joined, TEST } from '../logic.js';
import { adapted, alike, orderable } from '../operands.js';
import {
  bare,
  BLANK,
  BOOL,
  both,
  byHalves,
  call,
  COALESCE,
  constantOf,
  DATE,
  DURATION,
  FLOAT,
  INT,
  is,
  isNull,
  isThere,
  keptIf,
  not,
  onlyWhere,
  orFalse,
  type Scope,
  TEXT,
  TIME,
  unless,
  type Value,
  whole,
} from '../value.js';

const every2nd = (values: readonly Value[], from: number): Value[] => values.filter((_, index) => index % 2 === from);

export function isBlank(scope: Scope, value: Value): Value {
  const mayBeText = value.type.type === 'str' || isVague(value.type);
  return mayBeText
    ? call(
        { name: 'is_empty', polars: '$0.fill_null("") == ""', spark: "coalesce($0, '') = ''" },
        TEST,
        toText(value, scope),
      )
    : { ...isNull(value), type: TEST };
}

function extreme(name: string, sqlName: string): (scope: Scope, ...values: Value[]) => Value {
  return (scope, ...given) => {
    const { values, type } = alike(given, scope);
    const operation = { polars: `@functions.number.${name}($0, $1)`, spark: `${sqlName}($0, $1)` };
    return byHalves(orderable(values, scope), (one, other) => call(operation, type, one, other));
  };
}

function goTogether(values: readonly Value[], scope: Scope): boolean {
  const quiet: Scope = { ...scope, refuse: (_, value) => value, wonder: () => undefined };
  return adapted(values, quiet, false) !== undefined;
}

function recoded(scope: Scope, value: Value, ...pairs: Value[]): Value {
  const otherwise = pairs.length % 2 === 1 ? pairs.pop() : undefined;
  const [olds, news] = [every2nd(pairs, 0), every2nd(pairs, 1)];
  const tests = olds.map((old) => compared(value, '==', old, scope));
  if (otherwise || goTogether([isVague(value.type) ? olds[0]! : value, ...news], scope))
    return chosen(tests, [...news, otherwise ?? value], scope);
  // The value cannot stand among results of another type, and a blank in its place would lose it.
  const isStray = both(isThere(value), is(firstOf(tests), '==', whole(tests.length)));
  const problem = 'which recode() does not list. Add it, or end with what stands otherwise, such as null.';
  return unless(chosen(tests, [...news, BLANK], scope), isStray, value, problem);
}

function casting(type: Typed, takes: string, about: string, ...example: Entry['example']): Entry {
  return {
    takes,
    about,
    example,
    lower: (scope, value, format) => cast(value, type, scope, { format: constantOf(format) }),
  };
}

/** Functions that choose between values, and that change a value's type. */
export const conditional: Entries = {
  if: {
    takes: 'condition: any, then: any, more?...: any',
    about: 'Conditions and results in turn, then what stands otherwise (else blank).',
    example: ["if(2 > 5, 'high', 2 > 1, 'mid', 'low')", 'mid'],
    guards: true,
    lower: (scope, ...parts) => {
      const otherwise = parts.length % 2 === 1 ? parts.pop()! : BLANK;
      return chosen(every2nd(parts, 0), [...every2nd(parts, 1), otherwise], scope);
    },
  },
  coalesce: {
    takes: 'values...: any',
    about: 'The first value that is not blank.',
    example: ['coalesce(null, 7)', '7'],
    guards: true,
    lower: (scope, ...given) => {
      const { values, type } = alike(given, scope);
      const first = firstOf(values.map(isThere));
      const reached = values.map((one, index) =>
        index > 0 ? onlyWhere(one, () => is(first, '>=', whole(index))) : one,
      );
      return call(COALESCE, type, ...reached);
    },
  },
  recode: {
    takes: 'value: any, old: any, new...: any',
    about:
      'Old and new values in turn, then what stands otherwise (else the value itself). Without that, a value that is not listed stops the run if the new ones are of another type.',
    example: ["recode('b', 'a', 1, 'b', 2, 0)", '2'],
    guards: true,
    lower: recoded,
  },
  is_blank: {
    takes: 'value: any',
    about: 'Whether the value is blank or empty text.',
    example: ["is_blank('')", 'true'],
    lower: isBlank,
  },
  not_blank: {
    takes: 'value: any',
    about: 'The opposite.',
    example: ['not_blank(0)', 'true'],
    lower: (scope, value) => ({ ...not(isBlank(scope, value)), type: TEST }),
  },
  blank_if: {
    takes: 'value: any, unwanted: any',
    about: 'Blank where the value equals the other.',
    example: ["blank_if('-', '-')", ''],
    lower: (scope, value, unwanted) => ({
      ...keptIf(not(compared(value, '==', unwanted, scope)), value),
      type: bare(value.type),
    }),
  },
  or_blank: {
    takes: 'value: any',
    about: 'Blank where working the value out would stop the run.',
    example: ["or_blank(to_int('n.a.'))", ''],
    guards: true,
    lower: (_, value) => {
      const failures = value.checks.flatMap((check) =>
        check.kind === 'row' && !check.isPerRow ? [check.failed as Value] : [],
      );
      if (failures.length === 0) return value;
      const failed =
        failures.length > 1
          ? call({ polars: 'pl.any_horizontal($*)', spark: 'greatest($*)' }, BOOL, ...failures)
          : failures[0]!;
      const checks = value.checks.filter((check) => check.kind !== 'row' || check.isPerRow);
      return { ...keptIf(not(orFalse(failed)), value), type: bare(value.type), checks };
    },
  },
  between: {
    takes: 'value: any, low: any, high: any',
    about: 'Whether the value is in the range, ends included.',
    example: ['between(5, 1, 5)', 'true'],
    lower: (scope, value, low, high) =>
      joined('and', [compared(value, '>=', low, scope), compared(value, '<=', high, scope)], scope),
  },
  least: {
    takes: 'values...: any',
    about: 'The smallest of the values.',
    example: ['least(4, null, 2)', '2'],
    lower: extreme('lesser', 'least'),
  },
  greatest: {
    takes: 'values...: any',
    about: 'The largest of the values.',
    example: ['greatest(4, 2.5)', '4.0'],
    lower: extreme('greater', 'greatest'),
  },
  to_int: casting(INT, 'value: any', 'Casts to a whole number.', "to_int('007')", '7'),
  to_float: casting(FLOAT, 'value: any', 'Casts to a float.', "to_float('1,200.5')", '1200.5'),
  to_decimal: {
    takes: 'value: any, places: =places',
    about: 'Casts to an exact decimal.',
    example: ["to_decimal('0.1', 2) + 0.2", '0.30'],
    lower: (scope, value, places) => cast(value, { type: 'decimal', places: Number(constantOf(places)) }, scope),
  },
  to_text: casting(TEXT, 'value: any', 'Casts to text.', 'to_text(12)', '12'),
  to_bool: casting(
    BOOL,
    'value: any',
    'Casts yes and no, true and false, y and n, t and f, 1 and 0.',
    "to_bool('Yes')",
    'true',
  ),
  to_date: casting(
    DATE,
    'value: any, format?: =text',
    'Casts to a date.',
    "to_date('04/03/2025', '%d/%m/%Y')",
    '2025-03-04',
  ),
  to_datetime: casting(
    { type: 'datetime' },
    'value: any, format?: =text',
    'Casts to a date with a time.',
    "to_datetime('4 March 2025 2:30 PM')",
    '2025-03-04 14:30:00',
  ),
  to_time: casting(TIME, 'value: any, format?: =text', 'Casts to a time of day.', "to_time('7:19 PM')", '19:19:00'),
  to_duration: casting(
    DURATION,
    'value: any, format?: =text',
    'Casts to a duration. Without a format, 7:19 is hours and minutes.',
    "to_duration('75:30', '%M:%S')",
    '01:15:30',
  ),
};
