import { count } from '../diagnostics/wording.js';
import type { Obstacle, Strengthening } from '../results/strengthening.js';

const OBSTACLES: Record<Obstacle, string> = {
  'no witness': 'No input was found that shows it. The change may make no difference.',
  replayed: "An API's rows are not searched, so add rows that show it to a case's recording.json.",
  'changes types':
    "The rows that show it would change the inputs' types. Declare those with `plangate validate --pin`.",
  'cannot be written': "The rows that show it cannot be written in the input's format.",
  'no visible case': 'Rows are taken only from a case that finishes and is not hidden.',
};

const READ_THEM =
  'The expected files of the new cases come from the plan, so they are right only if it is. Read them before you commit.';

function pipelineText({ name, problem, caught, missed, added, stillMissed, unmeasured }: Strengthening): string {
  if (problem) return `${name}: not strengthened. ${problem}`;
  const before = caught - added.reduce((sum, { catches }) => sum + catches, 0);
  const gain = added.length > 0 ? `, up from ${before}` : '';
  return [
    `${name}: the cases catch ${caught} of ${count(caught + missed, 'wrong change')}${gain}.`,
    ...added.map(
      ({ folder, rows, catches }) => `  Added ${folder}: ${count(rows, 'row')}, for ${count(catches, 'change')}.`,
    ),
    ...[...Map.groupBy(stillMissed, ({ obstacle }) => obstacle)].flatMap(([obstacle, all]) => [
      ...all.map(({ file, line, sentence }) => `  ${file}:${line}: ${sentence}.`),
      `    ${OBSTACLES[obstacle]}`,
    ]),
    ...unmeasured.map(({ step, reason }) => `  Not measured: ${step}, which is ${reason}.`),
  ].join('\n');
}

export function strengtheningText(pipelines: readonly Strengthening[]): string {
  const hasAdded = pipelines.some(({ added }) => added.length > 0);
  return [...pipelines.map(pipelineText), '', hasAdded ? READ_THEM : 'No case was added.'].join('\n');
}
