import type { StepTable } from '../results/step-table.js';

/** A longer cell pushes the rest of its own row along, and no other. */
const WIDEST_COLUMN = 60;
const NUMERIC = /^(int|float|decimal)/;

/** Rows as lines of text, with the cells of each column under one another. */
export function aligned(rows: readonly (readonly string[])[], isRight: readonly boolean[] = []): string[] {
  const widths = (rows[0] ?? []).map((_, index) =>
    rows.reduce((most, row) => Math.max(most, Math.min(row[index]!.length, WIDEST_COLUMN)), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, index) => (isRight[index] ? cell.padStart(widths[index]!) : cell.padEnd(widths[index]!)))
      .join('  ')
      .trimEnd(),
  );
}

/** Text that would look like a blank, or whose spaces or line breaks would not show, is quoted. */
export function visible(cell: string | null): string {
  return cell !== null && /^$|^[\s"]|\s$|\p{Cc}/u.test(cell) ? JSON.stringify(cell) : (cell ?? '');
}

export function stepTableText({ columns, rows }: StepTable): string {
  const head = [columns.map(({ name }) => visible(name)), columns.map(({ type }) => type)];
  const isRight = columns.map(({ type }) => NUMERIC.test(type));
  return aligned([...head, ...rows.map((row) => row.map(visible))], isRight).join('\n');
}
