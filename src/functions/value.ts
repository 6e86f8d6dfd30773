import type { Fault } from '../diagnostics/diagnostic.js';
import type { Expression } from '../expression/expression.js';
import type { Typed } from '../plan/shape.js';
import type { Rule } from '../relations/relation.js';
import type { Operation, RowCheck, Scalar } from '../relations/scalar.js';

/** `isPerRow` marks the checks of an aggregate's or a window's argument, which hold whichever branch a row takes. */
export type Check = (RowCheck | Extract<Rule, { kind: 'orderable' | 'question' }>) & { readonly isPerRow?: boolean };

/** A scalar while it is lowered, with what must hold for it to be right. */
export type Value = Scalar & {
  readonly checks: readonly Check[];
  /** The column that it is mainly made of, for messages. */
  readonly subject: string;
  readonly part?: Expression;
  /** Of arithmetic: the same in floats, which do not wrap round, and the check that compares the two. */
  readonly shadow?: { readonly value: Value; readonly check: Check };
};

/** What the functions need of the step that they are lowered in. */
export interface Scope {
  /** Some rows may not reach this part of the formula, or its failure is wanted. */
  readonly isGuarded: boolean;
  /** The program is only run to answer its questions. */
  readonly isProbing: boolean;
  /** The value as a message names it, with its type. */
  named(value: Value): string;
  /** Reports a wrong type, unless `more` has another code. The problem is a sentence without its subject. */
  refuse(problem: string, value: Value, more?: Partial<Fault>): Value;
  /** Notes that the plan computes with a value whose type is not known. With a lack, it cannot be compiled so. */
  wonder(value: Value, lack?: string): void;
  /** What the cases show of a value, or else the check that has them show it. */
  ask(value: Value): { readonly facts?: Typed; readonly checks: readonly Check[] };
}

export const INT: Typed = { type: 'int' };
export const FLOAT: Typed = { type: 'float' };
export const TEXT: Typed = { type: 'str' };
export const BOOL: Typed = { type: 'bool' };
export const DATE: Typed = { type: 'date' };
export const DATETIME: Typed = { type: 'datetime', isZoned: false };
export const TIME: Typed = { type: 'time' };
export const DURATION: Typed = { type: 'duration' };

export function literal(value: string | boolean | null, type: Typed): Value {
  return { kind: 'literal', value, type, checks: [], subject: '' };
}

export const BLANK = literal(null, { type: 'blank' });
export const whole = (number: number): Value => literal(String(number), INT);
export const words = (text: string): Value => literal(text, TEXT);

const orBlank = (type: Typed): Typed => (type.isNeverBlank ? { ...type, isNeverBlank: undefined } : type);

/** A join or a union may have put blanks into a column that a condition filled. */
export function column(name: string, type: Typed): Value {
  return { kind: 'column', name, type: orBlank(type), checks: [], subject: name };
}

/** The text or digits of a constant. */
export function constantOf(value: Value | undefined): string | undefined {
  return value?.kind === 'literal' && typeof value.value === 'string' ? value.value : undefined;
}

export function madeOf(sources: readonly Value[]): Pick<Value, 'checks' | 'subject'> {
  return {
    checks: [...new Set(sources.flatMap(({ checks }) => checks))],
    subject: sources.find(({ subject }) => subject)?.subject ?? '',
  };
}

export function call(operation: Operation, type: Typed, ...args: Value[]): Value {
  const { checks, subject } = madeOf(args);
  const kept = operation.scope
    ? checks.map((check) => (check.isPerRow ? check : { ...check, isPerRow: true }))
    : checks;
  return { kind: 'call', operation, type, args, checks: kept, subject };
}

export function withChecks(value: Value, checks: readonly Check[]): Value {
  return { ...value, checks: [...new Set([...value.checks, ...checks])] };
}

export function unless(value: Value, failed: Value, culprit: Value, problem: RowCheck['problem']): Value {
  return withChecks(value, [{ kind: 'row', failed, culprit, subject: culprit.subject, problem }]);
}

/** An operation that both engines spell alike, as a call of a helper and its twin is. */
export const onBoth = (spelling: string): Operation => ({ polars: spelling, spark: spelling });

const NOT: Operation = { name: 'not', polars: '~$0', spark: 'NOT $0' };
export const AND: Operation = { name: 'and', polars: '$0 & $1', spark: '$0 AND $1' };
export const OR: Operation = { name: 'or', polars: '$0 | $1', spark: '$0 OR $1' };
export const COALESCE: Operation = { name: 'coalesce', polars: 'pl.coalesce($*)', spark: 'coalesce($*)' };
export const OR_FALSE: Operation = { name: 'or_false', polars: '$0.fill_null(False)', spark: 'coalesce($0, false)' };

export const not = (test: Value): Value => call(NOT, BOOL, test);
export const both = (one: Value, other: Value): Value => call(AND, BOOL, one, other);
export const orFalse = (test: Value): Value => call(OR_FALSE, BOOL, test);
export const isNull = (value: Value): Value =>
  call({ name: 'is_null', polars: '$0.is_null()', spark: '$0 IS NULL', isBlind: true }, BOOL, value);
export const isThere = (value: Value): Value =>
  call({ name: 'is_there', polars: '$0.is_not_null()', spark: '$0 IS NOT NULL', isBlind: true }, BOOL, value);
export const keptIf = (test: Value, value: Value): Value =>
  call(
    { name: 'kept_if', polars: 'pl.when($1).then($0)', spark: 'if($1, $0, NULL)' },
    orBlank(value.type),
    value,
    test,
  );

export const listOfValues = (item: Typed, values: readonly Value[]): Value =>
  call({ polars: 'pl.concat_list($*)', spark: 'array($*)' }, { type: 'list', item }, ...values);

/** Has room for any sum or product of two whole numbers. */
export const WIDE = { polars: '$0.cast(pl.Int128)', spark: 'CAST($0 AS DECIMAL(19, 0))' };

/** Combines values by halves, so that the depth of the formula hardly grows with their number. */
export function byHalves(values: readonly Value[], combine: (one: Value, other: Value) => Value): Value {
  const half = values.length >> 1;
  if (half === 0) return values[0]!;
  return combine(byHalves(values.slice(0, half), combine), byHalves(values.slice(half), combine));
}

const COMPARISONS = Object.fromEntries(
  ['==', '!=', '<', '<=', '>', '>='].map((sign) => [
    sign,
    { name: sign, polars: `$0 ${sign} #1`, spark: `$0 ${sign === '==' ? '=' : sign} #1` },
  ]),
);

/** A comparison of values that are alike already. It is blank where one of them is. */
export const is = (left: Value, sign: string, right: Value): Value => call(COMPARISONS[sign]!, BOOL, left, right);

/** The same value in a branch: it can only go wrong on the rows that take the branch. */
export function onlyWhere(value: Value, applies: () => Value): Value {
  const checks = value.checks.map((check): Check => {
    // The engine itself stops at a native check, on whichever row.
    if (check.isPerRow || check.kind === 'question' || (check.kind === 'row' && check.isNative)) return check;
    return check.kind === 'row'
      ? { ...check, failed: both(check.failed as Value, applies()) }
      : { ...check, values: check.values.map(([name, one]) => [name, keptIf(applies(), one as Value)]) };
  });
  return { ...value, checks, shadow: undefined };
}

/** Only the type, without what was seen in the samples. */
export function bare({ type, places, isLoose, isZoned, item, fields, isFound }: Typed): Typed {
  return { type, places, isLoose, isZoned, item, fields, isFound };
}
