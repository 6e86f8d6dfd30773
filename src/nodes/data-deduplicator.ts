import { rowNumber } from '../functions/groups/window.js';
import { is, whole } from '../functions/value.js';
import type { Lower } from '../lower/lowering.js';
import { computed, filtered, orderOf } from '../lower/operators.js';
import { over, without } from '../relations/relation.js';

const POSITION = '_position_';

export const dataDeduplicator: Lower = (step) => {
  const [keys, keep] = [step.has('subset') ? step.columnNames('subset') : undefined, step.text('keep')!];
  const { input, order } = orderOf(step, 'order_by');
  if (!keys || order.length === 0 || keep === 'none') return over(input, { kind: 'distinct', input, keys, keep });
  const isFirst = is(rowNumber(), '==', whole(1));
  if (keep === 'first') return filtered(input, isFirst, { keys, order });
  // Descending, so that a row with a blank date is not taken for the latest. Of rows that tie, the last one stays.
  const latestFirst = [...order.map(({ name }) => name), POSITION].map((name) => ({ name, descending: true }));
  const kept = filtered(computed(input, [[POSITION, rowNumber()]]), isFirst, { keys, order: latestFirst });
  return without(kept, [POSITION]);
};
