import { count, quote } from '../diagnostics/wording.js';
import type { PipelineStrength } from '../results/strength.js';
import { indented, renderDiagnostics } from './terminal.js';

/** Rounded down, so that 100% means all. */
function share(caught: number, missed: number): string {
  const total = caught + missed;
  return `the cases catch ${caught} of ${count(total, 'wrong change')} (${Math.floor((caught * 100) / total)}%)`;
}

function pipelineText({ name, problem, caught, missed, mutants, unmeasured, diagnostics }: PipelineStrength): string {
  const result = caught + missed > 0 ? share(caught, missed) : 'there is nothing in the plan to change';
  const details = [
    problem,
    ...mutants.flatMap(({ file, line, step, sentence, caught }) =>
      caught ? [] : `${file}:${line}: in ${quote(step)}, ${sentence}`,
    ),
    ...unmeasured.map(({ step, reason }) => `Not measured: ${quote(step)} (${reason}).`),
    renderDiagnostics(diagnostics),
  ];
  return [
    `${name}: ${problem ? 'not measured' : result}.`,
    ...details.flatMap((one) => (one ? indented(one) : [])),
  ].join('\n');
}

/** What `plangate strength` prints: each wrong change that was missed, on its line. */
export function strengthText(pipelines: readonly PipelineStrength[]): string {
  const caught = pipelines.reduce((sum, one) => sum + one.caught, 0);
  const missed = pipelines.reduce((sum, one) => sum + one.missed, 0);
  const ending = [
    pipelines.length > 1 && caught + missed > 0 && `In all, ${share(caught, missed)}.`,
    missed > 0 && 'Run `plangate strengthen` to add cases for what was missed.',
  ];
  return [...pipelines.map(pipelineText), ...ending].filter(Boolean).join('\n');
}
