import { compile } from '../compile/compile.js';
import { count, quote } from '../diagnostics/wording.js';
import type { StepTrace } from '../plan/table.js';
import type { Registry } from '../registry/declaration.js';
import type { LoweredPlan, LoweredStep } from '../relations/lowered-plan.js';
import { type JoinKind, type Relation, type RelationOf, relationsIn } from '../relations/relation.js';
import type { Scalar } from '../relations/scalar.js';
import type { Doubt } from '../results/planning.js';
import { execute } from '../run/execute.js';
import type { CaseRun } from '../run/run-case.js';
import type { Runner } from '../run/runner.js';

/** A plan with its runs on the visible cases, and what it takes to run a variant of it. */
export interface Tried {
  readonly plan: LoweredPlan;
  readonly runs: readonly CaseRun[];
  readonly runner: Runner;
  readonly registry: Registry;
}

/** The rows that a step took and gave, once for each case and each turn of a loop. */
interface Turn {
  readonly taken: readonly number[];
  readonly given: number;
}

/** Turns with an empty input are left out: the fault, if any, lies before the step. */
function turnsOf({ step, sources }: LoweredStep, runs: readonly (readonly StepTrace[])[]): Turn[] {
  return runs.flatMap((traces) =>
    traces.flatMap(({ id, rows: given }, index) => {
      if (id !== step.id || given === undefined) return [];
      const taken = sources.map(
        (ids) => traces.findLast((trace, place) => place < index && ids.includes(trace.id))?.rows ?? 0,
      );
      return taken.every((rows) => rows > 0) ? [{ taken, given }] : [];
    }),
  );
}

const turnsAsPlanned = (step: LoweredStep, { runs }: Tried): Turn[] =>
  turnsOf(
    step,
    runs.map(({ report }) => report.steps),
  );

/** The join that gives the step its result. One that lies deeper serves a check. */
function joinOf(relation: Relation): RelationOf<'join'> | undefined {
  if (relation.kind === 'drop') return joinOf(relation.input);
  return relation.kind === 'join' ? relation : undefined;
}

function joinedAs(relation: Relation, how: JoinKind): Relation {
  if (relation.kind === 'drop') return { ...relation, input: joinedAs(relation.input, how) };
  return relation.kind === 'join' ? { ...relation, how } : relation;
}

/** A left join's size does not tell whether it matched, nor an inner one's whether it repeated rows. The other kind does. */
async function turnsAs(how: JoinKind, step: LoweredStep, tried: Tried): Promise<Turn[]> {
  if (joinOf(step.relation)?.how === how) return turnsAsPlanned(step, tried);
  const lowered = tried.plan.lowered.map((one) =>
    one === step ? { ...one, relation: joinedAs(one.relation, how) } : one,
  );
  const plan = { ...tried.plan, engine: 'polars', lowered } as const;
  const { program } = compile('variant', plan, tried.registry, { keepsAll: true });
  if (!program) return [];
  const runs = await Promise.all(tried.runs.map(({ fixture }) => execute(tried.runner, { plan, program }, fixture)));
  return turnsOf(
    step,
    runs.map((run) => (typeof run === 'string' ? [] : run.steps)),
  );
}

const always = (turns: readonly Turn[], test: (turn: Turn) => boolean): boolean =>
  turns.length > 0 && turns.every(test);
const keptAll = ({ taken, given }: Turn): boolean => given === taken[0];

async function joinDoubt(step: LoweredStep, join: RelationOf<'join'>, tried: Tried): Promise<string | undefined> {
  const { how, relationship } = join;
  if (how === 'cross') return undefined;
  const subject = `The join in step ${quote(step.step.id)}`;
  const isTest = how === 'semi' || how === 'anti';
  const matches = await turnsAs(isTest ? how : 'inner', step, tried);
  if (always(matches, how === 'anti' ? keptAll : ({ given }) => given === 0)) return `${subject} matched nothing.`;

  const isMeant = relationship === (how === 'right' ? 'many_to_one' : 'one_to_many');
  if (isTest || isMeant) return undefined;
  const [kind, side] = how === 'right' ? (['right', 1] as const) : (['left', 0] as const);
  const grown = (await turnsAs(kind, step, tried)).find(({ taken, given }) => given > taken[side]!);
  if (!grown) return undefined;
  const extra = count(grown.given - grown.taken[side]!, 'extra row');
  return `${subject} multiplied rows: some of its ${kind} table's rows matched more than once, which made ${extra}.`;
}

/** A step that checks rows, or keeps the first of each group, is often right to remove none. */
function isFilter(root: Relation): boolean {
  const relations = relationsIn(root);
  const checksOrRanks = (one: Relation): boolean =>
    (one.kind === 'verify' && ['tally', 'derived'].includes(one.rule.kind)) ||
    (one.kind === 'window' && one.values.some(([, value]) => isRanking(value)));
  return relations.some(({ kind }) => kind === 'filter') && !relations.some(checksOrRanks);
}

function isRanking(value: Scalar): boolean {
  return value.kind === 'call' && (value.operation.scope === 'window' || value.args.some(isRanking));
}

async function doubtOf(step: LoweredStep, tried: Tried): Promise<string | undefined> {
  const join = joinOf(step.relation);
  if (join) return joinDoubt(step, join, tried);
  return isFilter(step.relation) && always(turnsAsPlanned(step, tried), keptAll)
    ? `The filter in step ${quote(step.step.id)} removed nothing.`
    : undefined;
}

/** The joins that matched nothing or multiplied rows, and the filters that removed nothing. */
export async function stepDoubts(tried: Tried): Promise<Doubt[]> {
  const messages = await Promise.all(tried.plan.lowered.map((step) => doubtOf(step, tried)));
  return messages.flatMap((message) => (message ? [{ message }] : []));
}
