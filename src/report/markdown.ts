import { count } from '../diagnostics/wording.js';
import { code, prose } from './escape.js';
import { diagnosticItem, type MarkdownOptions, pipelineSections } from './markdown-pipeline.js';
import { nextStep } from './next-steps.js';
import type { Report } from '../results/report.js';
import { verdict } from './terminal.js';
import { isUntested } from './unshown.js';

/** In bytes, under GitHub's limits of 65,536 characters for a comment and 1 MiB for a job summary. */
export const BUDGETS = { comment: 64_000, summary: 1_000_000 } as const;
const MOST_NAMES = 5;

function someOf(names: readonly string[]): string {
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
  const first = names.slice(0, MOST_NAMES).map((name) => code(name, 100));
  return first.join(', ') + more;
}

/** A pass says little of a change that no case shows, so that is told beside the verdict. */
function unshownAlert({ pipelines }: Report): string {
  const [proven, unproven] = [true, false].map((wanted) =>
    pipelines.filter((one) => one.comparison?.unshown && isUntested(one) === wanted).map(({ name }) => name),
  ) as [string[], string[]];
  const lines = [
    proven.length > 0 && `> A change to ${someOf(proven)} alters results, and no case shows it.`,
    unproven.length > 0 &&
      `> No case shows a change to ${someOf(unproven)}, and no input was found on which it alters a result.`,
  ].filter(Boolean);
  return lines.length > 0 ? `> [!${proven.length > 0 ? 'IMPORTANT' : 'NOTE'}]\n${lines.join('\n>\n')}` : '';
}

function whatToDo({ pipelines }: Report): string {
  const names = new Map<string, string[]>();
  for (const pipeline of pipelines.filter(({ ok }) => !ok)) {
    const step = nextStep(pipeline);
    names.set(step, [...(names.get(step) ?? []), pipeline.name]);
  }
  const items = [...names].map(([step, all]) => `- ${someOf(all)}: ${step}`);
  return items.length > 0 ? `**What to do next**\n\n${items.join('\n')}` : '';
}

/** Gives every section its shortest form, then spends what is left on fuller ones, from the top. */
function withinBudget(sections: readonly (readonly string[])[], budget: number): string[] {
  const size = (section: string): number => Buffer.byteLength(section) + 2;
  const chosen: string[] = [];
  let left = budget;
  for (const forms of sections) {
    // Names alone must not crowd out the first failures.
    if (size(forms.at(-1)!) > left - budget / 2) break;
    left -= size(forms.at(-1)!);
    chosen.push(forms.at(-1)!);
  }
  const isWhole = chosen.length === sections.length;
  let isCut = !isWhole;
  for (const level of [1, 0]) {
    chosen.forEach((current, index) => {
      const fuller = sections[index]![level]!;
      if (size(fuller) - size(current) > left) return void (isCut = true);
      left -= size(fuller) - size(current);
      chosen[index] = fuller;
    });
  }
  const unlisted = isWhole ? '' : ` ${count(sections.length - chosen.length, 'more pipeline')} are not listed.`;
  return isCut ? [...chosen, `_Shortened to fit.${unlisted} The job's summary and log have more._`] : chosen;
}

/** The verdict and what to do next, then each pipeline: the failed ones first. */
export function renderMarkdown(report: Report, options: MarkdownOptions, budget: number): string {
  const top = [
    `## ${report.ok ? '✅' : '❌'} PlanGate${options.share ? ` (${code(options.share, 100)})` : ''}: ${verdict(report)}`,
    report.notices.length > 0 && `> [!WARNING]\n${report.notices.map((notice) => `> ${prose(notice)}`).join('\n>\n')}`,
    unshownAlert(report),
    report.diagnostics
      .slice(0, 5)
      .map((diagnostic) => diagnosticItem(diagnostic, options))
      .join('\n'),
    whatToDo(report),
    report.committed && `Committed ${count(report.committed.length, 'generated file')}. Pull before you push again.`,
  ].filter(Boolean);
  const sections = report.pipelines
    .toSorted((a, b) => Number(a.ok) - Number(b.ok) || Number(isUntested(b)) - Number(isUntested(a)))
    .map((pipeline) => pipelineSections(pipeline, options));
  return `${[...top, ...withinBudget(sections, budget - Buffer.byteLength(top.join('\n\n')) - 200)].join('\n\n')}\n`;
}
