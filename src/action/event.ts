import { context } from '@actions/github';

/** Any other event can hold secrets and a write token while a stranger's pull request is checked out. */
export const SAFE_EVENTS = ['pull_request', 'push', 'merge_group', 'workflow_dispatch', 'schedule'];

export interface PullRequest {
  readonly number: number;
  readonly branch: string;
  readonly baseBranch: string;
  readonly headSha: string;
  readonly changedFiles?: number;
  /** Nothing is committed: a fork's token cannot write, and Dependabot stops rebasing a branch that others add to. */
  readonly isOutside: boolean;
}

/** What started the job. */
export interface Event {
  readonly name: string;
  readonly repo: { readonly owner: string; readonly repo: string };
  readonly sha: string;
  readonly ref: string;
  /** The commit that the change starts from, if the event tells. */
  readonly baseSha?: string;
  /** The branch that a merge queue merges into. Its `base_sha` is only the entry before. */
  readonly queueTarget?: string;
  readonly isOnDefaultBranch: boolean;
  readonly apiUrl: string;
  readonly graphqlUrl: string;
  readonly serverUrl: string;
  readonly repoUrl: string;
  readonly runUrl: string;
  readonly pull?: PullRequest;
}

export function readEvent(): Event {
  const { eventName: name, repo, sha, ref, apiUrl, serverUrl, payload, runId } = context;
  const pull = name === 'pull_request' ? payload.pull_request : undefined;
  const repoUrl = `${serverUrl}/${repo.owner}/${repo.repo}`;
  const base: string | undefined = pull?.base?.sha ?? (name === 'push' ? payload.before : undefined);
  return {
    name,
    repo,
    sha,
    ref,
    baseSha: base && /^(?!0+$)[\da-f]{40,64}$/.test(base) ? base : undefined,
    queueTarget: payload.merge_group?.base_ref,
    isOnDefaultBranch: name === 'schedule' || ref === `refs/heads/${payload.repository?.default_branch}`,
    apiUrl,
    graphqlUrl: process.env.GITHUB_GRAPHQL_URL ?? `${apiUrl}/graphql`,
    serverUrl,
    repoUrl,
    runUrl: `${repoUrl}/actions/runs/${runId}`,
    pull: pull && {
      number: pull.number,
      branch: pull.head.ref,
      baseBranch: pull.base.ref,
      headSha: pull.head.sha,
      changedFiles: pull.changed_files,
      isOutside:
        pull.head.repo?.full_name?.toLowerCase() !== `${repo.owner}/${repo.repo}`.toLowerCase() ||
        context.actor === 'dependabot[bot]',
    },
  };
}
