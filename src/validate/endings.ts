import { type Argument, type BoundStep, type Ending, referencesIn, referencesOf } from '../plan/checked-plan.js';
import { allStatements, jumpOf, testsOf } from '../plan/flow.js';
import { type Plan, stepName } from '../plan/plan.js';
import type { Tree } from '../plan/tree.js';
import type { Context } from './context.js';
import { checkSet, sourcesOf } from './flow/names.js';

/** For each step, by its id, how many steps and conditions take its result. */
function countConsumers(plan: Plan, values: ReadonlyMap<Tree, Argument>, context: Context): Map<string, number> {
  const consumers = new Map<string, number>();
  const take = (id: string, names: readonly string[]): void => {
    for (const source of names.flatMap((name) => sourcesOf(name, context.reach?.before.get(id), context)))
      consumers.set(source.id, (consumers.get(source.id) ?? 0) + 1);
  };
  for (const { id, inputs } of plan.steps)
    take(
      id,
      context.reach && context.bound.has(id) ? referencesOf(context.bound.get(id)!) : inputs.map(({ name }) => name),
    );
  for (const statement of allStatements(plan.flow ?? [])) {
    const jump = jumpOf(statement);
    const tested = statement.kind === 'if' ? testsOf(statement.condition).flatMap((test) => test.values) : [];
    const forEach = context.bound.get(statement.id)?.forEach;
    const trees = [
      ...tested,
      statement.kind === 'loop' ? statement.over : forEach?.endsBlock ? undefined : forEach?.over,
      jump?.kind === 'terminate' ? jump.message : undefined,
    ];
    take(
      statement.id,
      trees.flatMap((tree) => (tree ? referencesIn(values.get(tree)!) : [])),
    );
  }
  return consumers;
}

/** Works out what becomes of the results that nothing takes, and reports those that would be lost. */
export function findEndings(
  plan: Plan,
  steps: readonly BoundStep[],
  values: ReadonlyMap<Tree, Argument>,
  context: Context,
): { endings: Ending[]; consumers: Map<string, number> } {
  const consumers = countConsumers(plan, values, context);
  const inputOf = ({ id, inputs: [first] }: BoundStep): BoundStep | undefined =>
    first && sourcesOf(first.name, context.reach?.before.get(id), context)[0];

  /** A step that only passes its input on has done its job if that input has. */
  function isSpent(last: BoundStep): boolean {
    const seen = new Set<BoundStep>();
    for (let step: BoundStep | undefined = last; step && !seen.has(step); step = inputOf(step)) {
      seen.add(step);
      if (step.declaration.effect === 'write' || (step !== last && consumers.get(step.id)! > 1)) return true;
      if (step.declaration.output !== 'ANY' || step.declaration.effect === 'model') return false;
    }
    return true;
  }

  const isReported = (step: BoundStep): boolean =>
    context.reach ? !context.reach.before.has(step.id) : step.inputs.length === 0 && plan.steps.length > 1;
  const leaves = steps.filter((step) => !consumers.has(step.id) && !isReported(step) && step.type !== 'ANY');
  const served = leaves.filter(({ type }) => type === 'HTTPResponse');
  const loose = leaves.filter((step) => step.type !== 'HTTPResponse' && !isSpent(step));
  const writes = served.length > 0 || steps.some(({ declaration }) => declaration.effect === 'write');
  const printable = loose.filter(({ type }) => type === 'DataFrame' || type === 'Value');
  const shown = writes
    ? undefined
    : (printable.findLast(({ declaration }) => declaration.effect !== 'check') ?? printable.at(-1));
  const isShown = (step: BoundStep): boolean =>
    step === shown || !!(shown && context.reach?.end?.sources.get(shown.output)?.includes(step.id));

  // A step with a fault may have been meant to take any of them.
  const isComplete = steps.length === plan.steps.length && (!context.reach || context.faults.length === 0);
  for (const step of isComplete && !plan.glueCode ? loose : []) {
    const isRunForEffect =
      step.declaration.effect === 'check' || (step.type === 'Value' && step.declaration.effect === 'code');
    if (isShown(step) || isRunForEffect) continue;
    const hint = context.reach
      ? 'Use it in a later step, or remove it.'
      : 'Give it to the step that should take it, with `input` or an edge, or remove it.';
    context.faults.push({
      code: 'UNUSED_RESULT',
      message: `The result of ${stepName(step)} goes nowhere.`,
      hint,
      at: step.at,
    });
  }
  const ends = [...(shown ? [shown] : []), ...served];
  context.here = { state: context.reach?.end };
  for (const { output, at } of context.reach && isComplete ? ends : []) checkSet(output, at, context);
  context.here = undefined;
  const actions = { DataFrame: 'show', HTTPResponse: 'serve', Value: 'respond' } as const;
  return {
    consumers,
    endings: [
      ...new Map(
        ends.map(({ type, output }) => [output, { action: actions[type as keyof typeof actions], name: output }]),
      ).values(),
    ],
  };
}
