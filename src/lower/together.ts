import { call, type Value } from '../functions/value.js';
import { UNKNOWN } from '../plan/shape.js';

/** Several columns as one value, for a message. */
export function together(columns: readonly Value[]): Value {
  if (columns.length === 1) return columns[0]!;
  const text = call({ polars: 'pl.struct($*)', spark: 'struct($*)', isBlind: true }, UNKNOWN, ...columns);
  return { ...text, subject: columns.map(({ subject }) => subject).join(', ') };
}
