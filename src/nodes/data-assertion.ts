import { isBlank } from '../functions/groups/conditional.js';
import { rowCount } from '../functions/groups/aggregate.js';
import { inOrder } from '../functions/groups/window.js';
import { compared, isAmong } from '../functions/logic.js';
import { BOOL, both, type Check, column, is, isThere, not, unless, type Value, whole } from '../functions/value.js';
import { formulaOf, scopeAt, valueOf } from '../lower/formulas.js';
import type { Lower, Lowering } from '../lower/lowering.js';
import { aggregated, checked } from '../lower/operators.js';
import { together } from '../lower/together.js';
import { type Argument, entriesOf, itemsOf, textsOf } from '../plan/checked-plan.js';
import { UNKNOWN } from '../plan/shape.js';
import { over, type Relation, type Rule } from '../relations/relation.js';
import { columnsIn, scalarsIn, scopeOf } from '../relations/scalar.js';

const rule = (broken: Value, culprit: Value, problem: string): readonly Check[] =>
  unless(broken, broken, culprit, problem).checks;

function ofColumns(step: Lowering): Check[] {
  const keys = step.columns('unique').map((one) => column(...one));
  const isRepeated = inOrder('~pl.struct($*).is_first_distinct()', BOOL, ...keys);
  return [
    ...textsOf(step.argument('not_blank')).flatMap(({ text, at }) => {
      const value = column(text, step.lookUp(text, at));
      return rule(isBlank(scopeAt(step, at), value), value, 'but must not be blank.');
    }),
    ...(keys.length > 0 ? rule(isRepeated, together(keys), 'more than once, but must be unique.') : []),
    ...entriesOf(step.argument('range')).flatMap(({ key, keyAt, value: bounds }) => {
      const value = column(key, step.lookUp(key, keyAt));
      return entriesOf(bounds).flatMap(({ key: bound, value: limit }) => {
        const [sign, side] = bound === 'min' ? (['<', 'below'] as const) : (['>', 'above'] as const);
        const broken = compared(value, sign, valueOf(step, limit), scopeAt(step, limit.at));
        return rule(broken, value, `which is ${side} the ${bound} of ${(limit as { text: string }).text}.`);
      });
    }),
    ...entriesOf(step.argument('allowed')).flatMap(({ key, keyAt, value: choices }) => {
      const value = column(key, step.lookUp(key, keyAt));
      const known = isAmong(
        value,
        itemsOf(choices).map((one) => valueOf(step, one)),
        scopeAt(step, choices.at),
      );
      return rule(both(not(known), isThere(value)), value, 'which is not allowed.');
    }),
  ];
}

function ofCondition(step: Lowering, condition: Argument): readonly Check[] {
  const test = formulaOf(step, condition, step.input);
  const names = columnsIn([test]).toSorted((a, b) => textPlace(condition, a) - textPlace(condition, b));
  const shown = (names.length > 0 ? names : [...step.input.columns.keys()].slice(0, 1)).map((name) =>
    column(name, step.input.columns.get(name) ?? UNKNOWN),
  );
  return rule(not(test), shown.length > 0 ? together(shown) : test, 'for which the condition does not hold.');
}

const textPlace = (condition: Argument, name: string): number =>
  'text' in condition ? condition.text.indexOf(name) : 0;

/** An empty table has no row to break a rule, but it still has aggregates. */
function ofTotals(step: Lowering, condition: Argument): Rule[] {
  if (condition.kind !== 'expression') return [];
  const parts = [condition.expression];
  for (const part of parts) if (part.kind === 'and') parts.push(...part.operands);
  const quiet = step.aside();
  const checks = parts.flatMap((expression) => {
    const test = formulaOf(quiet, { ...condition, expression }, step.input);
    const outer = [...scalarsIn([test], (one) => scopeOf(one) !== 'aggregate')];
    const isOfTotals = outer.some(scopeOf) && !outer.some((one) => one.kind === 'column' || scopeOf(one) === 'window');
    const count = { ...rowCount(), subject: 'count()' };
    const problem = 'and the condition does not hold for a table with no rows.';
    return isOfTotals ? rule(both(not(test), is(count, '==', whole(0))), count, problem).slice(-1) : [];
  });
  return checks.length > 0
    ? [{ kind: 'derived', relation: aggregated(step.input, [], [['rows', rowCount()]], checks) }]
    : [];
}

export const dataAssertion: Lower = (step) => {
  if (step.step.args.size === 0) return step.refuse('asserts nothing', 'unique');
  const condition = step.argument('condition');
  const [least, most] = ['min_rows', 'max_rows'].map((name) => (step.has(name) ? Number(step.text(name)) : undefined));
  const rules: Rule[] = [
    ...((least ?? most) === undefined ? [] : [{ kind: 'height', least, most } as const]),
    ...(condition ? ofTotals(step, condition) : []),
  ];
  const input = rules.reduce<Relation>(
    (table, one) => over(table, { kind: 'verify', input: table, rule: one }),
    step.input,
  );
  return checked(input, [...ofColumns(step), ...(condition ? ofCondition(step, condition) : [])]);
};
