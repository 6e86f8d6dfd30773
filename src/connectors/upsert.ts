import type { Lowering } from '../lower/lowering.js';

/** False, with a fault, for an upsert without a key and for a key without an upsert. */
export function checkUpsertKey(step: Lowering): boolean {
  const fits = (step.text('mode') === 'upsert') === step.has('key');
  if (!fits) step.refuse('takes a \'key\' with "mode": "upsert", and only with that', 'key');
  return fits;
}
