import { callOf, inputOr } from '../lower/calls.js';
import { withColumns } from '../lower/lowering.js';
import { over } from '../relations/relation.js';

/** A model's answer to a text, or to each value of a column. */
export const modelStep = inputOr('text', (step) => {
  const { cast, forEach, type } = step.step;
  if (!cast && !forEach && type !== 'ANY' && (type === 'DataFrame') !== step.has('column'))
    return step.refuse("takes a 'column' on a table, and only there", 'column');
  step.columns('column');
  const into = step.text('into')!;
  const shape = withColumns(step.input, [[into, { type: 'str' }]]);
  return over(step.input, { kind: 'opaque', ...callOf(step), passes: true, makes: [into] }, shape);
});
