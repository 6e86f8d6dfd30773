import { count, quote, suggest } from '../diagnostics/wording.js';
import { normalPath } from '../plan/paths.js';
import type { Failure } from '../results/case-report.js';
import type { Criterion } from '../workspace/cases.js';
import { NUMBER } from './compare.js';
import type { Execution } from './execute.js';
import { type Output, pathsOf } from './outputs.js';

/** The first row that is out of order. Blanks belong last, whichever way the sort goes. */
function firstUnsorted(cells: readonly string[], ascending: boolean, isText: boolean): number {
  const isNumeric = !isText && cells.every((cell) => cell === '' || NUMBER.test(cell));
  const value = (cell: string): bigint | number => (/^-?\d+$/.test(cell) ? BigInt(cell) : Number(cell));
  const exceeds = (a: string, b: string): boolean =>
    isNumeric ? value(a) > value(b) : Buffer.compare(Buffer.from(a), Buffer.from(b)) > 0;
  return cells.findIndex((cell, index) => {
    const before = cells[index - 1];
    return (
      before !== undefined &&
      cell !== '' &&
      (before === '' || (ascending ? exceeds(before, cell) : exceeds(cell, before)))
    );
  });
}

export function checkCriterion(
  criterion: Criterion,
  run: Execution,
  outputs: readonly Output[],
  typesOf: (path: string) => ReadonlyMap<string, string>,
): Failure | undefined {
  if (criterion.type === 'stdout_contains') {
    return run.stdout.includes(criterion.expected)
      ? undefined
      : { message: 'The run did not print what `stdout_contains` expects.', values: criterion.expected };
  }
  const path = normalPath(criterion.path);
  const isWritten = run.files.includes(path) || run.outputs.has(path);
  if (criterion.type === 'file_absent') {
    if (isWritten) return { message: `${path} is there, but the case expects it to be absent.` };
    // A misspelt name would always pass.
    const isOutput = outputs.some((output) => pathsOf(output, [path]).length > 0);
    return isOutput ? undefined : { message: `No step writes ${path}, so \`file_absent\` checks nothing.` };
  }
  if (!isWritten)
    return { message: `${path} was not written. ${suggest(path, run.outputs.keys(), 'outputs') ?? ''}`.trim() };
  if (criterion.type === 'file_exists') return undefined;
  const { table, unreadable } = run.outputs.get(path) ?? {};
  if (!table) return { message: `${path} cannot be read as a table.`, values: unreadable };
  if (criterion.type === 'file_row_count') {
    const { length } = table.rows;
    return length === criterion.expected
      ? undefined
      : { message: `${path} has ${count(length, 'row')}, and ${criterion.expected} are expected.` };
  }
  const index = table.columns.indexOf(criterion.column);
  if (index === -1)
    return {
      message:
        `${path} has no column ${quote(criterion.column)}. ${suggest(criterion.column, table.columns, 'columns') ?? ''}`.trim(),
    };
  if (criterion.type === 'file_has_column') return undefined;

  const cells = table.rows.map((row) =>
    table.typed && row[index]!.startsWith('"') ? (JSON.parse(row[index]!) as string) : row[index]!,
  );
  const { ascending = true } = criterion;
  const row = firstUnsorted(cells, ascending, typesOf(path).get(criterion.column) === 'str');
  if (row === -1) return undefined;
  return {
    message: `${path} is not sorted by ${quote(criterion.column)}, ${ascending ? 'ascending' : 'descending'}, at row ${row + 1}.`,
    values: `${quote(cells[row]!)} follows ${quote(cells[row - 1]!)}`,
  };
}
