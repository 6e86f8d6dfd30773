import type { Severity } from '../diagnostics/diagnostic.js';
import type { Report } from '../results/report.js';

export interface Annotation {
  readonly severity: Severity | 'notice';
  readonly title: string;
  readonly message: string;
  readonly file: string;
  readonly line: number;
}

/** GitHub shows ten of each level for a step, of 4,096 characters each. */
const MOST_PER_LEVEL = 10;
const LONGEST = 4000;

/** Each pipeline's first finding comes before any pipeline's second, so that one plan cannot use up the allowance. */
export function annotationsOf(report: Report): Annotation[] {
  const groups = [{ diagnostics: report.diagnostics, cases: [], strength: undefined }, ...report.pipelines].map(
    ({ diagnostics, cases, strength }): Annotation[] => [
      ...diagnostics.flatMap(({ severity, code, message, values, hint, file, line, declared }) => {
        const said = (last?: string): string => [message, values, last].filter(Boolean).join(' ');
        const atUse = { severity, title: code, message: said(hint), file, line };
        return declared
          ? [atUse, { ...atUse, message: said(`Used at ${file}:${line}.`), file: declared.file, line: declared.line }]
          : [atUse];
      }),
      ...cases.flatMap(({ name, failures }) =>
        failures.flatMap(({ message, values, file, line = 1 }) =>
          file
            ? [
                {
                  severity: 'error' as const,
                  title: `Case ${name}`,
                  message: values ? `${message}\n${values}` : message,
                  file,
                  line,
                },
              ]
            : [],
        ),
      ),
      ...(strength?.mutants ?? [])
        .filter(({ caught }) => !caught)
        .map(({ sentence: message, file, line }) => ({
          severity: 'notice' as const,
          title: 'Not caught',
          message,
          file,
          line,
        })),
    ],
  );
  const ranked = groups
    .flatMap((group) => group.map((annotation, rank) => ({ annotation, rank })))
    .sort((a, b) => a.rank - b.rank);
  return (['error', 'warning', 'notice'] as const).flatMap((severity) =>
    ranked
      .filter(({ annotation }) => annotation.severity === severity)
      .slice(0, MOST_PER_LEVEL)
      .map(({ annotation }) => ({ ...annotation, message: annotation.message.slice(0, LONGEST) })),
  );
}
