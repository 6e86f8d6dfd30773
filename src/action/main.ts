import { aboutFile } from '../diagnostics/diagnostic.js';
import { messageOf, UsageError } from '../diagnostics/usage-error.js';
import { runGate } from '../gate/gate.js';
import { Environment } from '../run/environment.js';
import { Runner } from '../run/runner.js';
import { FileFault } from '../workspace/files.js';
import { changedSince } from '../workspace/git.js';
import { withScratch } from '../workspace/scratch.js';
import { openWorkspace } from '../workspace/workspace.js';
import { readEvent, SAFE_EVENTS } from './event.js';
import { connect, type GitHub } from './github.js';
import { History } from './history.js';
import { type Inputs, readInputs } from './inputs.js';
import { type Job, shareOf } from './job.js';
import { log } from './log.js';
import { onDispatch } from './on-dispatch.js';
import { onPullRequest } from './on-pull-request.js';
import { type Outcome, publish } from './publish.js';

/** A push or a merge queue's entry. Where its start is unknown, as on a new branch, everything is checked. */
async function verify(job: Job): Promise<Outcome> {
  const { github, workspace, history, runner } = job;
  const changed =
    github.baseSha === undefined
      ? undefined
      : await history.fetch(github.baseSha).then(
          (base) => changedSince(workspace.files.root, base),
          () => undefined,
        );
  return {
    report: (await runGate({ workspace, runner, selection: shareOf(job, workspace, changed) })).report,
    sha: github.sha,
  };
}

async function work(github: GitHub, inputs: Inputs): Promise<Outcome> {
  if (!SAFE_EVENTS.includes(github.name)) {
    throw new UsageError(
      `PlanGate does not run on ${github.name}, where a pull request's code could reach secrets. Use ${SAFE_EVENTS.join(', ')}.`,
    );
  }
  const workspace = openWorkspace(process.env.GITHUB_WORKSPACE ?? '.');
  if (workspace.files.names('.').length === 0)
    throw new UsageError('The workspace is empty. Add actions/checkout before this step.');
  const database = inputs.fixtureDatabaseUrl ? { PLANGATE_FIXTURE_DATABASE_URL: inputs.fixtureDatabaseUrl } : {};
  const runner = new Runner(new Environment({ ...process.env, ...database }, log.info));
  const history = new History(workspace.files.root, github, inputs.githubToken);
  const outcome = await withScratch((scratch) => {
    const job = { github, inputs, workspace, history, runner, scratch };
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

try {
  const inputs = readInputs();
  const github = connect(readEvent(), inputs.githubToken);
  await publish(github, inputs, await work(github, inputs).catch((error: unknown) => crashed(error, github)));
} catch (error) {
  log.fail(messageOf(error));
}
