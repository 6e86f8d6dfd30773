import { count, list } from '../diagnostics/wording.js';
import { code, prose, table, text } from './escape.js';
import { aligned } from './text-table.js';
import { type CaseDiff, type Comparison, hasChanges, type RowChange, type TableDiff } from '../results/comparison.js';

const MOST_CHANGES = 15;
const MOST_TABLES = 6;
const MOST_COLUMNS = 10;
const LONGEST_CELL = 40;

const BASE_WORDS = {
  absent: 'The pipeline is new.',
  invalid: "The base's plan does not validate, so there is nothing to compare with.",
  same: 'The plan is the same as on the base.',
} as const;

export function hasDataChanges({ cases }: Comparison): boolean {
  return cases.some(hasChanges);
}

export function tally({ columnsAdded, columnsRemoved, columnsMoved, rows, cellsChanged }: TableDiff): string {
  const cells = cellsChanged.reduce((sum, [, amount]) => sum + amount, 0);
  return [
    rows.before === rows.after
      ? count(rows.after, 'row')
      : `${rows.before.toLocaleString('en')} → ${count(rows.after, 'row')}`,
    rows.added > 0 && `${rows.added.toLocaleString('en')} added`,
    rows.removed > 0 && `${rows.removed.toLocaleString('en')} removed`,
    rows.changed > 0 &&
      `${rows.changed.toLocaleString('en')} changed (${count(cells, 'cell')}, in ${list(cellsChanged.map(([name]) => name))})`,
    rows.moved && 'in another order',
    columnsAdded.length > 0 && `new columns ${list(columnsAdded)}`,
    columnsRemoved.length > 0 && `without the columns ${list(columnsRemoved)}`,
    columnsMoved && 'columns in another order',
  ]
    .filter(Boolean)
    .join(', ');
}

/** The sample as a header and rows of cells. Of a wide table, it keeps the key and what changed. */
function sampleCells(
  diff: TableDiff,
  plain: (cell: string) => string,
  changed: (before: string, after: string) => string,
): string[][] {
  const telling = new Set([...diff.key, ...diff.cellsChanged.map(([name]) => name), ...diff.columnsAdded]);
  const ranked = [...diff.columns.keys()].sort(
    (a, b) => Number(telling.has(diff.columns[b]!)) - Number(telling.has(diff.columns[a]!)),
  );
  const shown = ranked.slice(0, MOST_COLUMNS).sort((a, b) => a - b);
  const cells = ({ before, after }: RowChange): string[] =>
    shown.map((index) => {
      const [old, now] = [before?.[index] ?? undefined, after?.[index]];
      return old !== undefined && now !== undefined && old !== now
        ? changed(old || 'blank', now || 'blank')
        : plain(now ?? old ?? '');
    });
  return [
    ['', ...shown.map((index) => plain(diff.columns[index]!))],
    ...diff.sample.map((row) => [!row.before ? 'added' : row.after ? 'changed' : 'removed', ...cells(row)]),
  ];
}

export function sampleTable(diff: TableDiff): string {
  const cell = (value: string): string => text(value, LONGEST_CELL);
  const [header, ...rows] = sampleCells(
    diff,
    cell,
    (before, after) => `<del>${cell(before)}</del> → <b>${cell(after)}</b>`,
  );
  return rows.length > 0 ? table(header!, rows) : '';
}

export function sampleLines(diff: TableDiff): string[] {
  const cell = (value: string): string => value.slice(0, LONGEST_CELL).replace(/\s/g, ' ');
  const rows =
    diff.sample.length > 0 ? sampleCells(diff, cell, (before, after) => `${cell(before)} → ${cell(after)}`) : [];
  return aligned(rows).map((row) => `  ${row}`);
}

function entries(cases: readonly CaseDiff[]): { name: string; line: string; diff?: TableDiff }[] {
  return cases.flatMap(({ name, notes, tables }) => [
    ...notes.map((line) => ({ name, line })),
    ...tables.map((diff) => ({ name, line: `${diff.file}: ${tally(diff)}.`, diff })),
  ]);
}

function summary(comparison: Comparison): string {
  const { base, cases } = comparison;
  if (base !== 'different') return BASE_WORDS[base];
  if (cases.length === 0 || hasDataChanges(comparison)) return '';
  const compared = cases.filter(({ isCompared }) => isCompared).length;
  return compared === 0
    ? 'Neither plan finishes a case, so no outputs were compared.'
    : `The outputs are the same as with the base's plan, on ${count(compared, 'case')}.`;
}

export function comparisonMarkdown(comparison: Comparison, withSamples: boolean): string {
  const { changes } = comparison;
  const all = entries(comparison.cases);
  const data = all
    .slice(0, MOST_TABLES)
    .flatMap(({ name, line, diff }) => [
      `Case ${code(name)}, ${text(line)}`,
      diff && withSamples ? sampleTable(diff) : '',
    ]);
  const more = (amount: number): string[] => (amount > 0 ? [`… and ${amount} more.`] : []);
  return [
    ...(changes.length > 0
      ? [
          '**What changes in the plan**',
          changes
            .slice(0, MOST_CHANGES)
            .map((change) => `- ${prose(change.text)}`)
            .join('\n'),
          ...more(changes.length - MOST_CHANGES),
        ]
      : []),
    ...(data.length > 0
      ? [
          "**What changes in the data** (the base's plan and this one, on the same fixtures)",
          ...data,
          ...more(all.length - MOST_TABLES),
        ]
      : []),
    summary(comparison),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function comparisonText(comparison: Comparison): string {
  const data = entries(comparison.cases).flatMap(({ name, line, diff }) => [
    `case ${name}, ${line}`,
    ...(diff ? sampleLines(diff) : []),
  ]);
  return [...comparison.changes.map((change) => change.text), ...data, summary(comparison)].filter(Boolean).join('\n');
}
