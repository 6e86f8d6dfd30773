import { plainText } from '../plan/digest.js';
import type { Schema } from '../registry/declaration.js';
import type { Planning } from '../results/planning.js';
import { sandboxProblem } from '../run/sandbox.js';
import type { Assignment } from './assignment.js';
import { assistant, type Dialogue, Stop, untilStopped, user } from './dialogue.js';
import { explore, EXPLORATORY } from './explore.js';
import { describeInputs, excerptsOf, see, type Seen } from './grounding.js';
import { converse, Repeat } from './loop.js';
import { planAndRepair } from './lpw.js';
import type { Message } from './model.js';
import { describeOtherOutputs } from './other-outputs.js';
import { exerciseOf, TABLE } from './plan-subject.js';
import { describeRepository, fixedPrompt } from './prompt.js';
import { repairing } from './repair.js';
import { replySchema } from './reply-schema.js';
import { asReply } from './reply.js';
import { type Review, review } from './review.js';
import type { Trial, Trials } from './trials.js';
import { writeNode, type WrittenNode } from './write-node.js';

const EXPLORING_ROUNDS = 6;

/** What the stages share. The best candidate is left in `trials`. */
export interface Search {
  readonly assignment: Assignment;
  readonly trials: Trials;
  readonly dialogue: Dialogue;
  stage: Planning['stage'];
  node?: WrittenNode;
}

/** What every stage starts its conversation from. */
interface Briefing {
  readonly seen: readonly Seen[];
  readonly preamble: readonly Message[];
  readonly statement: string;
  readonly schema?: Schema;
}

async function brief({ assignment, trials }: Search): Promise<Briefing> {
  const { rules, earlier, ablation, settings, runner } = assignment;
  const seen = await Promise.all(
    trials.visible
      .filter((fixture) => fixture.settings.error === undefined)
      .map((fixture) => see(runner, fixture, settings.values)),
  );
  trials.quotable = excerptsOf(seen);
  const statement = user(
    ablation !== 'no-registry' && describeRepository(rules),
    ablation !== 'no-columns' && describeInputs(seen),
    describeOtherOutputs(assignment.otherOutputs),
    earlier &&
      `The task has changed. Its plan so far, to be changed no more than need be:\n${asReply(earlier, rules.registry, true)}`,
    `Task: ${plainText(assignment.task).trim()}`,
  ).content;
  const schema = ablation === 'no-registry' ? undefined : replySchema(rules.registry);
  return { seen, preamble: fixedPrompt(rules.registry, ablation), statement, schema };
}

const lacksNode = ({ prepared }: Trial): boolean => !!prepared?.diagnostics.some(({ code }) => code === 'MISSING_NODE');

async function addNode(search: Search, { seen, statement }: Briefing, messages: readonly Message[]): Promise<void> {
  const problem =
    seen.length === 0 ? 'A node is missing, and there is no visible case to try a new one on.' : await sandboxProblem();
  if (problem) throw new Stop(problem);
  search.stage = 'new node';
  await writeNode(messages, statement, seen, search.trials, search.dialogue, (node) => (search.node = node));
}

/** One call with mechanical fixes, then repair from diagnostics. Tells whether the search is over. */
async function askAndRepair(search: Search, briefing: Briefing): Promise<boolean> {
  const { assignment, trials, dialogue } = search;
  const isSingle = assignment.settings.mode === 'single';
  const wantsNode = (trial: Trial): boolean => !isSingle && lacksNode(trial) && assignment.rules.allow.includes('code');
  const stage = repairing([...briefing.preamble, user(briefing.statement)], briefing.schema, trials);
  const trial = await untilStopped(() =>
    converse(dialogue, {
      ...stage,
      async tell(outcome, conversation) {
        const feedback = isSingle || wantsNode(outcome) ? undefined : await stage.tell(outcome, conversation);
        if (feedback) search.stage = 'repair';
        return feedback;
      },
    }),
  );
  if (trial instanceof Repeat) return false;
  if (trial instanceof Stop) throw trial;
  if (!trial.failure || isSingle) return true;
  if (!wantsNode(trial)) return false;
  await addNode(search, briefing, [...stage.opening, assistant(trial.reply)]);
  return true;
}

function workThrough(search: Search, { seen, preamble, statement, schema }: Briefing): Promise<void> {
  const { trials, dialogue } = search;
  search.stage = 'LPW';
  return planAndRepair(
    {
      preamble,
      statement: `${statement}\n\nA first plan failed. ${trials.best!.failure!.text}`,
      exercises: seen.map(exerciseOf),
      notation: {
        text: 'Name each step with one word, and give the size of its table. The result is the output.',
        value: TABLE,
        result: TABLE,
      },
      request: 'Write the plan as JSON, with the names of the steps as their ids.',
      schema,
      identify: (reply) => trials.identify(reply),
      attempt: (reply) => trials.attempt(reply),
    },
    dialogue,
  );
}

function lookAround(search: Search, { seen, preamble, statement }: Briefing): Promise<void> {
  search.stage = 'exploring';
  return explore([...preamble, user(statement)], seen, search.trials, search.dialogue);
}

/** Escalates only on failure, and throws Stop when no stage is left. */
async function escalate(search: Search, briefing: Briefing): Promise<void> {
  const { assignment, dialogue } = search;
  const mayExplore = assignment.settings.mode === 'hybrid' && briefing.seen.length > 0;
  if (mayExplore && EXPLORATORY.test(assignment.task)) return lookAround(search, briefing);
  if (await askAndRepair(search, briefing)) return;

  dialogue.reserved = mayExplore && dialogue.roundsLeft >= 2 * EXPLORING_ROUNDS ? EXPLORING_ROUNDS : 0;
  const stop = await untilStopped(() => workThrough(search, briefing));
  dialogue.reserved = 0;
  if (!(stop instanceof Stop)) return;
  if (stop.isOutage || !mayExplore || dialogue.roundsLeft === 0) throw stop;
  await lookAround(search, briefing);
}

/** Finds a plan that passes the visible cases and looks at its result, or throws Stop. */
export async function findPlan(search: Search): Promise<Review | undefined> {
  const { assignment, trials, dialogue } = search;
  const briefing = await brief(search);
  await escalate(search, briefing);
  if (!trials.best || trials.best.failure) return undefined;
  // Another plan could leave out the node that was written for this one.
  const mayAsk = assignment.settings.mode !== 'single' && !search.node;
  const reviewing = { opening: [...briefing.preamble, user(briefing.statement)], schema: briefing.schema };
  return review(assignment, trials, dialogue, mayAsk ? reviewing : undefined);
}
