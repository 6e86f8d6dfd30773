import type { Table } from '../plan/table.js';
import { argumentsOf, scalarsIn } from '../relations/scalar.js';
import type { Dataset, Field, Row } from './dataset.js';
import { startOf, withNumber } from './edits.js';
import { constantOf } from './estimate.js';
import type { Part } from './parts.js';
import { quantityOf } from './spelling.js';

/** A computed column that a part compares with a constant, and an input that it depends on. */
export interface Boundary {
  /** The step whose table has the column. */
  readonly step: string;
  readonly column: string;
  readonly limit: string;
  readonly field: Field;
}

const STEPS = 4;

export function boundariesOf(data: Dataset, { scalar, origins, source: step }: Part): Boundary[] {
  if (!scalar || step === undefined) return [];
  return [...scalarsIn([scalar])].flatMap((call) => {
    const [value, other] = argumentsOf(call);
    const limit = constantOf(other) ?? '';
    if (call.type.type !== 'bool' || value?.kind !== 'column' || quantityOf(limit) === undefined) return [];
    const { sources, isCopy } = origins(step, value.name);
    const fields = isCopy ? [] : data.fieldsOf(sources).filter(({ spelling }) => spelling);
    return fields.map((field) => ({ step, column: value.name, limit, field }));
  });
}

/**
 * Rows on a boundary and beside it, for a value that cannot be estimated, as one from a query or from own code. It
 * moves the field, looks at what the step makes of the row, and follows the secant.
 */
export async function rowsAt(
  { column, limit, field }: Boundary,
  seed: Row,
  observe: (row: Row) => Promise<Table | undefined>,
): Promise<Row[]> {
  const { unit } = field.spelling!;
  const gapAt = async (x: number): Promise<number> => {
    const table = await observe(withNumber(seed, field, x));
    return (quantityOf(table?.rows[0]?.[table.columns.indexOf(column)] ?? '') ?? NaN) - quantityOf(limit)!;
  };
  let before = startOf(seed, field);
  let [gapBefore, x] = [await gapAt(before), before + 1];
  for (let step = 0; step < STEPS && x !== before && !Number.isNaN(gapBefore); step++) {
    const gap = await gapAt(x);
    const next = x - (gap * (x - before)) / (gap - gapBefore);
    if (!Number.isFinite(next)) break;
    [before, gapBefore, x] = [x, gap, Math.round(next / unit) * unit];
  }
  if (Number.isNaN(gapBefore)) return [];
  const purpose = `to put ${column} at or beside ${limit}`;
  return [x, x + unit, x - unit].map((value) => ({ ...withNumber(seed, field, value), purpose }));
}
