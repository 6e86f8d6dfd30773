import { appendFileSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import { digest } from '../plan/digest.js';
import { annotationsOf } from '../report/annotations.js';
import { BUDGETS, renderMarkdown } from '../report/markdown.js';
import type { Report } from '../results/report.js';
import { renderReport, verdict } from '../report/terminal.js';
import { shown } from '../report/without-values.js';
import { keepComment } from './comment.js';
import { type GitHub, tryTo } from './github.js';
import type { Inputs } from './inputs.js';
import { log } from './log.js';

export interface Outcome {
  readonly report: Report;
  /** The commit whose files the report is about. */
  readonly sha: string;
  readonly countsOnly?: boolean;
  /** No affected pipeline was left to another job. */
  readonly isWhole?: boolean;
  /** A newer run owns the comment. */
  readonly isOutdated?: boolean;
  readonly review?: (report: Report) => Promise<void>;
}

/** The report goes to a file, since a job's outputs may hold only 1 MB. */
function setOutputs(report: Report): void {
  if (!process.env.GITHUB_OUTPUT) return;
  const file = join(mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'plangate-')), 'report.json');
  writeFileSync(file, JSON.stringify(report));
  core.setOutput('verdict', report.ok ? 'pass' : 'fail');
  core.setOutput('pipelines', JSON.stringify(report.pipelines.map(({ name }) => name)));
  core.setOutput('report', file);
}

/** Tells the verdict on every surface. The exit code is set first, and nothing that GitHub refuses can change it. */
export async function publish(github: GitHub, inputs: Inputs, outcome: Outcome): Promise<void> {
  const report = shown(outcome.report, inputs.countsOnly || outcome.countsOnly);
  if (!report.ok) process.exitCode = 1;
  log.info(`${renderReport(report)}\n${verdict(report)}.`.trim());
  annotationsOf(report).forEach(log.annotate);
  setOutputs(report);

  const options = { filesUrl: `${github.repoUrl}/blob/${outcome.sha}`, share: inputs.pipelines.join(' ') };
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary) appendFileSync(summary, renderMarkdown(report, options, BUDGETS.summary));

  const { pull } = github;
  if (!pull || outcome.isOutdated) return;
  const isRelated = report.pipelines.length + report.notices.length > 0 || !report.ok;
  const key = digest(JSON.stringify([inputs.checkName, inputs.pipelines]));
  const comment = async (): Promise<void> => {
    await keepComment(github, pull.number, key, renderMarkdown(report, options, BUDGETS.comment), isRelated);
    await outcome.review?.(report);
  };
  if (pull.isOutside)
    await comment().catch(() =>
      log.info("This pull request's token cannot comment. The job's summary has the report."),
    );
  else await tryTo('comment on the pull request', 'pull-requests: write', comment);
}
