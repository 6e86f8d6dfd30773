import { BOOL, call, isNull, unless } from '../functions/value.js';
import { castValues } from '../lower/casting.js';
import type { Lower } from '../lower/lowering.js';
import { checked } from '../lower/operators.js';

export const schemaValidator: Lower = (step) => {
  // A test that no row fails makes sure that the column is there, even where the cast itself has nothing to check.
  const checks = castValues(step, step.argument('schema'), step.input).flatMap(([, value]) =>
    value.checks.length > 0
      ? value.checks
      : unless(value, call({ polars: '$0.is_null()', spark: '$0 IS NULL' }, BOOL, isNull(value)), value, '').checks,
  );
  return checked(step.input, checks);
};
