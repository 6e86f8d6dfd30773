import { expect } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import type { Execution } from '../../src/run/execute.js';
import { chain, WRITE } from './plans.js';
import { runPlan } from './running.js';
import { onSpark } from './spark.js';

type Columns = Record<string, readonly (string | number | null)[]>;

/** Shorter columns start again from their first value. */
export function csvOf(columns: Columns) {
  const height = Math.max(...Object.values(columns).map(({ length }) => length));
  const cell = (value: string | number | null) => (value === null ? '' : `"${String(value).replaceAll('"', '""')}"`);
  const rows = Array.from({ length: height }, (_, row) => [
    row,
    ...Object.values(columns).map((values) => cell(values[row % values.length])),
  ]);
  return [['row', ...Object.keys(columns)], ...rows].map((row) => `${row.join(',')}\n`).join('');
}

function cellsOf({ exitCode, stderr, outputs }: Execution, formulas: string[]) {
  expect(exitCode ? stderr : '').toBe('');
  const rows: Record<string, string>[] = parse(Buffer.from(outputs.get('out.csv')!.base64!, 'base64'), {
    columns: true,
  });
  return Object.fromEntries(formulas.map((formula, place) => [formula, rows.map((row) => row[`f${place}`])]));
}

/** Each formula must give the same cells on both engines. Gives them, by formula. */
export async function expectSameCells(columns: Columns, types: Record<string, string>, formulas: string[]) {
  const plan = chain(
    { CSVParser: { file_path: 'in.csv', columns: types } },
    { ColumnCalculator: { columns: Object.fromEntries(formulas.map((formula, place) => [`f${place}`, formula])) } },
    WRITE,
  );
  const files = { 'in.csv': csvOf(columns) };
  const expected = cellsOf(await runPlan(plan, files), formulas);
  const cells = cellsOf(await onSpark(plan, files), formulas);
  const unlike = formulas.flatMap((formula) =>
    cells[formula].flatMap((spark, row) =>
      spark === expected[formula][row] ? [] : [JSON.stringify({ formula, row, polars: expected[formula][row], spark })],
    ),
  );
  expect(unlike).toEqual([]);
  expect(cells).toEqual(expected);
  return cells;
}
