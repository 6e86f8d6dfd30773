import { callOf } from '../lower/calls.js';
import { valueOf } from '../lower/formulas.js';
import type { Lower } from '../lower/lowering.js';
import { itemsOf } from '../plan/checked-plan.js';
import { commonType, type Typed, UNKNOWN } from '../plan/shape.js';
import { over } from '../relations/relation.js';

export const inlineTable: Lower = (step) => {
  const [names, rows] = [step.names('names'), itemsOf(step.argument('rows')).map(itemsOf)];
  if (rows.some((row) => row.length !== names.length))
    return step.refuse("needs a value for each of 'names' in every row", 'rows');
  const typeAt = (index: number): Typed => commonType(rows.map((row) => valueOf(step, row[index]!).type)) ?? UNKNOWN;
  const shape = step.only(
    names.map((name, index) => [name, typeAt(index)]),
    step.placeOf('names'),
  );
  return over(step.input, { kind: 'scan', abilities: [], ...callOf(step) }, shape);
};
