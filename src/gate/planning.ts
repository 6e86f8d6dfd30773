import { aboutFile, type Diagnostic, type Source } from '../diagnostics/diagnostic.js';
import { rehearsalOf } from '../linked/rehearsal.js';
import { parsePlan } from '../parse/parse-plan.js';
import { taskDigest } from '../plan/digest.js';
import { planTask } from '../planner/planner.js';
import type { WrittenNode } from '../planner/write-node.js';
import type { FixtureCase } from '../workspace/cases.js';
import type { Planning } from '../results/planning.js';
import type { Pipeline } from '../workspace/pipelines.js';
import type { Gate } from './options.js';
import { otherOutputs } from './other-outputs.js';

export interface CurrentPlan {
  readonly source?: Source;
  readonly planning?: Planning;
  readonly node?: WrittenNode;
  /** With the outputs of other pipelines that the model chose to read. */
  readonly cases?: readonly FixtureCase[];
  readonly diagnostics: readonly Diagnostic[];
}

/** A plan with no digest was written by hand, and its task is only a description. */
function isStale({ plan, task }: Pipeline): boolean {
  const recorded = plan && task && parsePlan(plan).plan?.taskDigest;
  return !!task && (!plan || (!!recorded && recorded !== taskDigest(task.text)));
}

/** The pipeline's task, if it has to be planned before there is a plan to check. */
export function taskToPlan(pipeline: Pipeline, { replan }: Pick<Gate, 'replan'>): Source | undefined {
  return replan || isStale(pipeline) ? pipeline.task : undefined;
}

/** The plan to check: the committed one or, for a new or changed task, the model's. */
export async function currentPlan(
  pipeline: Pipeline,
  cases: readonly FixtureCase[],
  { model, replan, accept, workspace, runner }: Gate,
): Promise<CurrentPlan> {
  const { folder, plan } = pipeline;
  const task = taskToPlan(pipeline, { replan });
  if (!task) {
    const hint = `Add task.md or plan.json or, if the pipeline is gone, remove ${folder}/.`;
    return plan
      ? { source: plan, diagnostics: [] }
      : {
          diagnostics: [
            aboutFile(folder, { code: 'PLAN_MISSING', message: `${folder} has no plan and no task.`, hint }),
          ],
        };
  }
  if (!model) {
    const message = `${!plan ? 'The task has no plan yet' : replan ? 'The task is to be planned again' : 'The task has changed since it was planned'}, and there is no model key to plan it with.`;
    const byHand = plan
      ? `update the plan by hand and set its "task_digest" to "${taskDigest(task.text)}"`
      : 'write plan.json by hand';
    const hint = `Set OPENAI_API_KEY, run \`plangate build\` and commit the result; or give the Action \`openai-api-key\`; or ${byHand}.`;
    return { diagnostics: [aboutFile(task.file, { code: 'PLAN_STALE', message, hint })] };
  }
  let completed = cases;
  // Expected files that are about to be recorded anew say nothing of the task as it is now.
  const toMatch = (all: readonly FixtureCase[]): readonly FixtureCase[] =>
    accept ? all.map((fixture) => ({ ...fixture, expected: new Map() })) : all;
  const assignment = {
    name: pipeline.name,
    task: task.text,
    file: plan?.file ?? `${folder}/plan.json`,
    earlier: plan && !replan ? parsePlan(plan).plan : undefined,
    earlierSource: replan ? undefined : plan,
    cases: toMatch(cases),
    otherOutputs: await otherOutputs({ workspace, runner }, pipeline.name, task.text),
    async casesWith(outputs: readonly string[]): Promise<readonly FixtureCase[]> {
      completed = await rehearsalOf({ workspace, runner }).casesForTask(
        pipeline.name,
        [task.text, ...outputs].join('\n'),
      );
      return toMatch(completed);
    },
    rules: workspace,
    settings: workspace.settings.planner,
  };
  const { planning, source, node, problem } = await planTask({ ...assignment, runner, model });
  if (!problem) return { source, planning, node, cases: completed, diagnostics: [] };
  const isOld = plan && cases.some(({ expected }) => expected.size > 0) && planning.text !== undefined;
  const hint = isOld
    ? 'If the new task changes the outputs, update the expected files, or run `plangate build --accept`.'
    : undefined;
  return {
    planning,
    diagnostics: [
      aboutFile(task.file, { code: 'PLANNER_FAILED', message: problem.message, values: problem.values, hint }),
    ],
  };
}
