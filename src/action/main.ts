import { aboutFile } from '../diagnostics/diagnostic.js';
import { messageOf, UsageError } from '../diagnostics/usage-error.js';
import { runGate } from '../gate/gate.js';
import { affectedBy } from '../gate/selection.js';
import { Environment } from '../run/environment.js';
import { Runner } from '../run/runner.js';
import { FileFault } from '../workspace/files.js';
import { changedSince } from '../workspace/git.js';
import { withScratch } from '../workspace/scratch.js';
import type { Distrust } from '../workspace/trust.js';
import { openWorkspace } from '../workspace/workspace.js';
import { readEvent, SAFE_EVENTS } from './event.js';
import { connect, type GitHub } from './github.js';
import { History } from './history.js';
import { type Inputs, readInputs } from './inputs.js';
import { baseOf, type Job, requireShare, shareOf } from './job.js';
import { log } from './log.js';
import { onDispatch } from './on-dispatch.js';
import { onPullRequest } from './on-pull-request.js';
import { type Outcome, publish } from './publish.js';
import { refreshStatus } from './status.js';

const ROOT = process.env.GITHUB_WORKSPACE ?? '.';

/** A push or a merge queue's entry. Where its start is unknown, as on a new branch, everything is checked. */
async function verify(job: Job): Promise<Outcome> {
  const { github, workspace, history, runner } = job;
  const base = await history.base().catch(() => undefined);
  const changed = base === undefined ? undefined : await changedSince(workspace.files.root, base);
  const direct = affectedBy(workspace, changed);
  const before = changed && direct.touched.size > 0 ? await baseOf(job, async () => base) : undefined;
  const selection = await shareOf(job, workspace, direct, before);
  return { report: (await runGate({ workspace, runner, selection })).report, sha: github.sha };
}

function distrustAll(error: unknown): Distrust {
  log.info(`Could not fetch the base branch, so own nodes run only in the sandbox: ${messageOf(error)}`);
  return () => true;
}

async function work(github: GitHub, inputs: Inputs, history: History): Promise<Outcome> {
  if (!SAFE_EVENTS.includes(github.name)) {
    throw new UsageError(
      `PlanGate does not run on ${github.name}, where a pull request's code could reach secrets. Use ${SAFE_EVENTS.join(', ')}.`,
    );
  }
  const workspace = openWorkspace(ROOT, await history.distrust().catch(distrustAll));
  if (workspace.files.names('.').length === 0)
    throw new UsageError('The workspace is empty. Add actions/checkout before this step.');
  const runner = new Runner(new Environment({ ...process.env, ...inputs.fixtureServers }, log.info));
  const outcome = await withScratch((scratch) => {
    const job = { github, inputs, workspace, history, runner, scratch };
    requireShare(job);
    return github.pull
      ? onPullRequest(job, github.pull)
      : github.name === 'workflow_dispatch'
        ? onDispatch(job)
        : verify(job);
  }).finally(() => runner.close());
  return { ...outcome, countsOnly: outcome.countsOnly || workspace.settings.counts_only };
}

/** A crash is a failed report like any other, so that an earlier green comment does not stand. */
function crashed(error: unknown, { pull, sha }: GitHub): Outcome {
  const code = error instanceof UsageError ? 'SETUP_FAILED' : 'INTERNAL_ERROR';
  const diagnostics =
    error instanceof FileFault ? error.diagnostics : [aboutFile('.github', { code, message: messageOf(error) })];
  return { report: { ok: false, diagnostics, notices: [], pipelines: [] }, sha: pull?.headSha ?? sha };
}

async function main(): Promise<void> {
  const inputs = readInputs();
  const github = connect(readEvent(), inputs.githubToken);
  const history = new History(ROOT, github, inputs.githubToken);
  const outcome = await work(github, inputs, history).catch((error: unknown) => crashed(error, github));
  await publish(github, inputs, outcome);
  await refreshStatus(github, inputs, history, outcome);
}

main().catch((error: unknown) => log.fail(messageOf(error)));
