import { inputOr, typedCallOf } from '../lower/calls.js';
import { statedTypes } from '../lower/casting.js';
import { withShown } from '../lower/samples.js';
import { over } from '../relations/relation.js';

export const toTable = inputOr('value', (step) => {
  const stated = statedTypes(step);
  const shape = withShown(step, step.open(stated), stated);
  return over(step.input, { kind: 'scan', abilities: [], ...typedCallOf(step, shape) }, shape);
});
