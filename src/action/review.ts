import { createHash } from 'node:crypto';
import type { Report } from '../results/report.js';
import { type ReviewComment, reviewComments } from '../report/review.js';
import type { ChangedFile } from './changed-files.js';
import { onlyOurs } from './comment.js';
import type { PullRequest } from './event.js';
import { ONCE, writeOnce } from './github.js';
import type { Job } from './job.js';

const MOST_COMMENTS = 30;

function blobSha(bytes: Buffer): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

/** One review with the failures on changed lines that no earlier review has. */
export async function postReview(
  { github, workspace }: Job,
  pull: PullRequest,
  report: Report,
  files: readonly ChangedFile[],
): Promise<void> {
  const { api, repo } = github;
  const byName = new Map(files.map((file) => [file.filename, file]));
  const wanted = reviewComments(report, (path) => {
    const { patch, sha } = byName.get(path) ?? {};
    const bytes = patch ? workspace.files.bytes(path) : undefined;
    // If the base has changed the file too, the merge's line numbers are not the branch's.
    return bytes && (!sha || sha === blobSha(bytes)) ? { text: bytes.toString(), patch: patch! } : undefined;
  });
  if (wanted.length === 0) return;

  const unposted = async (): Promise<ReviewComment[]> => {
    const all = await api.paginate(api.pulls.listReviewComments, { ...repo, pull_number: pull.number, per_page: 100 });
    const posted = await onlyOurs(
      github,
      all.filter(({ body }) => body.startsWith('<!-- plangate:')),
    );
    return wanted.filter(({ marker }) => !posted.some(({ body }) => body.startsWith(marker)));
  };
  const fresh = await unposted();
  if (fresh.length === 0) return;
  const comments = fresh.slice(0, MOST_COMMENTS).map(({ path, body, startLine, line }) => ({
    path,
    body,
    line,
    side: 'RIGHT',
    ...(startLine < line && { start_line: startLine, start_side: 'RIGHT' }),
  }));
  await writeOnce<unknown>(
    () =>
      api.pulls.createReview({
        ...repo,
        pull_number: pull.number,
        commit_id: pull.headSha,
        event: 'COMMENT',
        body: 'PlanGate found faults on these lines.',
        comments,
        ...ONCE,
      }),
    async () => ((await unposted()).length < fresh.length ? 'landed' : undefined),
  );
}
