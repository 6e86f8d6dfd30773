import { writeFileSync } from 'node:fs';
import { messageOf, UsageError } from '../diagnostics/usage-error.js';
import type { Outcome } from './shell.js';

/** What app.py writes to PLANGATE_REPORT. See templates/support/report.py. */
export interface RunReport {
  readonly ok: boolean;
  readonly [more: string]: unknown;
}

export interface RunOutcome extends Outcome {
  /** Missing when no program was started. */
  readonly report?: RunReport;
}

export function failedReport(message: string): RunReport {
  return { ok: false, error: { step: null, message } };
}

/** Keeps PLANGATE_REPORT for a whole command as app.py does for one run, also when no program gets to start. */
export async function withReport(path: string | undefined, work: () => Promise<RunOutcome>): Promise<Outcome> {
  if (!path) return work();
  const isStream = /^\/dev\/(std|fd\/)/.test(path);
  const save = (report: RunReport): void => {
    try {
      writeFileSync(path, `${JSON.stringify(report)}\n`, { flag: isStream ? 'a' : 'w' });
    } catch (error) {
      throw new UsageError(`The report ${path} cannot be written: ${messageOf(error)}`);
    }
  };
  if (!isStream) save(failedReport('the run has not ended.'));
  // The reason stays on stderr: it may quote an argument or a line of a plan, in which no secret is known to be one.
  let report: RunReport = { ...failedReport('the run could not start. Its log says why.'), written: 'nothing' };
  try {
    const outcome = await work();
    report = outcome.report ?? report;
    return outcome;
  } finally {
    save(report);
  }
}
