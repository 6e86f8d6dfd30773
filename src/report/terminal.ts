import type { Diagnostic, Source } from '../diagnostics/diagnostic.js';
import { count } from '../diagnostics/wording.js';
import { showCommand } from './commands.js';
import { comparisonText } from './comparison.js';
import { downstreamText } from './downstream.js';
import { needsSentence } from './needs.js';
import { strengthSentence } from './strength-sentence.js';
import { unshownText } from './unshown.js';
import type { PipelineReport, Report } from '../results/report.js';
import { planningText } from './planning.js';

const EXCERPT_WIDTH = 110;

export function indented(text: string, margin = '  '): string {
  return text.replace(/^(?=.)/gm, margin);
}

function excerpt(text: string, { line, column }: Diagnostic): string[] {
  const start = Math.max(0, column - 1 - EXCERPT_WIDTH / 2);
  const shown = text.trimEnd().slice(start, start + EXCERPT_WIDTH);
  const gutter = ' '.repeat(String(line).length);
  return shown ? [`${line} | ${shown}`, `${gutter} | ${' '.repeat(column - 1 - start)}^`] : [];
}

/** With the source, each diagnostic shows its line; but a plan that holds a secret is never quoted. */
export function renderDiagnostics(diagnostics: readonly Diagnostic[], source?: Source): string {
  const lines = diagnostics.some(({ code }) => ['SECRET_IN_PLAN', 'SYNTAX_ERROR'].includes(code))
    ? undefined
    : source?.text.split('\n');
  return diagnostics
    .map((diagnostic) => {
      const { file, line, column, severity, code, message, hint, values, fix } = diagnostic;
      const quoted = lines && file === source?.file ? excerpt(lines[line - 1] ?? '', diagnostic) : [];
      const details = [...quoted, values, hint, fix && `Fix: ${fix.title} (plangate validate --fix)`].filter(Boolean);
      return [
        `${file}:${line}:${column}: ${severity} ${code}: ${message}`,
        ...details.map((detail) => indented(detail as string)),
      ].join('\n');
    })
    .join('\n');
}

function renderPipeline(pipeline: PipelineReport): string {
  const { name, ok, diagnostics, cases, planning, comparison } = pipeline;
  const passed = cases.filter((one) => one.ok).length;
  const show = showCommand(pipeline);
  const details = [
    planning && planningText(planning),
    diagnostics.some(({ code }) => code === 'PLAN_NOT_COMMITTED' || code === 'PLANNER_FAILED') &&
      planning?.text?.trimEnd(),
    planning?.node && `The node ${planning.node.name} is model-written: read it before you commit it.`,
    needsSentence(pipeline),
    renderDiagnostics(diagnostics),
    ...cases.flatMap((one) =>
      one.failures.map(({ message, values }) => `case ${one.name}: ${message}${values ? `\n${indented(values)}` : ''}`),
    ),
    show && `To see the rows: ${show}`,
    comparison && comparisonText(comparison),
    downstreamText(pipeline),
    unshownText(pipeline),
    strengthSentence(pipeline.strength),
    ...(pipeline.strength?.mutants ?? []).map(
      ({ caught, file, line, sentence }) => !caught && `  ${file}:${line}: ${sentence}`,
    ),
  ].filter(Boolean);
  const tally = cases.length > 0 ? ` (${passed} of ${count(cases.length, 'case')})` : '';
  return [
    `${ok ? 'ok  ' : 'FAIL'} ${name}${tally}`,
    ...details.map((detail) => indented(detail as string, '     ')),
  ].join('\n');
}

export function verdict({ ok, pipelines }: Report): string {
  const failed = pipelines.filter((pipeline) => !pipeline.ok).length;
  if (pipelines.length === 0) return ok ? 'No pipeline is affected' : 'The gate could not run';
  if (failed === 0 && !ok) return 'The generated files are not committed';
  return failed > 0
    ? `${failed} of ${count(pipelines.length, 'pipeline')} failed`
    : `${count(pipelines.length, 'pipeline')} passed`;
}

export function renderReport(report: Report): string {
  return [...report.notices, renderDiagnostics(report.diagnostics), ...report.pipelines.map(renderPipeline)]
    .filter(Boolean)
    .join('\n');
}
