import { quote } from '../diagnostics/wording.js';
import type { Expression } from '../expression/expression.js';
import { isBlank } from '../functions/groups/conditional.js';
import { inOrder } from '../functions/groups/window.js';
import { compared, isAmong } from '../functions/logic.js';
import { BOOL, both, column, isNull, isThere, literal, not, type Value } from '../functions/value.js';
import { formulaOf, scopeAt, valueOf } from '../lower/formulas.js';
import { type Lowering, withColumns } from '../lower/lowering.js';
import { computed } from '../lower/operators.js';
import { namedItems } from '../lower/selection.js';
import { together } from '../lower/together.js';
import { type Argument, entriesOf, itemsOf, type TextArgument, textsOf } from '../plan/checked-plan.js';
import { commonType, UNKNOWN } from '../plan/shape.js';
import { over, type Relation, selected } from '../relations/relation.js';
import { columnsIn, scalarsIn, scopeOf } from '../relations/scalar.js';

export type Condition = Extract<Argument, { kind: 'expression' }>;

export interface RowRule {
  readonly broken: Value;
  readonly culprit: Value;
  /** Ends the sentence with which the run stops. */
  readonly problem: string;
  /** Says what is wrong without any cell, for a warning or a quarantine file. */
  readonly reason: string;
}

/** Marks the rows whose key the second input has. */
export const FOUND = '_key_found_';

const rule = (broken: Value, culprit: Value, problem: string, wrong: string): RowRule => ({
  broken,
  culprit,
  problem,
  reason: `${culprit.subject} ${wrong}`,
});

export function ofColumns(step: Lowering): RowRule[] {
  const keys = step.columns('unique').map((one) => column(...one));
  const spark = 'row_number() OVER (@functions.window.among_equals($group, $*) ORDER BY $turn) > 1';
  const isRepeated = inOrder({ polars: '~pl.struct($*).is_first_distinct()', spark }, BOOL, ...keys);
  return [
    ...textsOf(step.argument('not_blank')).map(({ text, at }) => {
      const value = column(text, step.lookUp(text, at));
      return rule(isBlank(scopeAt(step, at), value), value, 'but must not be blank.', 'is blank');
    }),
    ...(keys.length > 0
      ? [rule(isRepeated, together(keys), 'more than once, but must be unique.', 'is not unique')]
      : []),
    ...entriesOf(step.argument('range')).flatMap(({ key, keyAt, value: bounds }) => {
      const value = column(key, step.lookUp(key, keyAt));
      return entriesOf(bounds).map(({ key: bound, value: limit }) => {
        const [sign, side] = bound === 'min' ? (['<', 'below'] as const) : (['>', 'above'] as const);
        const broken = compared(value, sign, valueOf(step, limit), scopeAt(step, limit.at));
        const wrong = `is ${side} the ${bound} of ${(limit as TextArgument).text}`;
        return rule(broken, value, `which ${wrong}.`, wrong);
      });
    }),
    ...entriesOf(step.argument('allowed')).map(({ key, keyAt, value: choices }) => {
      const value = column(key, step.lookUp(key, keyAt));
      const known = isAmong(
        value,
        itemsOf(choices).map((one) => valueOf(step, one)),
        scopeAt(step, choices.at),
      );
      return rule(both(not(known), isThere(value)), value, 'which is not allowed.', 'is not an allowed value');
    }),
  ];
}

export function ofCondition(step: Lowering, condition: Condition): RowRule {
  const test = formulaOf(step, condition, step.input);
  const names = columnsIn([test]).toSorted((a, b) => condition.text.indexOf(a) - condition.text.indexOf(b));
  const shown = (names.length > 0 ? names : [...step.input.columns.keys()].slice(0, 1)).map((name) =>
    column(name, step.input.columns.get(name) ?? UNKNOWN),
  );
  return {
    broken: not(test),
    culprit: shown.length > 0 ? together(shown) : test,
    problem: 'for which the condition does not hold.',
    reason: `the condition ${condition.text.trim().replace(/\s+/g, ' ')} does not hold`,
  };
}

const conjuncts = (expression: Expression): Expression[] =>
  expression.kind === 'and' ? expression.operands.flatMap(conjuncts) : [expression];

/** The parts of a condition that test aggregates alone, for which no row can be blamed, and what is left of it. */
export function splitCondition(step: Lowering, condition: Condition): { totals: Condition[]; ofRows?: Condition } {
  const quiet = step.aside();
  const { totals = [], others = [] } = Object.groupBy(conjuncts(condition.expression), (expression) => {
    const test = formulaOf(quiet, { ...condition, expression }, step.input);
    const outer = [...scalarsIn([test], (one) => scopeOf(one) !== 'aggregate')];
    const isOfTotals = outer.some(scopeOf) && !outer.some((one) => one.kind === 'column' || scopeOf(one) === 'window');
    return isOfTotals ? 'totals' : 'others';
  });
  const rest =
    others.length > 1 ? ({ kind: 'and', operands: others, at: condition.expression.at } as const) : others[0];
  return {
    totals: totals.map((expression) => ({ ...condition, expression })),
    ofRows: rest && { ...condition, expression: rest },
  };
}

/** The table with the column FOUND, and the rule that looks at it. A key with a blank in it passes. */
export function ofReferences(step: Lowering, input: Relation, other: Relation): { input: Relation; rule: RowRule } {
  const given = step.argument('references')!;
  const pairs = namedItems(given).map(
    ({ name, value }) => [{ text: name ?? value.text, at: value.at }, value] as const,
  );
  const ours = pairs.map(([one, theirs]) => {
    const [type, theirType] = [step.lookUp(one.text, one.at), step.lookUp(theirs.text, theirs.at, other)];
    if (!commonType([type, theirType])) {
      const problem = `looks for ${quote(one.text)} (${type.type}) in ${quote(theirs.text)} (${theirType.type})`;
      step.fault('WRONG_TYPE', problem, one.at, { hint: "Declare both as one type in the readers' `columns`." });
    }
    return column(one.text, type);
  });
  const keys = pairs.map(([one, theirs]) => [one.text, theirs.text] as const);
  const known = selected(other, new Set(keys.map(([, name]) => name)));
  const right = computed(over(known, { kind: 'distinct', input: known, keep: 'first' }), [
    [FOUND, literal(true, BOOL)],
  ]);
  const broken = ours
    .map((one) => not(isBlank(scopeAt(step, given.at), one)))
    .reduce((all, one) => both(all, one), isNull(column(FOUND, BOOL)));
  const wrong = `is not in ${step.sources[1]}`;
  return {
    // The right has each key once, so there is no relationship to check.
    input: over(
      input,
      { kind: 'join', input, right, how: 'left', keys, relationship: 'many_to_many', suffix: '_right' },
      withColumns(input, [[FOUND, BOOL]]),
    ),
    rule: rule(broken, together(ours), `which is not in ${quote(step.sources[1]!)}.`, wrong),
  };
}
