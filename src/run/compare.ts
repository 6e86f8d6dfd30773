import { count, list, quote } from '../diagnostics/wording.js';
import type { Table } from '../plan/table.js';
import type { Failure } from '../results/case-report.js';

interface Matching {
  readonly tolerance: number;
  readonly row_order: boolean;
  /** The types of the output's columns, as the run saw them. */
  readonly types: ReadonlyMap<string, string>;
}

type Row = readonly string[];

export const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$/;
/** A float's last binary digits depend on how it was worked out. */
const FLOAT_NOISE = 4 * Number.EPSILON;
const SHOWN = 5;

/** Text and whole numbers match to the letter, fractions by value, and booleans in either case. */
function sameCell(expected: string, actual: string, type: string | undefined, tolerance: number): boolean {
  if (expected === actual) return true;
  if (type === 'bool') return expected.toLowerCase() === actual;
  if (!['int', 'float', 'decimal'].includes(type ?? '') || !NUMBER.test(expected) || !NUMBER.test(actual)) return false;
  const gap = Math.abs(Number(expected) - Number(actual));
  if (tolerance > 0 && gap <= tolerance * (1 + 1e-9) && Math.abs(Number(actual)) <= Number.MAX_SAFE_INTEGER)
    return true;
  if (type === 'int' || !/[.eE]/.test(expected)) return false;
  const trimmed = (digits: string): string => digits.replace(/(\.\d*?)0*$/, '$1').replace(/\.$/, '');
  return type === 'float' ? gap <= FLOAT_NOISE * Math.abs(Number(actual)) : trimmed(expected) === trimmed(actual);
}

/** The rows of each side that the other lacks. Near-equal rows are paired in sorted order. */
function unmatched(
  expected: readonly Row[],
  actual: readonly Row[],
  same: (a: Row, b: Row) => boolean,
  inexact: readonly boolean[],
): [Row[], Row[]] {
  const columns = [...inexact.keys()].sort((a, b) => Number(inexact[a]) - Number(inexact[b]));
  const order = (a: Row, b: Row): number => {
    for (const index of columns) {
      const [x, y] = [a[index]!, b[index]!];
      if (inexact[index] && NUMBER.test(x) && NUMBER.test(y)) {
        if (Number(x) !== Number(y)) return Number(x) - Number(y);
      } else if (x !== y)
        return (x.toLowerCase() === y.toLowerCase() ? x < y : x.toLowerCase() < y.toLowerCase()) ? -1 : 1;
    }
    return 0;
  };
  const [left, right] = [expected.toSorted(order), actual.toSorted(order)];
  const [missing, extra]: [Row[], Row[]] = [[], []];
  while (left.length > 0 && right.length > 0) {
    if (same(left.at(-1)!, right.at(-1)!)) {
      left.pop();
      right.pop();
    } else if (order(left.at(-1)!, right.at(-1)!) > 0) missing.push(left.pop()!);
    else extra.push(right.pop()!);
  }
  return [
    [...left, ...missing.reverse()],
    [...right, ...extra.reverse()],
  ];
}

export function compareTables(
  file: string,
  expected: Table,
  actual: Table,
  { tolerance, row_order, types }: Matching,
): Failure | undefined {
  const isOrdered = row_order && !actual.isUnordered;
  const sameNames = (order: (names: Row) => Row): boolean =>
    JSON.stringify(order(expected.columns)) === JSON.stringify(order(actual.columns));
  // The keys of JSON objects have no order.
  if (!sameNames((names) => (actual.typed ? names.toSorted() : names))) {
    return { message: `${file} has the columns ${list(actual.columns)}, but ${list(expected.columns)} are expected.` };
  }
  const positions = actual.columns.map((name) => expected.columns.indexOf(name));
  const wanted = sameNames((names) => names)
    ? expected.rows
    : expected.rows.map((row) => positions.map((index) => row[index]!));
  const kinds = actual.columns.map((name) => types.get(name));
  const matches = (a: Row, b: Row, index: number): boolean => sameCell(a[index]!, b[index]!, kinds[index], tolerance);
  const same = (a: Row, b: Row): boolean => a.every((_, index) => matches(a, b, index));
  const sameLength = wanted.length === actual.rows.length;
  if (sameLength && wanted.every((row, index) => same(row, actual.rows[index]!))) return undefined;

  const [missing, extra] = unmatched(
    wanted,
    actual.rows,
    same,
    kinds.map((kind) => kind === 'float' || kind === 'decimal'),
  );
  if (missing.length + extra.length === 0) {
    return isOrdered
      ? {
          message: `${file} has the expected rows in another order. If order does not matter, set "row_order": false in case.json.`,
        }
      : undefined;
  }
  if (sameLength && isOrdered) {
    const cells = wanted.flatMap((row, number) =>
      row.flatMap((_, index) => (matches(row, actual.rows[number]!, index) ? [] : [[number, index] as const])),
    );
    const values = cells
      .slice(0, SHOWN)
      .map(
        ([number, index]) =>
          `row ${number + 1}, ${actual.columns[index]}: expected ${quote(wanted[number]![index]!)}, got ${quote(actual.rows[number]![index]!)}`,
      );
    return {
      message: `${file} differs from the expected file in ${count(cells.length, 'cell')}.`,
      values: values.join('\n'),
    };
  }
  const shown = (label: string, rows: readonly Row[]): string[] =>
    rows.slice(0, SHOWN).map((row) => `${label}: ${list(row)}`);
  return {
    message: `${file} has ${count(actual.rows.length, 'row')}, and ${wanted.length} are expected: ${missing.length} missing, ${extra.length} unexpected.`,
    values: [...shown('missing', missing), ...shown('unexpected', extra)].join('\n'),
  };
}
