import type { PipelineReport } from '../results/report.js';

/** A command to copy. Names come from the pull request, so each stays one word for the shell. */
export function commandLine(...words: string[]): string {
  const quoted = words.map((word) => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`));
  return ['plangate', ...quoted].join(' ');
}

/** How to see the rows at which the first failed case went wrong. */
export function showCommand({ name, cases }: PipelineReport): string | undefined {
  const failed = cases.find(
    ({ ok, steps, failures }) => !ok && (steps.length > 0 || failures.some(({ step }) => step)),
  );
  const step = failed && (failed.failures.find((failure) => failure.step)?.step ?? failed.steps.at(-1)?.id);
  return step && commandLine('show', name, step, '--case', failed.name);
}
