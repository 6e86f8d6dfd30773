import type { Argument } from '../plan/checked-plan.js';
import type { DayOrder, Typed } from '../plan/shape.js';

/**
 * What a scalar does, as each engine spells it. In a spelling, `$0` is the first argument, `#0` the same but a bare
 * value if it is a constant, `$*` and `#*` all the others, and `@module.name` a definition in `templates/support/`.
 */
export interface Operation {
  readonly polars: string;
  /**
   * As SQL. `$type` is the type of the result. An aggregate has `$over` after each call, a window has `$group` for its
   * partition, and `$place` numbers a group's rows. `$turn` only compares as those numbers do, and so spares a sort.
   * `@module.name(…)` is Python, which takes SQL and gives SQL.
   */
  readonly spark: string | { readonly lacks: string };
  /** What it is on any engine, for the proofs that two plans are alike. */
  readonly name?: string;
  /** An aggregate gives one value for a group. A window gives one for each row, from the other rows of its group. */
  readonly scope?: 'aggregate' | 'window';
  /** Its result depends on the order of the rows. */
  readonly isOrdered?: boolean;
  /** Of a time, it tells the day, month or other such period, and no more. */
  readonly period?: string;
  /** Its first argument must be a plain column. */
  readonly takesColumn?: boolean;
  /** It only asks whether a value is there, so the value's type does not matter. */
  readonly isBlind?: boolean;
}

/** How values become a type without loss. */
export interface Conversion {
  readonly type: Typed;
  readonly format?: string;
  readonly order?: DayOrder;
  /** The decimal mark of numbers in text. */
  readonly mark?: string;
  /** It takes more than a declared type does: the code 007 as an int, a decimal as a number, any zone or none. */
  readonly isLenient?: boolean;
  /** It takes less: only text and whole numbers as text. */
  readonly isNarrow?: boolean;
  /** While PlanGate compiles, it looks at the text under this key. */
  readonly question?: string;
}

/** A typed expression over the columns of one relation. None of them fails, but for what a native check covers. */
export type Scalar = { readonly type: Typed } & (
  | { readonly kind: 'column'; readonly name: string }
  /** Numbers keep their digits, and dates are ISO text. */
  | { readonly kind: 'literal'; readonly value: string | boolean | null }
  | { readonly kind: 'parameter'; readonly argument: Argument }
  | { readonly kind: 'call'; readonly operation: Operation; readonly args: readonly Scalar[] }
  /** Text as another type, or blank where it does not fit. */
  | { readonly kind: 'parse'; readonly conversion: Conversion; readonly args: readonly [Scalar] }
  /** A value whose type only the run shows. Lowering turns it into a Conform relation. */
  | {
      readonly kind: 'conform';
      readonly conversion: Conversion;
      readonly args: readonly [Scalar];
      readonly subject: string;
    }
);

export type Named<Item = Scalar> = readonly (readonly [name: string, Item])[];

/** The run stops at the first row where `failed` holds, and names that row's `culprit`. */
export interface RowCheck {
  readonly kind: 'row';
  readonly failed: Scalar;
  readonly culprit: Scalar;
  /** The column that the message names. */
  readonly subject: string;
  /** The rest of the sentence, or the conversion that knows what is wrong with the culprit. */
  readonly problem: string | Conversion;
  /** The engine stops by itself where it computes `failed`, so the check runs only afterwards, to word the error. */
  readonly isNative?: boolean;
}

export function argumentsOf(scalar: Scalar): readonly Scalar[] {
  return 'args' in scalar ? scalar.args : [];
}

export function scopeOf(scalar: Scalar): Operation['scope'] {
  return scalar.kind === 'call' ? scalar.operation.scope : undefined;
}

/** The scalars and all that is nested in them, each once. `descends` can leave out what is inside one. */
export function scalarsIn(roots: Iterable<Scalar>, descends: (scalar: Scalar) => boolean = () => true): Set<Scalar> {
  const all = new Set(roots);
  for (const scalar of all) if (descends(scalar)) argumentsOf(scalar).forEach((argument) => all.add(argument));
  return all;
}

export function columnsIn(...given: Parameters<typeof scalarsIn>): string[] {
  return [...new Set([...scalarsIn(...given)].flatMap((scalar) => (scalar.kind === 'column' ? [scalar.name] : [])))];
}
