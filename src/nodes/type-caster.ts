import { castValues } from '../lower/casting.js';
import type { Lower } from '../lower/lowering.js';
import { computed } from '../lower/operators.js';

export const typeCaster: Lower = (step) => computed(step.input, castValues(step, step.argument('mapping'), step.input));
