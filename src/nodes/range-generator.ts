import { applied } from '../functions/functions.js';
import { words, whole } from '../functions/value.js';
import { scopeAt, valueOf } from '../lower/formulas.js';
import type { Lower } from '../lower/lowering.js';
import { computed } from '../lower/operators.js';
import { isNumeric, isVague, UNKNOWN } from '../plan/shape.js';
import { over, selected } from '../relations/relation.js';

export const rangeGenerator: Lower = (step) => {
  const [name, distance] = [step.text('column')!, Number(step.text('step'))];
  const ends = ['start', 'end'].map((parameter) => valueOf(step, step.argument(parameter)!));
  const known = ends.find(({ type }) => !isVague(type));
  const isOfNumbers = known ? isNumeric(known.type) : !step.has('unit');
  if (!isOfNumbers && distance < 1) return step.refuse('needs a step of at least 1 for dates', 'step');
  const scope = scopeAt(step, step.placeOf('start'));
  const values = isOfNumbers
    ? applied('range', [...ends, whole(distance)], scope)
    : applied('date_range', [...ends, words(step.text('unit')!), whole(distance)], scope);
  const oneRow = {
    kind: 'scan',
    abilities: [],
    module: 'support.rows',
    function: 'one_row',
    inputs: [],
    args: new Map(),
  } as const;
  const input = selected(computed(over(step.input, oneRow, { columns: new Map() }), [[name, values]]), [name]);
  return over(
    input,
    { kind: 'explode', input, names: [name], keepsEmpty: false },
    step.only([[name, values.type.item ?? UNKNOWN]]),
  );
};
