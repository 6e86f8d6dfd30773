import { quote } from '../diagnostics/wording.js';
import { argumentsWithRole, type BoundStep, textsOf } from '../plan/checked-plan.js';
import { jsonOf } from '../plan/tree.js';
import { parsePlan } from '../parse/parse-plan.js';
import { planTask } from '../planner/planner.js';
import { plannedBy } from '../results/planning.js';
import { prepare, type Prepared } from '../prepare/prepare.js';
import type { PlanFile } from './plan-file.js';
import type { Session } from './session.js';
import { tell } from './shell.js';

export const MOST_REPLANS = 2;

/** Where a step writes, and which hosts, databases and unreviewed code it reaches. */
function reachOf(step: BoundStep): string[] {
  const writes = step.declaration.effect === 'write' && step.declaration.delivers !== 'printed';
  const target = step.params
    .filter(({ key }) => key !== 'content' && key !== 'columns')
    .map(({ key, value }) => `${key}=${jsonOf(value)}`)
    .sort();
  const hosts = argumentsWithRole(step, 'url').map(({ text }) => /^(?:\w+:\/\/)?[^/?#]*/.exec(text)![0]);
  const places = [...argumentsWithRole(step, 'connection'), ...textsOf(step.args.get('hosts'))].map(({ text }) => text);
  return [
    ...(writes ? [`${step.node} ${target.join(' ')}`] : []),
    ...hosts,
    ...places,
    ...(['network', 'model'].includes(step.declaration.effect) || step.declaration.isUntrusted ? [step.node] : []),
  ];
}

/** A variable counts too: its default or its value may name another place. */
function wholeReach({ steps, plan }: Prepared): string[] {
  const variables = (plan?.variables ?? []).map(
    ({ name, default: fallback }) => `\${${name}}${fallback ? ` as ${fallback.text}` : ''}`,
  );
  return [...steps.flatMap(reachOf), ...variables];
}

/** Has the model plan again from a RE-PLAN report. Nobody reviews that plan, so it may reach no further than the first. */
export async function planAgain(
  { name, folder }: PlanFile,
  first: Prepared,
  last: Prepared,
  report: string,
  { workspace, runner, model }: Session,
): Promise<Prepared | undefined> {
  const settings = workspace.settings.planner;
  const goal =
    (folder && workspace.files.source(`${folder}/task.md`)?.text) ||
    first.plan!.description ||
    'Do what the plan so far was meant to do.';
  const state = settings.values ? report : JSON.stringify({ ...JSON.parse(report), error: undefined });
  const task = `${goal}\n\nThe plan stopped at RE-PLAN, with this state, and wrote nothing. Plan a way round the failure.\n${state}`;
  const { planning, source, node, problem } = await planTask({
    name,
    task,
    file: 'replanned.ltp',
    earlier: parsePlan(last.source).plan,
    cases: [],
    rules: workspace,
    runner,
    model: model!,
    settings,
  });
  const next =
    source && !node
      ? await prepare(name, source, workspace, { runner, inputs: process.cwd(), purpose: 'program' })
      : undefined;
  const allowed = new Set(wholeReach(first));
  const further = next && wholeReach(next).find((place) => !allowed.has(place));
  if (next && further === undefined)
    return (tell(`Planned again by ${plannedBy(planning)}:\n${next.source.text}`), next);
  tell(
    `No new plan: ${further === undefined ? (problem?.message ?? 'it needs a new node.') : `it would reach ${quote(further)}, which the reviewed plan does not.`}`,
  );
  return undefined;
}
