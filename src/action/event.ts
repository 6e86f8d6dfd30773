import { context } from '@actions/github';

export interface PullRequest {
  readonly number: number;
  readonly headSha: string;
  readonly changedFiles?: number;
}

/** What started the job. */
export interface Event {
  readonly name: string;
  readonly repo: { readonly owner: string; readonly repo: string };
  readonly sha: string;
  readonly apiUrl: string;
  readonly repoUrl: string;
  readonly pull?: PullRequest;
}

export function readEvent(): Event {
  const { eventName: name, repo, sha, apiUrl, serverUrl, payload } = context;
  const pull = payload.pull_request;
  return {
    name,
    repo,
    sha,
    apiUrl,
    repoUrl: `${serverUrl}/${repo.owner}/${repo.repo}`,
    pull: pull && { number: pull.number, headSha: pull.head.sha, changedFiles: pull.changed_files },
  };
}
