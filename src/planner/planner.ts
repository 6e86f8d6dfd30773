import { applyEdits, type Source } from '../diagnostics/diagnostic.js';
import { list } from '../diagnostics/wording.js';
import { plainText } from '../plan/digest.js';
import { plannedBy, type Planning } from '../report/report.js';
import { type CaseRun, runCase } from '../run/run-case.js';
import { sandboxProblem } from '../run/sandbox.js';
import { pinEdits } from '../validate/fixes/pin.js';
import type { Assignment } from './assignment.js';
import { assistant, Dialogue, Stop, untilStopped, user } from './dialogue.js';
import { explore, EXPLORATORY } from './explore.js';
import { ltpBrief } from './ltp-brief.js';
import { describeInputs, see } from './grounding.js';
import { planAndRepair } from './lpw.js';
import { exerciseOf, TABLE_NOTATION } from './plan-subject.js';
import { fixedPrompt } from './prompt.js';
import { replySchema } from './reply-schema.js';
import { asReply } from './reply.js';
import { type Trial, Trials } from './trials.js';
import { writeNode, type WrittenNode } from './write-node.js';

const MOST_REPAIRS = 2;
const EXPLORING_ROUNDS = 6;

export interface Planned {
  readonly planning: Planning;
  /** Only a plan that has passed every case. */
  readonly source?: Source;
  readonly node?: WrittenNode;
  /** Why there is none, and the last failure, which may quote cells. */
  readonly problem?: { readonly message: string; readonly values?: string; readonly isOutage?: boolean };
  readonly hiddenRuns: readonly CaseRun[];
}

interface Progress {
  stage: Planning['stage'];
  node?: WrittenNode;
}

const lacksNode = ({ prepared }: Trial): boolean => !!prepared?.diagnostics.some(({ code }) => code === 'MISSING_NODE');

/** Escalates only on failure: one call with mechanical fixes, then repair from diagnostics, then the two phases of LPW. */
async function search(assignment: Assignment, trials: Trials, dialogue: Dialogue, progress: Progress): Promise<void> {
  const { rules, earlier, ablation, settings, runner } = assignment;
  const seen = await Promise.all(
    trials.visible
      .filter((fixture) => fixture.settings.error === undefined)
      .map((fixture) => see(runner, fixture, settings.values)),
  );
  const brief = ltpBrief(assignment);
  const statement = [
    ablation !== 'no-columns' && describeInputs(seen),
    earlier &&
      `The task has changed. Its plan so far, to be changed no more than need be:\n${asReply(earlier, rules.registry, true)}`,
    brief,
    `Task: ${plainText(assignment.task).trim()}`,
  ]
    .filter(Boolean)
    .join('\n\n');
  const preamble = fixedPrompt(rules.registry, ablation);
  const schema = ablation === 'no-registry' ? undefined : replySchema(rules.registry, !!brief);
  const messages = [...preamble, user(statement)];

  const isHybrid = settings.mode === 'hybrid' && seen.length > 0;
  const lastResort = (): Promise<void> => (
    (progress.stage = 'exploring'),
    explore([...preamble, user(statement)], seen, trials, dialogue)
  );
  if (isHybrid && EXPLORATORY.test(assignment.task)) return lastResort();

  for (let repairs = 0; ; repairs += 1) {
    const reply = await dialogue.ask(messages, { schema });
    // The same plan again shows that diagnostics do not help.
    const trial = await untilStopped(() => trials.attempt(reply));
    if (trial instanceof Stop) break;
    if (!trial.failure || settings.mode === 'single') return;
    messages.push(assistant(reply));
    if (lacksNode(trial) && rules.allow.includes('code')) {
      const problem =
        seen.length === 0
          ? 'A node is missing, and there is no visible case to try a new one on.'
          : await sandboxProblem();
      if (problem) throw new Stop(problem);
      progress.stage = 'new node';
      return writeNode(messages, statement, seen, trials, dialogue, (node) => (progress.node = node));
    }
    if (trial.runs.length > 0 || repairs === MOST_REPAIRS) break;
    progress.stage = 'repair';
    messages.push(user(`That plan has faults:\n${trial.failure.text}`, 'Write the whole plan again, corrected.'));
  }

  progress.stage = 'LPW';
  const notation = `Name each step with one word, and give its table as its value. The result is the output. ${TABLE_NOTATION}`;
  const request = 'Write the plan as JSON, with the names of the steps as their ids.';
  const failed = `${statement}\n\nA first plan failed. ${trials.best!.failure!.text}`;
  const subject = {
    preamble,
    statement: failed,
    exercises: seen.map(exerciseOf),
    notation,
    request,
    schema,
    attempt: (reply: string) => trials.attempt(reply),
  };
  dialogue.reserved = isHybrid && dialogue.roundsLeft >= 2 * EXPLORING_ROUNDS ? EXPLORING_ROUNDS : 0;
  const stop = await untilStopped(() => planAndRepair(subject, dialogue));
  dialogue.reserved = 0;
  if (stop instanceof Stop && (stop.isOutage || !isHybrid || dialogue.roundsLeft === 0)) throw stop;
  if (stop instanceof Stop) await lastResort();
}

/** From a task to a plan that has passed its cases. Hidden cases run once, at the end, and nothing is learnt from them. */
export async function planTask(assignment: Assignment): Promise<Planned> {
  const { model, settings, runner, file, cases } = assignment;
  const dialogue = new Dialogue(model, settings);
  const trials = new Trials(assignment, assignment.rules);
  const progress: Progress = { stage: 'first call' };
  const stop = await untilStopped(() => search(assignment, trials, dialogue, progress));

  const { best } = trials;
  const { stage, node } = progress;
  const written = node && { name: node.name, code: String(node.files[1]!.content) };
  const planning: Planning = {
    model: model.name,
    ...dialogue.spent,
    stage,
    fixes: best?.fixes ?? [],
    verifiedOn: [],
    file: best?.prepared?.source.file ?? file,
    text: best?.prepared?.source.text,
    node: written,
  };
  if (!best || best.failure) {
    const { message = 'The plan does not pass.', isOutage } = stop instanceof Stop ? stop : {};
    return { planning, problem: { message, values: best?.failure?.text, isOutage }, hiddenRuns: [] };
  }

  const verified = { ...planning, verifiedOn: cases.map(({ name }) => name) };
  const stamped = await trials.prepare(trials.sourceOf({ ...best.prepared!.plan!, origin: plannedBy(verified) }));
  const source = { ...stamped.source, text: applyEdits(stamped.source.text, pinEdits(stamped.source, stamped)) };
  const { runnable } = await trials.prepare(source);
  const hiddenRuns = await Promise.all(
    cases.filter((fixture) => fixture.settings.hidden).map((fixture) => runCase(runner, source, runnable!, fixture)),
  );
  const failed = hiddenRuns.filter(({ report }) => !report.ok).map(({ fixture }) => fixture.name);
  if (failed.length === 0) return { planning: { ...verified, ...source }, source, node, hiddenRuns };
  return {
    planning: { ...planning, text: source.text },
    problem: { message: `The plan passes the visible cases, and fails the hidden ${list(failed)}.` },
    hiddenRuns,
  };
}
