import { join } from 'node:path';
import { aboutFile } from '../diagnostics/diagnostic.js';
import { UsageError } from '../diagnostics/usage-error.js';
import { list } from '../diagnostics/wording.js';
import { strengthenPipelines } from '../gate/strengthen.js';
import type { Change } from '../workspace/files.js';
import { BUDGETS, renderMarkdown } from '../report/markdown.js';
import type { Report } from '../results/report.js';
import { shown } from '../report/without-values.js';
import { commitChanges, HEADLINES, tipOf } from './commit.js';
import { type GitHub, ONCE, refusal, writeOnce } from './github.js';
import { baseOf, checkAfter, generate, type Generated, type Job } from './job.js';
import { log } from './log.js';
import type { Outcome } from './publish.js';
import { postStatus } from './status.js';

const HEADLINE = HEADLINES.regenerate;

/** Makes `head` one commit on top of the base. An open pull request would close if its branch were ever equal to its base. */
async function replaceBranch(github: GitHub, head: string, changes: readonly Change[]): Promise<string> {
  const { api, repo, sha: parent } = github;
  const tip = await tipOf(github, head);
  if (
    tip &&
    tip !== parent &&
    !(await api.git.getCommit({ ...repo, commit_sha: tip })).data.message.startsWith(`${HEADLINE}\n`)
  ) {
    throw new Error(`the branch ${head} has someone else's commits; merge or delete it first`);
  }
  const draft = tip ? `${head}-${Date.now()}` : head;
  await writeOnce<unknown>(
    () => api.git.createRef({ ...repo, ref: `refs/heads/${draft}`, sha: parent, ...ONCE }),
    () => tipOf(github, draft),
  );
  try {
    const sha = await commitChanges(github, draft, parent, HEADLINE, changes);
    if (tip) await api.git.updateRef({ ...repo, ref: `heads/${head}`, sha, force: true });
    return sha;
  } finally {
    if (tip) await api.git.deleteRef({ ...repo, ref: `heads/${draft}` });
  }
}

async function keepPullRequest({ api, repo }: GitHub, head: string, base: string, body: string): Promise<void> {
  const find = async (): Promise<{ number: number } | undefined> =>
    (await api.pulls.list({ ...repo, state: 'open', head: `${repo.owner}:${head}`, base })).data[0];
  const open = await find();
  if (open) await api.pulls.update({ ...repo, pull_number: open.number, body });
  else await writeOnce<unknown>(() => api.pulls.create({ ...repo, title: HEADLINE, head, base, body, ...ONCE }), find);
}

/** Adds the cases that the pipelines lack. On another branch than the default one, those that show its changes too. */
async function strengthened(job: Job, generated: Generated): Promise<Generated> {
  const { github, history, runner, scratch } = job;
  const { workspace, selection, report } = generated;
  const base = github.isOnDefaultBranch
    ? undefined
    : await baseOf({ ...job, scratch: join(scratch, 'default') }, () => history.defaultBranchTip());
  const { pipelines, changes } = await strengthenPipelines({ workspace, runner, selection, base });
  for (const { path, content } of changes) workspace.files.write(path, content);
  const grown = pipelines.filter(({ added }) => added.length > 0).map(({ name }) => name);
  const notice = `This adds cases to ${list(grown)}. Their expected files come from the plan, so read them before you merge.`;
  return {
    ...generated,
    changes: [...generated.changes, ...changes],
    report: { ...report, notices: [...report.notices, ...(grown.length > 0 ? [notice] : [])] },
  };
}

export async function onDispatch(job: Job): Promise<Outcome> {
  const { github, inputs, runner, workspace } = job;
  const branch = /^refs\/heads\/(.+)/.exec(github.ref)?.[1];
  if (!branch) throw new UsageError('Run the workflow on a branch, not on a tag.');

  const built = await generate(job, github.sha, undefined, { replan: inputs.replan, accept: inputs.accept });
  const generated = inputs.strengthen ? await strengthened(job, built) : built;
  const report = await checkAfter(generated, { ...generated, runner, base: await baseOf(job, async () => github.sha) });
  const { changes, selection } = generated;
  if (changes.length === 0 || (inputs.commit && !report.ok)) {
    log.info(
      changes.length === 0
        ? 'There is nothing to regenerate.'
        : 'Nothing is committed to the branch, since the gate fails.',
    );
    return { report, sha: github.sha };
  }

  const done: Report = { ...report, committed: changes.map(({ path }) => path) };
  const head = `plangate/regenerate-${branch}`;
  try {
    const sha = inputs.commit
      ? await commitChanges(github, branch, github.sha, HEADLINE, changes)
      : await replaceBranch(github, head, changes);
    // Our own branch differs from its base only in what was checked; someone's branch may differ in more.
    await postStatus(github, inputs, { sha, report, isWhole: selection.isWhole || !inputs.commit });
    const body = renderMarkdown(
      shown(done, inputs.countsOnly || workspace.settings.counts_only),
      { filesUrl: `${github.repoUrl}/blob/${sha}` },
      BUDGETS.comment,
    );
    if (!inputs.commit) await keepPullRequest(github, head, branch, body);
    return { report: done, sha };
  } catch (error) {
    const hint = inputs.commit
      ? undefined
      : "Opening one also needs the repository's setting that lets Actions create pull requests.";
    const message = refusal(
      inputs.commit ? 'commit' : 'open the pull request',
      'contents: write, pull-requests: write',
      error,
    );
    return {
      report: { ...report, ok: false, diagnostics: [aboutFile('.github', { code: 'COMMIT_FAILED', message, hint })] },
      sha: github.sha,
    };
  }
}
