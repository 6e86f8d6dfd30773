import type { Report } from './report.js';

/** With `countsOnly`, the report has counts and names, but no cell of the data. Every field that can hold one is called `values` or `sample`. */
export function shown(report: Report, countsOnly: boolean | undefined): Report {
  if (!countsOnly) return report;
  return JSON.parse(
    JSON.stringify(report, (key, value: unknown) => (key === 'values' ? undefined : key === 'sample' ? [] : value)),
  ) as Report;
}
