import type { Arithmetic } from '../expression/expression.js';
import { commonType, isFirmFloat, isMoment, type Typed } from '../plan/shape.js';
import type { Operation } from '../relations/scalar.js';
import { asExact, cast, rescaled, toFloat } from './casts.js';
import { asNumber } from './operands.js';
import { timeArithmetic } from './times.js';
import {
  BOOL,
  both,
  call,
  type Check,
  constantOf,
  FLOAT,
  is,
  isNull,
  isThere,
  keptIf,
  literal,
  not,
  onBoth,
  type Scope,
  unless,
  type Value,
  whole,
  withChecks,
} from './value.js';

type Sign = '+' | '-' | '*';

const MOST_PLACES = 28;
const NO_NUMBER = 'for which the result overflows or is no number.';
const DECIMAL_OVERFLOW = 'for which the result overflows a decimal.';
const TRIES = { '+': 'try_add', '-': 'try_subtract', '*': 'try_multiply' };

const plain = (sign: Sign): Operation => ({ polars: `$0 ${sign} #1`, spark: `$0 ${sign} $1` });
/** Whole numbers that overflow wrap round on Polars, and are blank on Spark. */
const wrapping = (sign: Sign): Operation => ({ ...plain(sign), spark: `${TRIES[sign]}($0, $1)` });

const culpritOf = (values: readonly Value[]): Value => values.find(({ subject }) => subject) ?? values[0]!;

function checked(value: Value, shadow: Value, failed: Value, culprit: Value, problem: string, isNative = false): Value {
  const check: Check = { kind: 'row', failed, culprit, subject: culprit.subject, problem, isNative };
  return { ...withChecks(value, [check]), shadow: { value: shadow, check } };
}

export function finite(value: Value, culprit: Value): Value {
  return checked(
    value,
    value,
    not(call({ polars: '$0.is_finite()', spark: "abs($0) < double('inf')" }, BOOL, value)),
    culprit,
    NO_NUMBER,
  );
}

/** Whole numbers wrap round in silence. The same in floats does not, and then differs by a multiple of 2 ** 64. */
export function unwrapped(value: Value, shadow: Value): Value {
  const failed = call(
    {
      polars: '@functions.number.has_wrapped($0, $1)',
      spark: "coalesce(abs(double($0)) >= double('inf'), $1 IS NOT NULL)",
    },
    BOOL,
    value,
    shadow,
  );
  return checked(
    value,
    shadow,
    failed,
    { ...shadow, subject: value.subject },
    'which overflows a whole number. Cast it to decimal first.',
  );
}

/** An operand whose check the result's own check covers, so that a long sum is checked once. */
function absorbed(operand: Value, isSound: boolean): { value: Value; shadow: Value; culprit: Value } {
  const { shadow } = operand;
  if (!shadow || !isSound) return { value: operand, shadow: toFloat(operand), culprit: operand };
  const value = { ...operand, checks: operand.checks.filter((check) => check !== shadow.check) };
  const { culprit } = shadow.check as Extract<Check, { kind: 'row' }>;
  return { value, shadow: shadow.value, culprit: culprit as Value };
}

/** Polars rounds a product to the places of its factors, unless one of them has room for it. Spark adds them up. */
function product(left: Value, right: Value, type: Typed): Value {
  const roomy = rescaled(left, type.places!);
  if (roomy.kind === 'call')
    return call(plain('*'), type, { ...roomy, operation: { ...roomy.operation, spark: '$0' } }, right);
  return call({ ...plain('*'), spark: `round($0, ${left.type.places}) * $1` }, type, roomy, right);
}

function onDecimals(sign: Sign, operands: readonly Value[], type: Typed, scope: Scope): Value {
  const [ours = 0, theirs = 0] = operands.map((one) => one.type.places ?? 0);
  const places = sign === '*' ? ours + theirs : Math.max(ours, theirs);
  if (places > MOST_PLACES) {
    const culprit = culpritOf(operands);
    const problem = `has a product of ${scope.named(culprit)} with over ${MOST_PLACES} decimal places`;
    return scope.refuse(problem, culprit, { hint: 'Round it first.' });
  }
  const isNative = !scope.isGuarded && !type.isLoose;
  const parts = operands.map((one) => absorbed(one, isNative && one.type.type === 'decimal' && !one.type.isLoose));
  const shadow = call(plain(sign), FLOAT, ...parts.map((part) => part.shadow));
  const fits = is(
    call({ polars: '$0.abs()', spark: 'abs($0)' }, FLOAT, shadow),
    '<',
    literal(`1e${37 - places}`, FLOAT),
  );
  const [left, right] = parts.map(({ value }) => (isNative ? value : keptIf(fits, value))) as [Value, Value];
  const result =
    places > Math.max(ours, theirs)
      ? product(left, right, { ...type, places })
      : call(plain(sign), { ...type, places }, left, right);
  return checked(
    result,
    shadow,
    isNative ? result : not(fits),
    culpritOf(parts.map((part) => part.culprit)),
    DECIMAL_OVERFLOW,
    isNative,
  );
}

function combined(sign: Sign, operands: readonly Value[], scope: Scope): Value {
  const type = commonType(operands.map((one) => one.type))!;
  if (type.type === 'decimal') return onDecimals(sign, operands, type, scope);
  if (isFirmFloat(type)) {
    const parts = operands.map((one) => absorbed(one, isFirmFloat(one.type)));
    const result = call(plain(sign), FLOAT, ...parts.map(({ value }) => toFloat(value)));
    return finite(result, culpritOf(parts.map(({ culprit }) => culprit)));
  }
  // A sum is right if it fits, whatever happened on the way to it. A product of wrapped numbers could hide that.
  const parts = operands.map((one) => absorbed(one, sign !== '*'));
  return unwrapped(
    call(wrapping(sign), type, ...parts.map(({ value }) => value)),
    call(plain(sign), FLOAT, ...parts.map(({ shadow }) => shadow)),
  );
}

function nonzero(number: Value): Value {
  if (Number(constantOf(number) ?? 0) !== 0) return number;
  const problem = 'which is a divisor. Guard it with if(), or put or_blank() round the division.';
  return unless(keptIf(is(number, '!=', whole(0)), number), is(number, '==', whole(0)), number, problem);
}

export function quotient(top: Value, bottom: Value): Value {
  const hasColumn = bottom.subject !== '';
  const polars = hasColumn ? '$0 / $1' : '$0 / @functions.number.on_each_row($1, $0)';
  return call({ polars, spark: 'try_divide($0, $1)' }, FLOAT, toFloat(top), toFloat(bottom));
}

function floorDivided(operands: readonly Value[], scope: Scope): Value {
  const [left, right] = operands as [Value, Value];
  const type = commonType([left.type, right.type])!;
  const ratio = quotient(left, nonzero(right));
  if (isFirmFloat(type))
    return finite(
      call({ polars: '$0.floor()', spark: '@functions.number.float_floor($0)' }, FLOAT, ratio),
      culpritOf(operands),
    );
  if (type.type !== 'decimal') {
    const polars = '$0 // @functions.number.on_each_row($1, $0)';
    const spark = `@functions.number.${type.isLoose ? 'number' : 'whole'}_floor($0, $1)`;
    return unwrapped(call({ polars, spark }, type, left, nonzero(right)), ratio);
  }
  const [top, bottom] = [left, nonzero(right)].map((one) =>
    one.type.isLoose ? cast(one, { type: 'decimal', places: type.places }, scope) : one,
  ) as [Value, Value];
  const floor = onBoth('@functions.number.decimal_floor($0, $1, #2)');
  const result = call(floor, { type: 'decimal', places: 0 }, top, bottom, whole(type.places!));
  return unless(result, both(isNull(result), both(isThere(top), isThere(bottom))), left, DECIMAL_OVERFLOW);
}

/** Never joins text: two columns of numbers with a stray word in each would be pasted together. */
export function arithmetic(operator: Arithmetic, given: readonly [Value, Value], scope: Scope): Value {
  const timed = timeArithmetic(operator, given, scope, arithmetic);
  if (timed) return timed;
  const hasMoment = given.some(({ type }) => isMoment(type));
  const hasText = given.some(({ type }) => type.type === 'str');
  const hint = hasMoment
    ? 'Use date_add() or date_diff().'
    : given.some(({ type }) => type.type === 'bool')
      ? 'To count the conditions that hold, make each 1 or 0: to_int(a) + to_int(b). Over rows, use count_if(a).'
      : operator === '+' && hasText
        ? 'Join text with concat().'
        : undefined;
  const givesFloat = operator === '/' || operator === '**';
  const numbers = given.map((one) => asNumber(one, scope, { hint, isLenient: givesFloat }));
  const isExact = !givesFloat && numbers.some(({ type }) => type.type === 'decimal');
  const [left, right] = numbers.map((one) => (isExact ? asExact(one, scope) : one)) as [Value, Value];
  switch (operator) {
    case '/':
      return finite(quotient(left, nonzero(right)), culpritOf(numbers));
    case '**':
      return finite(
        call({ polars: '$0.pow(#1)', spark: 'pow($0, $1)' }, FLOAT, toFloat(left), toFloat(right)),
        culpritOf(numbers),
      );
    case '//':
      return floorDivided([left, right], scope);
    case '%':
      return combined('-', [left, combined('*', [floorDivided([left, right], scope), right], scope)], scope);
    default:
      return combined(operator, [left, right], scope);
  }
}
