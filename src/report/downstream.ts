import { count, list, quote } from '../diagnostics/wording.js';
import { hasChanges, type TableDiff } from '../results/comparison.js';
import type { Downstream, DownstreamPipeline } from '../results/downstream.js';
import type { PipelineReport } from '../results/report.js';
import { sampleLines, sampleTable, tally } from './comparison.js';
import { code, fenced, text } from './escape.js';
import { label, STYLES } from './graph.js';

const MOST_ENTRIES = 12;
const MOST_SAMPLES = 4;
const MOST_ARROWS = 100;
const MARKS = { changed: STYLES.changed, stops: STYLES.failed };

const rowsChanging = ({ rows }: TableDiff): number => rows.added + rows.removed + rows.changed;
const rowsChange = (amount: number): string => `${count(amount, 'row')} ${amount === 1 ? 'changes' : 'change'}`;

function stateOf({ cases }: DownstreamPipeline): 'stops' | 'changed' | 'same' | 'not compared' {
  if (cases.some(({ isCompared, notes }) => !isCompared && notes.length > 0)) return 'stops';
  if (cases.some(hasChanges)) return 'changed';
  return cases.some(({ isCompared }) => isCompared) ? 'same' : 'not compared';
}

interface Spelling {
  readonly name: (name: string) => string;
  readonly words: (words: string) => string;
}

/** Each output is told once, on the first case that changes it. */
function entries({ pipelines }: Downstream, { name, words }: Spelling): { line: string; diff?: TableDiff }[] {
  return pipelines.flatMap(({ name: pipeline, cases }) => {
    const all = cases.flatMap((one) => [
      ...one.notes.map((note) => ({
        key: note,
        line: `In ${name(pipeline)}, on the case ${name(one.name)}: ${words(note)}`,
      })),
      ...one.tables.map((diff) => {
        const rows = rowsChanging(diff) > 0 ? rowsChange(rowsChanging(diff)) : 'the table changes';
        const line = `${words(diff.file)} in ${name(pipeline)}: ${rows} on the case ${name(one.name)} (${words(tally(diff))}).`;
        return { key: diff.file, line, diff };
      }),
    ]);
    return [...Map.groupBy(all, ({ key }) => key).values()].map(([first]) => first!);
  });
}

function remarks({ pipelines, unfollowed }: Downstream): string[] {
  const named = (state: string): string[] => pipelines.filter((one) => stateOf(one) === state).map(({ name }) => name);
  const [same, uncompared] = [named('same'), named('not compared')];
  return [
    same.length > 0 && `The outputs of ${list(same)} stay the same on these rows.`,
    uncompared.length > 0 && `Nothing was compared in ${list(uncompared)}: no case finishes on the base's output.`,
    unfollowed > 0 && `The change may reach ${count(unfollowed, 'more pipeline')}, where it was not followed.`,
  ].filter((remark) => typeof remark === 'string');
}

function mermaid(origin: string, { pipelines, links }: Downstream): string {
  if (links.length > MOST_ARROWS) return '';
  const numbers = new Map([origin, ...pipelines.map(({ name }) => name)].map((name, index) => [name, index]));
  const nodes = pipelines.map((one) => {
    const state = stateOf(one);
    return `  p${numbers.get(one.name)}["${label(one.name)}<br>${state}"]${state in MARKS ? `:::${state}` : ''}`;
  });
  const lines = [
    'flowchart LR',
    `  p0["${label(origin)}<br>edited"]:::changed`,
    ...nodes,
    ...links.map(([producer, consumer]) => `  p${numbers.get(producer)} --> p${numbers.get(consumer)}`),
    ...Object.entries(MARKS).map(([mark, style]) => `  classDef ${mark} ${style},color:#1f2328`),
  ];
  return fenced(lines.join('\n'), 'mermaid', 45_000);
}

export function downstreamMarkdown({ name, downstream }: PipelineReport, isFull: boolean): string {
  if (!downstream) return '';
  const all = entries(downstream, { name: (one) => code(one, 100), words: text });
  return [
    "**What changes downstream** (the base's outputs and these, through the pipelines that read them)",
    isFull && mermaid(name, downstream),
    ...all
      .slice(0, MOST_ENTRIES)
      .flatMap(({ line, diff }, index) => [line, isFull && index < MOST_SAMPLES && diff && sampleTable(diff)]),
    all.length > MOST_ENTRIES && `… and ${all.length - MOST_ENTRIES} more.`,
    ...remarks(downstream).map((remark) => text(remark)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function downstreamText({ downstream }: PipelineReport): string {
  if (!downstream) return '';
  const lines = entries(downstream, { name: quote, words: (words) => words }).flatMap(({ line, diff }) => [
    line,
    ...(diff ? sampleLines(diff) : []),
  ]);
  return ['Downstream:', ...[...lines, ...remarks(downstream)].map((line) => `  ${line}`)].join('\n');
}
