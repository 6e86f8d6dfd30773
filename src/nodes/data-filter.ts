import { formulaOf } from '../lower/formulas.js';
import type { Lower } from '../lower/lowering.js';
import { filtered } from '../lower/operators.js';

export const dataFilter: Lower = (step) =>
  filtered(step.input, formulaOf(step, step.argument('condition')!, step.input), {
    keys: step.columnNames('group_by'),
    order: [],
  });
