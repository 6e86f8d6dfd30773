import { aboutFile } from '../diagnostics/diagnostic.js';
import { UsageError } from '../diagnostics/usage-error.js';
import { runGate } from '../gate/gate.js';
import { affectedBy } from '../gate/selection.js';
import type { Report } from '../results/report.js';
import { pathsOf, pullFiles } from './changed-files.js';
import { commitChanges, HEADLINES, tipOf } from './commit.js';
import type { PullRequest } from './event.js';
import { refusal } from './github.js';
import { baseOf, checkAfter, generate, type Job, labelled, modelOf, shareOf } from './job.js';
import type { Outcome } from './publish.js';
import { postReview } from './review.js';
import { postStatus } from './status.js';

function uncommitted(report: Report, message: string): Report {
  return {
    ...report,
    ok: false,
    diagnostics: [...report.diagnostics, aboutFile('.github', { code: 'COMMIT_FAILED', message })],
  };
}

export async function onPullRequest(job: Job, pull: PullRequest): Promise<Outcome> {
  const { github, inputs, workspace, history, runner } = job;
  const files = await pullFiles(github, pull);
  const changed = pathsOf(files);
  const direct = affectedBy(workspace, changed);
  const isRelated = direct.names.length + direct.removed.length > 0 || !changed || changed.includes('plangate.json');
  // Python imports Polars while git fetches the base.
  if (direct.names.length > 0) await runner.warmUpIfInstalled();
  const base = isRelated ? await baseOf(job, () => history.base()) : undefined;
  // Without the base, an untested change would pass.
  if (isRelated && workspace.settings.require_tested_changes && !(await history.base().catch(() => undefined)))
    throw new UsageError('The base could not be fetched, and `require_tested_changes` needs it. Run the job again.');
  const selection = await shareOf(job, workspace, direct, base);
  const baseRef = `origin/${pull.baseBranch}`;
  const merged = { workspace, runner, selection, base, baseRef };
  const outcome = (report: Report, more: Partial<Outcome> = {}): Outcome => ({
    report,
    sha: pull.headSha,
    isWhole: selection.isWhole,
    countsOnly: base?.settings.counts_only,
    review: (shown) => postReview(job, pull, shown, files ?? []),
    ...more,
  });
  if (!inputs.commit || pull.isOutside || selection.names.length === 0)
    return outcome((await runGate({ ...merged, model: modelOf(job, workspace) })).report);

  const generated = await generate(job, pull.headSha, changed, { recordNewSince: base });
  const headline = labelled(HEADLINES.update, inputs);
  const isOurHead = (await history.subject(pull.headSha)) === headline;

  // An App's commit starts a new run. If that run still has something to write, committing again could go on for ever.
  if (generated.changes.length === 0 || isOurHead) {
    const report = await checkAfter(generated, merged);
    return outcome(report);
  }

  const report = await checkAfter(generated, { ...generated, runner, base, baseRef });
  try {
    const sha = await commitChanges(github, pull.branch, pull.headSha, headline, generated.changes);
    await postStatus(github, inputs, { sha, report, isWhole: generated.selection.isWhole });
    return outcome({ ...report, committed: generated.changes.map(({ path }) => path) }, { sha });
  } catch (error) {
    const hasMoved = (await tipOf(github, pull.branch).catch(() => pull.headSha)) !== pull.headSha;
    const why = hasMoved
      ? 'The branch has moved, so nothing was committed. The run for its new head does that.'
      : refusal('commit the generated files', 'contents: write', error);
    return outcome(uncommitted(report, why), { isOutdated: hasMoved });
  }
}
