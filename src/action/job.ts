import picomatch from 'picomatch';
import { messageOf, UsageError } from '../diagnostics/usage-error.js';
import { list } from '../diagnostics/wording.js';
import type { Change } from '../workspace/files.js';
import { withDownstream } from '../gate/downstream-selection.js';
import { runGate } from '../gate/gate.js';
import type { Gate } from '../gate/options.js';
import { affectedBy, type Selection } from '../gate/selection.js';
import { type Model, openModel } from '../planner/model.js';
import type { Report } from '../results/report.js';
import type { Runner } from '../run/runner.js';
import { pipelineNames, requirePipelines } from '../workspace/pipelines.js';
import { baseSnapshot, wholeSnapshot } from '../workspace/snapshot.js';
import { openWorkspace, type Workspace } from '../workspace/workspace.js';
import type { GitHub } from './github.js';
import type { History } from './history.js';
import type { Inputs } from './inputs.js';
import { log } from './log.js';

/** One run of the Action. */
export interface Job {
  readonly github: GitHub;
  readonly inputs: Inputs;
  readonly workspace: Workspace;
  readonly history: History;
  readonly runner: Runner;
  readonly scratch: string;
}

function matcher(globs: readonly string[]): (name: string) => boolean {
  const excluded = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const included = globs.filter((glob) => !glob.startsWith('!'));
  return picomatch(included.length > 0 ? included : ['*'], { ignore: excluded });
}

/** A job with no pipeline to its name would pass every change. `gone` are those that it is about to delete. */
export function requireShare({ inputs: { pipelines }, workspace }: Job, gone: readonly string[] = []): void {
  const all = pipelineNames(workspace).filter((name) => !gone.includes(name));
  requirePipelines(all, workspace);
  const isIdle = (globs: readonly string[]): boolean => {
    const matches = matcher(globs);
    return !all.some((name) => matches(name));
  };
  const idle = pipelines.filter((glob) => !glob.startsWith('!') && isIdle([glob]));
  if (idle.length > 0 || isIdle(pipelines))
    throw new UsageError(
      `No pipeline matches ${list(idle.length > 0 ? idle : [pipelines.join(' ')])}. Correct the \`pipelines\` input.`,
    );
}

interface Share extends Selection {
  /** No affected pipeline is left to another job. */
  readonly isWhole: boolean;
}

/** Every job of a matrix works out all that is affected, since a change in one's share may reach another's. */
export async function shareOf(
  { inputs, runner }: Job,
  workspace: Workspace,
  direct: Selection,
  base: Workspace | undefined,
): Promise<Share> {
  const selection = await withDownstream({ workspace, runner, base }, direct);
  const isOurs = matcher(inputs.pipelines);
  const names = selection.names.filter((name) => isOurs(name));
  return {
    ...selection,
    names,
    removed: selection.removed.filter((name) => isOurs(name)),
    isWhole: names.length === selection.names.length,
  };
}

/** Tells this job's comment, commits and status from those of the other jobs of a matrix. */
export function labelled(text: string, { pipelines }: Inputs): string {
  return pipelines.length > 0 ? `${text} (${pipelines.join(' ').slice(0, 150)})` : text;
}

export function modelOf({ inputs }: Job, { settings }: Workspace): Model | undefined {
  return inputs.openaiApiKey
    ? openModel({
        apiKey: inputs.openaiApiKey,
        baseUrl: inputs.openaiBaseUrl || undefined,
        model: inputs.model || settings.model,
        timeoutSeconds: settings.planner.timeout_seconds,
      })
    : undefined;
}

/** The comparison is for the reader. If the base cannot be had, the verdict stands without it. */
export async function baseOf(
  { workspace, scratch }: Job,
  commit: () => Promise<string | undefined>,
): Promise<Workspace | undefined> {
  try {
    const sha = await commit();
    return sha === undefined ? undefined : await baseSnapshot(workspace, sha, scratch);
  } catch (error) {
    log.warning(`Could not fetch the base, so there is no data diff: ${messageOf(error)}`);
    return undefined;
  }
}

export interface Generated {
  /** The branch tip with the changes written into it: what the new commit would hold. */
  readonly workspace: Workspace;
  readonly selection: Share;
  readonly changes: readonly Change[];
  readonly report: Report;
}

/** Plans and compiles on a copy of a branch's tip. What a merge gives could be wrong for the branch. */
export async function generate(
  job: Job,
  tip: string,
  changed: readonly string[] | undefined,
  options: Pick<Gate, 'replan' | 'accept' | 'recordNewSince'> = {},
): Promise<Generated> {
  const share = (of: Workspace): Promise<Share> => shareOf(job, of, affectedBy(of, changed), options.recordNewSince);
  const copy = await wholeSnapshot(job.workspace, await job.history.fetch(tip), job.scratch);
  const gate = {
    workspace: copy,
    runner: job.runner,
    selection: await share(copy),
    model: modelOf(job, copy),
  };
  const { report, changes } = await runGate({ ...gate, ...options, generate: true, skipCases: !options.accept });
  for (const { path, content } of changes) copy.files.write(path, content);
  const workspace = openWorkspace(copy.files.root, copy.distrust);
  const left = new Set(pipelineNames(workspace));
  requireShare(
    job,
    gate.selection.names.filter((name) => !left.has(name)),
  );
  return { workspace, selection: await share(workspace), changes, report };
}

/** Checks with no model, since the planning has been done; its account is carried over into the report. */
export async function checkAfter({ report: planned }: Generated, gate: Gate): Promise<Report> {
  const { report } = await runGate(gate);
  const pipelines = report.pipelines.map((checked) => {
    const earlier = planned.pipelines.find(({ name, planning }) => name === checked.name && planning);
    return !earlier ? checked : earlier.ok ? { ...checked, planning: earlier.planning } : earlier;
  });
  return {
    ...report,
    pipelines,
    notices: [...new Set([...report.notices, ...planned.notices])],
    ok: report.ok && pipelines.every(({ ok }) => ok),
  };
}
