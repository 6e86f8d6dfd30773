import type { Lower } from '../lower/lowering.js';
import { orderOf, sorted } from '../lower/operators.js';

export const dataSorter: Lower = (step) => {
  const { input, order } = orderOf(step, 'by', step.isSet('as_text'));
  return sorted(input, order);
};
