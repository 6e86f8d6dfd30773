import { namesIn } from '../expression/expression.js';
import type { Value } from '../functions/value.js';
import { formulaOf } from '../lower/formulas.js';
import { withFormulaKeys } from '../lower/keys.js';
import { computed, orderOf } from '../lower/operators.js';
import { type Argument, entriesOf } from '../plan/checked-plan.js';

const columnsOf = (formula: Argument): string[] =>
  formula.kind === 'expression' ? namesIn(formula.expression, 'column') : [];

export const columnCalculator = withFormulaKeys((step) => {
  const formulas = entriesOf(step.argument('columns'));
  if (
    formulas.every(
      ({ key, value }) =>
        value.kind === 'expression' && value.expression.kind === 'column' && value.expression.name === key,
    )
  )
    return step.refuse(
      'only sets columns to themselves. To keep only those columns, use ColumnSelector in its place',
      'columns',
    );
  const { input, order } = orderOf(step, 'order_by');
  const frame = { keys: step.columnNames('group_by'), order };
  const framing = [...frame.keys, ...order.map(({ name }) => name)];
  // Formulas are computed together until one needs the result of another.
  let [table, batch] = [input, new Map<string, Value>()];
  for (const { key, value } of formulas) {
    if ([...columnsOf(value), ...framing].some((name) => batch.has(name)))
      [table, batch] = [computed(table, [...batch], frame), new Map()];
    batch.set(key, formulaOf(step, value, table));
  }
  return computed(table, [...batch], frame);
});
