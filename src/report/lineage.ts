import { quote } from '../diagnostics/wording.js';
import type { ColumnLineage, ColumnOrigin, ColumnUse, InputColumn, LineageStep } from '../results/lineage.js';
import { indented } from './terminal.js';
import { aligned } from './text-table.js';

const lineOf = ({ file, line }: LineageStep): string => `${file}:${line}`;
const oneLine = (text: string): string => text.trim().replace(/\s*\n\s*/g, ' ');

function stepRow(one: LineageStep): string[] {
  const { step, node, how, column = '', formula } = one;
  const named = `${quote(step)} (${node})`;
  if (how === 'hidden') return ['hidden in', `${named}, which PlanGate cannot see into`, lineOf(one)];
  if (how === 'chooses') return ['chosen in', named, lineOf(one)];
  const made =
    formula === undefined ? `${named}, as ${quote(column)}` : `${quote(step)}: ${column} = ${oneLine(formula)}`;
  return [`${how} in`, made, lineOf(one)];
}

function inputText({ input, column, producers }: InputColumn): string {
  const from = producers.length > 0 ? `, from ${producers.join(' and ')}` : '';
  return `${column === '*' ? 'any column' : quote(column)} of ${input}${from}`;
}

/** `said` has the lines on rows that have been given, since the columns of one output share them. */
function originText(origin: ColumnOrigin, said: Set<string>): string {
  const { pipeline, output, column, type, writer, steps, madeOf, rowsChosenBy, rowsHiddenIn } = origin;
  const rows = [
    ...rowsChosenBy.map((one) => [
      'rows by',
      `${inputText(one)}, in ${one.steps.map(({ step }) => quote(step)).join(', ')}`,
      one.steps.map((step, index) => (index > 0 ? step.line : lineOf(step))).join(', '),
    ]),
    ...rowsHiddenIn.map((one) => ['rows by', `perhaps any column, in ${quote(one.step)} (${one.node})`, lineOf(one)]),
  ].filter((row) => {
    const key = JSON.stringify([pipeline, output, row]);
    return !said.has(key) && said.add(key);
  });
  const sources = madeOf.map((one) => [one.isHidden ? 'perhaps of' : 'made of', inputText(one), lineOf(one.reader)]);
  const table = [
    ...(sources.length > 0 ? sources : [['made of', 'no column of an input', '']]),
    ...steps.map(stepRow),
    ...rows,
    ['written in', quote(writer.step), lineOf(writer)],
  ];
  return `${pipeline}: ${quote(column)} of ${output}${type ? ` (${type})` : ''}\n${indented(aligned(table).join('\n'))}`;
}

const placeText = ({ output, column }: ColumnUse['from']): string =>
  `${column === undefined ? 'the rows' : quote(column)} of ${output}`;

function usageText(use: ColumnUse): string {
  const table = [[use.isHidden ? 'perhaps from' : 'from', placeText(use.from), ''], ...use.steps.map(stepRow)];
  return `${use.pipeline}: ${placeText(use)}\n${indented(aligned(table).join('\n'))}`;
}

export function renderLineage(lineage: ColumnLineage): string {
  const said = new Set<string>();
  const section = (title: string, parts: readonly string[]): string[] =>
    parts.length > 0 ? [`${title}\n${indented(parts.join('\n'))}`] : [];
  const above = (role: string): string[] =>
    lineage.upstream.filter((one) => one.role === role).map((one) => originText(one, said));
  const below = (role: string): string[] => lineage.downstream.filter((one) => one.role === role).map(usageText);
  return [
    originText(lineage, said),
    ...section('Its value comes from', above('value')),
    ...section('These only choose its rows', above('rows')),
    ...section('Its value goes into', below('value')),
    ...section('It chooses rows for', below('rows')),
    ...(lineage.downstream.length === 0 ? ['No other output was found to use it.'] : []),
  ].join('\n\n');
}
