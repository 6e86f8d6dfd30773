import type { Report } from '../results/report.js';
import { verdict } from '../report/terminal.js';
import { HEADLINES } from './commit.js';
import { type GitHub, tryTo } from './github.js';
import type { History } from './history.js';
import type { Inputs } from './inputs.js';
import { labelled } from './job.js';
import type { Outcome } from './publish.js';

/**
 * A commit made with GITHUB_TOKEN starts no run by itself, so this stands for the check on it. It is never left pending.
 * A job that saw only part of the change does not speak for the whole.
 */
export async function postStatus(
  { api, repo, runUrl }: GitHub,
  inputs: Inputs,
  { sha, report, isWhole }: { sha: string; report: Report; isWhole?: boolean },
): Promise<void> {
  await tryTo('set the commit status', 'statuses: write', () =>
    api.repos.createCommitStatus({
      ...repo,
      sha,
      context: isWhole ? inputs.checkName : labelled(inputs.checkName, inputs),
      state: report.ok ? 'success' : 'failure',
      description: verdict(report),
      target_url: runUrl,
    }),
  );
}

/** A status stays until it is replaced, and counts beside the job's check. So every run on a commit of ours renews it. */
export async function refreshStatus(github: GitHub, inputs: Inputs, history: History, outcome: Outcome): Promise<void> {
  const { pull } = github;
  if (!pull || pull.isOutside || outcome.sha !== pull.headSha || outcome.isOutdated) return;
  const subject = await history.subject(pull.headSha).catch(() => '');
  if (Object.values(HEADLINES).some((headline) => subject === headline || subject.startsWith(`${headline} (`)))
    await postStatus(github, inputs, outcome);
}
