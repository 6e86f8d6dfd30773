import type { Schema } from '../registry/declaration.js';
import { type Doubt, doubtText, type Planning } from '../results/planning.js';
import type { CaseRun } from '../run/run-case.js';
import type { Assignment } from './assignment.js';
import { assistant, type Dialogue, untilStopped, user } from './dialogue.js';
import { describeTable } from './profile.js';
import { converse } from './loop.js';
import type { Message } from './model.js';
import { outputDoubts, type OutputTable, outputTables } from './output-doubts.js';
import { repairRequest } from './prompt.js';
import { assumptionsIn, hasNoSteps } from './reply.js';
import { stepDoubts } from './step-doubts.js';
import type { Trial, Trials } from './trials.js';

const MOST_REVIEWS = 3;
const MOST_OUTPUTS = 3;
const SHOWN_ROWS = 5;
const SHOWN_COLUMNS = 20;

/** What a reviewer should know of a plan that has passed its visible cases. */
export type Review = Required<Pick<Planning, 'assumptions' | 'doubts' | 'sample'>>;

/** The conversation in which the model may confirm or repair its plan. */
export interface Reviewing {
  readonly opening: readonly Message[];
  readonly schema?: Schema;
}

interface Result {
  readonly trial: Trial;
  /** By case. */
  readonly outputs: readonly (readonly OutputTable[])[];
  readonly ofSteps: readonly Doubt[];
  readonly doubts: readonly Doubt[];
}

const finishedRuns = ({ runs }: Trial): CaseRun[] => runs.filter(({ execution }) => execution?.exitCode === 0);

/** Expected files settle what is right, so a plan that matches some raises no doubt. */
async function resultOf(trial: Trial, trials: Trials, { runner }: Assignment): Promise<Result> {
  const [{ plan }, runs] = [trial.prepared!.runnable!, finishedRuns(trial)];
  const outputs = runs.map((run) => outputTables(plan, run));
  if (runs.some(({ fixture }) => fixture.expected.size > 0)) return { trial, outputs, ofSteps: [], doubts: [] };
  const ofSteps = await stepDoubts({ plan, runs, runner, registry: trials.rules.registry });
  return { trial, outputs, ofSteps, doubts: [...ofSteps, ...outputDoubts(outputs.flat())] };
}

/** The case with the most to show. */
function fullest({ outputs }: Result): number {
  const index = outputs.findIndex((tables) => tables.some(({ rows }) => rows.length > 0));
  return Math.max(index, 0);
}

function question(result: Result, { opening }: Reviewing, values: boolean): Message {
  // A pivot makes names from cells, so without `values` the model is told only names that it has met.
  const met = [opening.at(-1)?.content, result.trial.reply].join('\n');
  const named = (table: OutputTable): OutputTable => ({
    ...table,
    columns: table.columns.map((name, index) => (values || met.includes(name) ? name : `column ${index + 1}`)),
  });
  const tables = (result.outputs[fullest(result)] ?? []).slice(0, MOST_OUTPUTS).map(named);
  const doubts = [...result.ofSteps, ...outputDoubts(result.outputs.flat().map(named))];
  return user(
    'That plan ran on the sample. There is no expected file to compare its output with.',
    ...tables.map(({ name, columns, rows }) =>
      describeTable(name, { columns: columns.map((column) => ({ name: column })), rows }, values, SHOWN_ROWS),
    ),
    `This looks wrong:\n${doubts.map((doubt) => `- ${doubtText(doubt)}`).join('\n')}`,
    'If the plan is at fault, write the whole plan again, corrected. If it does what the task asks and the sample is just so, confirm it with an empty list of steps. Do not drop what the task asks for.',
  );
}

function reviewOf(result: Result, confirmation?: string): Review {
  const index = fullest(result);
  return {
    assumptions: [...new Set([result.trial.reply, confirmation ?? ''].flatMap(assumptionsIn))],
    doubts: result.doubts.map((doubt) => ({ ...doubt, isConfirmed: confirmation !== undefined })),
    sample: (result.outputs[index] ?? []).slice(0, MOST_OUTPUTS).map(({ name, columns, rows }) => ({
      output: name,
      case: finishedRuns(result.trial)[index]!.fixture.name,
      height: rows.length,
      width: columns.length,
      columns: columns.slice(0, SHOWN_COLUMNS),
      rows: rows.slice(0, SHOWN_ROWS).map((row) => row.slice(0, SHOWN_COLUMNS)),
    })),
  };
}

/**
 * Looks at what the best plan gave. With `reviewing`, the model is shown what looks wrong, and confirms or repairs it.
 * However that ends, `trials.best` is a plan that ran.
 */
export async function review(
  assignment: Assignment,
  trials: Trials,
  dialogue: Dialogue,
  reviewing?: Reviewing,
): Promise<Review> {
  let result = await resultOf(trials.best!, trials, assignment);
  if (!reviewing || result.doubts.length === 0) return reviewOf(result);

  let confirmation: string | undefined;
  const shown = new Map<string, Result>();
  const confirmedBy = (reply: string): Result | undefined =>
    hasNoSteps(reply) ? result : shown.get(trials.identify(reply));
  const show = (): Message => {
    shown.set(trials.identify(result.trial.reply), result);
    // A personal column may have lost its telling name on the way.
    return user(trials.masked(question(result, reviewing, assignment.settings.values).content));
  };
  await untilStopped(() =>
    converse(dialogue, {
      opening: [...reviewing.opening, assistant(result.trial.reply), show()],
      schema: reviewing.schema,
      mostReplies: MOST_REVIEWS,
      identify: (reply) => (confirmedBy(reply) ? undefined : trials.identify(reply)),
      async attempt(reply) {
        const confirmed = confirmedBy(reply);
        if (confirmed) {
          [result, confirmation] = [confirmed, reply];
          return undefined;
        }
        const trial = await trials.attempt(reply);
        if (!trial.failure) result = await resultOf(trial, trials, assignment);
        return trial.failure;
      },
      tell(failure) {
        if (failure) return [repairRequest(failure.text)];
        return confirmation === undefined && result.doubts.length > 0 ? [show()] : undefined;
      },
    }),
  );
  trials.best = result.trial;
  return reviewOf(result, confirmation);
}
