import { appendFileSync } from 'node:fs';
import { annotationsOf } from '../report/annotations.js';
import { BUDGETS, renderMarkdown } from '../report/markdown.js';
import type { Report } from '../report/report.js';
import { renderReport, verdict } from '../report/terminal.js';
import { keepComment } from './comment.js';
import { type GitHub, tryTo } from './github.js';
import { log } from './log.js';

/** Tells the verdict on every surface. The exit code is set first, so that nothing after it can change it. */
export async function publish(github: GitHub, report: Report): Promise<void> {
  if (!report.ok) process.exitCode = 1;
  log.info(`${renderReport(report)}\n${verdict(report)}.`.trim());
  annotationsOf(report).forEach(log.annotate);

  const { pull, repoUrl, sha } = github;
  const options = { filesUrl: `${repoUrl}/blob/${pull?.headSha ?? sha}` };
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary) appendFileSync(summary, renderMarkdown(report, options, BUDGETS.summary));
  if (!pull) return;
  const isRelated = report.pipelines.length > 0 || !report.ok;
  await tryTo('comment on the pull request', 'pull-requests: write', () =>
    keepComment(github, pull.number, 'report', renderMarkdown(report, options, BUDGETS.comment), isRelated),
  );
}
