import { Stop } from './evaluate.js';
import type { Trial } from './generate.js';
import { interpret } from './interpret.js';
import type { Cell, Kind } from './tables.js';

/** What an engine made of a trial: its error, or the lines of each file, header first. */
export type Outcome = { error: string } | { files: Record<string, (readonly string[])[]> };

const SPELLINGS: Partial<Record<Kind, RegExp>> = {
  int: /^-?\d+$/,
  float: /^-?\d+\.\d+$/,
  decimal: /^-?\d+\.\d\d$/,
};

function agrees(text: string, cell: Cell, kind: Kind | undefined, isDeclared: boolean) {
  if (typeof cell !== 'number') return text === String(cell ?? '');
  const slack = kind === 'inexact' ? 1e-12 * Math.max(1, Math.abs(cell)) : 0;
  const spelling = (isDeclared && kind && SPELLINGS[kind]) || /\d/;
  return Math.abs(Number(text) - cell) <= slack && spelling.test(text);
}

/** The first way in which an outcome departs from the manual, row order and the spelling of numbers included. */
export function departure(trial: Trial, outcome: Outcome): string | undefined {
  let tables;
  try {
    tables = interpret(trial);
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    if ('error' in outcome && new RegExp(error.message).test(outcome.error)) return undefined;
    return `should stop with /${error.message}/, but ${'error' in outcome ? `says: ${outcome.error}` : 'finishes'}`;
  }
  if ('error' in outcome) return `should finish, but says: ${outcome.error}`;
  for (const { id, params, kinds } of trial.steps.filter(({ type }) => type === 'CSVExporter')) {
    const [{ columns, rows }, [header, ...lines]] = [tables.get(id)!, outcome.files[params.output_path]];
    if (String(header) !== String(columns)) return `${id} should have the columns ${columns}, not ${header}`;
    if (lines.length !== rows.length) return `${id} should have ${rows.length} rows, not ${lines.length}`;
    for (const [index, row] of rows.entries())
      for (const [place, name] of columns.entries())
        if (!agrees(lines[index][place], row[name], kinds[name], trial.isDeclared))
          return `${id}, row ${index + 1}: ${name} should be ${row[name]} (${kinds[name]}), not '${lines[index][place]}'`;
  }
  return undefined;
}
