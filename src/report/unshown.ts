import { count, quote } from '../diagnostics/wording.js';
import type { NamedTable, UnshownChange, WitnessResult } from '../results/comparison.js';
import type { PipelineReport } from '../results/report.js';
import { commandLine } from './commands.js';
import { code, fenced, table, text } from './escape.js';
import { aligned, visible } from './text-table.js';

const MOST_WITNESSES = 3;
const MOST_TABLES = 4;
const MOST_COLUMNS = 12;
const LONGEST_CELL = 40;
const NOT_FOUND = 'No input was found on which it alters a result.';
const UNSEEN = 'Its result differs in its types, or in an output that is not a small table.';

/** How to write the parts of an account, in Markdown or for a terminal. */
interface Style {
  strong(own: string): string;
  code(name: string): string;
  grid(cells: string[][]): string;
  error(message: string): string;
  readonly gap: string;
}

const MARKDOWN: Style = {
  strong: (own) => `**${own}**`,
  code: (name) => code(name, 300),
  grid: (cells) => {
    const [header = [], ...rows] = cells.map((row) => row.map((cell) => text(cell, LONGEST_CELL)));
    return table(header, rows);
  },
  error: (message) => fenced(message, '', 500),
  gap: '\n\n',
};

const TERMINAL: Style = {
  strong: (own) => own,
  code: (name) => name,
  grid: (cells) =>
    aligned(cells.map((row) => row.map((cell) => cell.slice(0, LONGEST_CELL))))
      .map((line) => `  ${line}`)
      .join('\n'),
  error: (message) => `  ${message.trim()}`,
  gap: '\n',
};

function tableParts(lead: string, tables: readonly NamedTable[], style: Style): string[] {
  return tables.slice(0, MOST_TABLES).flatMap(({ name, columns, rows, typed, height }) => {
    if (height === 0) return [`${lead} no rows in ${style.code(name)}.`];
    const cut = [
      rows.length < height && `${rows.length} of ${count(height, 'row')}`,
      columns.length > MOST_COLUMNS && `${MOST_COLUMNS} of ${columns.length} columns`,
    ].filter(Boolean);
    const cells = [columns, ...rows].map((row) =>
      row.slice(0, MOST_COLUMNS).map((cell) => (typed ? (cell ?? '') : visible(cell || null))),
    );
    return [`${lead} ${style.code(name)}${cut.length > 0 ? ` (${cut.join(', ')})` : ''}:`, style.grid(cells)];
  });
}

function resultParts(who: string, { error, tables }: WitnessResult, style: Style): string[] {
  return error === undefined ? tableParts(`${who} gives`, tables, style) : [`${who} stops:`, style.error(error)];
}

function changeParts({ step, witness }: UnshownChange, withRows: boolean, style: Style): string[] {
  const head =
    step === undefined
      ? style.strong('No case shows this change.')
      : `${style.strong('No case shows the change to')} ${style.code(quote(step))}.`;
  if (!witness) return [`${head} ${NOT_FOUND}`];
  const { values } = witness;
  if (!values || !withRows) return [`${head} An input was found on which it alters the result.`];
  const results = [
    ...resultParts(step === undefined ? "The base's plan" : 'Without that change, the plan', values.before, style),
    ...resultParts('This plan', values.after, style),
  ];
  return [
    `${head} It does alter the result${values.reasons.length > 0 ? ` (${style.code(values.reasons.join('; '))})` : ''}.`,
    ...tableParts('Take', values.inputs, style),
    ...(results.length > 0 ? results : [UNSEEN]),
  ];
}

export const isUntested = ({ comparison }: PipelineReport): boolean =>
  !!comparison?.unshown?.some(({ witness }) => witness);

function account(pipeline: PipelineReport, withRows: boolean, style: Style): string {
  const { unshown = [], baseRef = 'main' } = pipeline.comparison ?? {};
  const command = style.code(commandLine('strengthen', pipeline.name, '--base', baseRef));
  const ranked = unshown.toSorted((a, b) => Number(!a.witness) - Number(!b.witness));
  return [
    ...ranked.flatMap((change, index) => changeParts(change, withRows && index < MOST_WITNESSES, style)),
    ...(isUntested(pipeline) ? [`If this plan is right, add the case: ${command}`] : []),
  ].join(style.gap);
}

export const unshownMarkdown = (pipeline: PipelineReport, withRows: boolean): string =>
  account(pipeline, withRows, MARKDOWN);

export const unshownText = (pipeline: PipelineReport): string => account(pipeline, true, TERMINAL);
