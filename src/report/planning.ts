import { count, quote } from '../diagnostics/wording.js';
import { doubtText, type OutputSample, plannedBy, type Planning } from '../results/planning.js';
import { clipped, code, fenced, folded, table, text } from './escape.js';
import { aligned, visible } from './text-table.js';

const LONGEST_CELL = 60;

/** The lists that a reviewer should read, each under its heading. With `counts_only`, assumptions are empty. */
function notes({ assumptions = [], doubts = [] }: Planning): [heading: string, items: string[]][] {
  const made = `The model made ${count(assumptions.length, 'assumption')} where the task was silent`;
  const stated = assumptions.filter(Boolean);
  const lists: [string, string[]][] = [];
  if (assumptions.length > 0)
    lists.push([stated.length > 0 ? `${made}:` : `${made}. Its words are withheld, as they may quote data.`, stated]);
  if (doubts.length > 0) {
    const answer = doubts.every(({ isConfirmed }) => isConfirmed) ? 'confirmed' : 'has not confirmed';
    lists.push([`This looked wrong on the sample, and the model ${answer} that it is right:`, doubts.map(doubtText)]);
  }
  return lists;
}

function sizeOf({ height, width, rows, columns }: OutputSample): string {
  const part = [
    rows.length < height && count(rows.length, 'row'),
    columns.length < width && count(columns.length, 'column'),
  ].filter(Boolean);
  return count(height, 'row') + (part.length > 0 ? `; the first ${part.join(' and ')}` : '');
}

export function planningText(planning: Planning): string {
  return [
    `Planned by ${plannedBy(planning)}.`,
    ...notes(planning).flatMap(([heading, items]) => [heading, ...items.map((item) => `  - ${item}`)]),
    ...(planning.sample ?? []).flatMap((sample) => [
      `The output ${quote(sample.output)} on the case ${quote(sample.case)} (${sizeOf(sample)}):`,
      ...aligned(
        [sample.columns, ...sample.rows].map((row) => row.map((cell) => visible(clipped(cell, LONGEST_CELL) || null))),
      ).map((line) => `  ${line}`),
    ]),
  ].join('\n');
}

export function planningMarkdown(planning: Planning): string {
  const { text: plan, file, node, sample: samples = [] } = planning;
  const cells = (row: readonly string[]): string[] => row.map((cell) => text(cell, LONGEST_CELL));
  return [
    `Planned by ${text(plannedBy(planning))}.`,
    ...notes(planning).flatMap(([heading, items]) => [heading, items.map((item) => `- ${text(item)}`).join('\n')]),
    ...samples.flatMap((sample) => [
      `The output ${code(sample.output)} on the case ${code(sample.case)} (${sizeOf(sample)}):`,
      sample.columns.length > 0 && table(cells(sample.columns), sample.rows.map(cells)),
    ]),
    plan && folded(`Proposed plan, ${code(file)}`, fenced(plan, file.split('.').at(-1), 12_000)),
    node &&
      `**The node ${code(node.name)} is model-written.** Read it as you would any code:\n\n${fenced(node.code, 'python', 8000)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
