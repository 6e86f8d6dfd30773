import { expect } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import type { Execution } from '../../src/run/execute.js';
import { chain, type Link, WRITE } from './plans.js';
import { runPlan } from './running.js';
import { onSpark } from './spark.js';

export type Columns = Record<string, readonly (string | number | null)[]>;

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

export function cellsOf({ stderr, outputs }: Execution): Record<string, string[]> {
  expect(stderr).toBe('');
  const [names, ...rows]: string[][] = parse(Buffer.from(outputs.get('out.csv')!.base64!, 'base64'));
  return Object.fromEntries(names.map((name, place) => [name, rows.map((row) => row[place])]));
}

/** The steps must give the same cells on both engines. Gives them, by column. */
export async function expectSameColumns(columns: Columns, types: object, ...steps: Link[]) {
  const plan = chain({ CSVParser: { file_path: 'in.csv', columns: types } }, ...steps, WRITE);
  const files = { 'in.csv': csvOf(columns) };
  const [expected, cells] = [cellsOf(await runPlan(plan, files)), cellsOf(await onSpark(plan, files))];
  const unlike = Object.entries(cells).flatMap(([name, all]) =>
    all.flatMap((spark, row) =>
      spark === expected[name]?.[row] ? [] : [JSON.stringify({ name, row, polars: expected[name]?.[row], spark })],
    ),
  );
  expect(unlike).toEqual([]);
  expect(cells).toEqual(expected);
  return cells;
}

/** The same for formulas. Gives the cells by formula. */
export async function expectSameCells(columns: Columns, types: Record<string, string>, formulas: string[]) {
  const byPlace = Object.fromEntries(formulas.map((formula, place) => [`f${place}`, formula]));
  const cells = await expectSameColumns(columns, types, { ColumnCalculator: { columns: byPlace } });
  return Object.fromEntries(formulas.map((formula, place) => [formula, cells[`f${place}`]]));
}
