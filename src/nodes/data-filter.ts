import { formulaOf } from '../lower/formulas.js';
import { withFormulaKeys } from '../lower/keys.js';
import { filtered } from '../lower/operators.js';

export const dataFilter = withFormulaKeys((step) =>
  filtered(step.input, formulaOf(step, step.argument('condition')!, step.input), {
    keys: step.columnNames('group_by'),
    order: [],
  }),
);
