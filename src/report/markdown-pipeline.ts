import type { Diagnostic } from '../diagnostics/diagnostic.js';
import { count } from '../diagnostics/wording.js';
import { showCommand } from './commands.js';
import { comparisonMarkdown, hasDataChanges } from './comparison.js';
import { downstreamMarkdown } from './downstream.js';
import { mermaid } from './graph.js';
import { code, fenced, folded, prose, text, withCode } from './escape.js';
import type { CheckResult, PipelineReport } from '../results/report.js';
import { needsSentence } from './needs.js';
import { strengthSentence } from './strength-sentence.js';
import { unshownMarkdown } from './unshown.js';
import { planningMarkdown } from './planning.js';

export interface MarkdownOptions {
  /** The address under which the repository's files are, at the commit that was checked. */
  readonly filesUrl?: string;
  /** The globs of a job that checks only some of the pipelines. */
  readonly share?: string;
}

const ICONS: Record<CheckResult['status'], string> = { passed: '✅', warned: '⚠️', failed: '❌', 'not run': '➖' };
const MOST_FINDINGS = 20;
const MOST_MISSED = 10;

const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join('\n\n');

function place(file: string, line: number | undefined, { filesUrl }: MarkdownOptions): string {
  const label = code(line ? `${file}:${line}` : file);
  const path = file
    .split('/')
    .map((part) => encodeURIComponent(part.toWellFormed()).replace(/[()]/g, (sign) => (sign === '(' ? '%28' : '%29')))
    .join('/');
  return filesUrl ? `[${label}](${filesUrl}/${path}${line ? `#L${line}` : ''})` : label;
}

export function diagnosticItem(
  { severity, code: name, file, line, message, hint, values, fix }: Diagnostic,
  options: MarkdownOptions,
): string {
  const advice = [values && prose(values), hint && prose(hint), fix && `**Fix:** ${text(fix.title)}.`]
    .filter(Boolean)
    .join(' ');
  return `- ${severity === 'error' ? ICONS.failed : ICONS.warned} ${place(file, line, options)} \`${name}\` ${prose(message)} ${advice}`.trimEnd();
}

function findings(pipeline: PipelineReport, options: MarkdownOptions): string {
  const failures = pipeline.cases.flatMap(({ name, failures }) =>
    failures.map(({ message, values, file, line }) => {
      const item = `- ${ICONS.failed} Case ${code(name)}: ${prose(message)}${file ? ` ${place(file, line, options)}` : ''}`;
      return values ? `${item}\n\n${fenced(values, '', 1500).replace(/^/gm, '  ')}\n` : item;
    }),
  );
  const items = [...pipeline.diagnostics.map((diagnostic) => diagnosticItem(diagnostic, options)), ...failures];
  const more =
    items.length > MOST_FINDINGS ? [`- … and ${items.length - MOST_FINDINGS} more, which the job's log lists.`] : [];
  const show = showCommand(pipeline);
  const pointer = show ? [`- To see the rows: ${code(show)}`] : [];
  return [...items.slice(0, MOST_FINDINGS), ...more, ...pointer].join('\n');
}

function strengthMarkdown({ strength }: PipelineReport, withMissed: boolean, options: MarkdownOptions): string {
  const missed = withMissed && strength ? strength.mutants.filter(({ caught }) => !caught) : [];
  const items = missed
    .slice(0, MOST_MISSED)
    .map(({ file, line, sentence }) => `- ${place(file, line, options)} ${withCode(sentence)}`);
  const more = missed.length > MOST_MISSED ? [`- … and ${missed.length - MOST_MISSED} more.`] : [];
  return [prose(strengthSentence(strength)), [...items, ...more].join('\n')].filter(Boolean).join('\n\n');
}

function origin({ planning, origin: recorded }: PipelineReport): string {
  if (planning) return planningMarkdown(planning);
  return recorded ? `First planned by ${text(recorded)}.` : '';
}

export function headline({ name, ok, cases }: PipelineReport): string {
  const tally =
    cases.length > 0 ? `: ${cases.filter((one) => one.ok).length} of ${count(cases.length, 'case')} passed` : '';
  return `${ok ? ICONS.passed : ICONS.failed} ${code(name, 100)}${tally}`;
}

/** A pipeline's section at each level of detail, the fullest first. */
export function pipelineSections(pipeline: PipelineReport, options: MarkdownOptions): string[] {
  const checks = pipeline.checks.map(({ name, status }) => `${ICONS[status]}&nbsp;${name}`).join(' · ');
  const found = findings(pipeline, options);
  const { ok, planning, comparison } = pipeline;
  const [full, brief] = [true, false].map((withSamples) =>
    joined(
      comparison && comparisonMarkdown(comparison, withSamples),
      downstreamMarkdown(pipeline, withSamples),
      unshownMarkdown(pipeline, withSamples),
      strengthMarkdown(pipeline, withSamples, options),
    ),
  );
  const graph = mermaid(pipeline);
  const about = [needsSentence(pipeline), origin(pipeline)].filter(Boolean).join('\n\n');
  const oneLine = `- ${headline(pipeline)}`;

  // What changed stays in view even when it passes, since that is what the reviewer is there to judge.
  if (
    ok &&
    !planning &&
    !comparison?.changes.length &&
    !comparison?.unshown &&
    !(comparison && hasDataChanges(comparison))
  ) {
    return [
      folded(headline(pipeline), joined(checks, found, about, full, graph)),
      found ? folded(headline(pipeline), found) : oneLine,
      oneLine,
    ];
  }
  const heading = `### ${headline(pipeline)}`;
  const fullest = ok
    ? joined(heading, found, about, full, graph, folded('Checks', checks))
    : joined(heading, checks, found, about, full, graph);
  return [fullest, joined(heading, found, brief), oneLine];
}
