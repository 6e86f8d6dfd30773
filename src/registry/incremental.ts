import type { Schema } from './declaration.js';

/** The parameter `incremental`, which is the same on every source whose file says `incremental: true`. */
export const INCREMENTAL: Schema = {
  description:
    'Reads only the rows from the largest `column` in the step `target` on. Also `look_back`, `start`, `target_column` and, for an API, `parameter` and `format`.',
  required: ['column', 'target'],
  properties: {
    column: { role: 'column' },
    target: { type: 'string', minLength: 1 },
    target_column: { type: 'string', minLength: 1 },
    look_back: { type: ['string', 'integer'] },
    start: { type: ['string', 'integer'], dynamic: true },
    parameter: { type: 'string', minLength: 1 },
    format: { type: 'string', minLength: 1 },
  },
};
