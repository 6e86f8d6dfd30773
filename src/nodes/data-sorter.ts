import { withFormulaKeys } from '../lower/keys.js';
import { orderOf, sorted } from '../lower/operators.js';

export const dataSorter = withFormulaKeys((step) => {
  const { input, order } = orderOf(step, 'by', step.isSet('as_text'));
  return sorted(input, order);
});
