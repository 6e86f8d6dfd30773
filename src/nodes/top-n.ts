import { rowNumber } from '../functions/groups/window.js';
import { call, column, INT, is } from '../functions/value.js';
import { valueOf } from '../lower/formulas.js';
import { withFormulaKeys } from '../lower/keys.js';
import { filtered, orderOf, sorted } from '../lower/operators.js';
import { UNKNOWN } from '../plan/shape.js';
import { over } from '../relations/relation.js';
import type { Operation } from '../relations/scalar.js';

/** In sorted rows, the number of the first row that has the same values. */
const PLACE: Operation = {
  name: 'place',
  polars: 'pl.when(pl.struct($*).is_first_distinct()).then(pl.int_range(1, pl.len() + 1)).forward_fill()',
  spark: 'min($place) OVER (@functions.window.among_equals($group, $*))',
  scope: 'window',
  isOrdered: true,
};

export const topN = withFormulaKeys((step) => {
  const hasTies = step.isSet('ties');
  if (hasTies && !step.has('by')) return step.refuse("needs 'by' to tell ties", 'by');
  const { input, order } = orderOf(step, 'by');
  const [rows, keys] = [sorted(input, order), step.columnNames('group_by')];
  const given = valueOf(step, step.argument('count')!);
  const isLimit = keys.length === 0 && !hasTies;
  // A limit is a Python number, and a filter is SQL.
  const polars = '@rows.row_count(#0)';
  const spark = isLimit ? polars : `@sql.literal(${polars})`;
  const count = given.kind === 'literal' ? given : call({ polars, spark }, INT, given);
  if (isLimit) return over(rows, { kind: 'limit', input: rows, count });
  const place = hasTies
    ? call(PLACE, INT, ...order.map(({ name }) => column(name, rows.columns.get(name) ?? UNKNOWN)))
    : rowNumber();
  return filtered(rows, is(place, '<=', count), { keys, order: [] });
});
