import type { PullRequest } from './event.js';
import { type GitHub, tryTo } from './github.js';

const MOST_PULL_FILES = 3000;

export interface ChangedFile {
  readonly filename: string;
  readonly previous_filename?: string;
  readonly patch?: string;
  readonly sha?: string | null;
}

/** Undefined when GitHub does not give the whole list; every pipeline is then checked. */
export async function pullFiles({ api, repo }: GitHub, pull: PullRequest): Promise<ChangedFile[] | undefined> {
  if ((pull.changedFiles ?? 0) >= MOST_PULL_FILES) return undefined;
  const files = await tryTo('list the changed files, so every pipeline is checked', 'pull-requests: read', () =>
    api.paginate(api.pulls.listFiles, { ...repo, pull_number: pull.number, per_page: 100 }),
  );
  return files && files.length < MOST_PULL_FILES && files.length >= (pull.changedFiles ?? 0) ? files : undefined;
}

export function pathsOf(files: readonly ChangedFile[] | undefined): string[] | undefined {
  return files?.flatMap(({ filename, previous_filename: before }) => (before ? [filename, before] : [filename]));
}
