import type { Code } from '../diagnostics/codes.js';
import type { PipelineReport } from '../results/report.js';

const REBUILD = 'Run `plangate build`, then commit and push the result.';
const BY_CODE: Partial<Record<Code, string>> = {
  ARTIFACT_MISSING: REBUILD,
  ARTIFACT_STALE: REBUILD,
  ARTIFACT_OUTDATED: REBUILD,
  ARTIFACT_EDITED: 'Move the hand edit of `app.py` into the plan, then run `plangate build` and push.',
  PLAN_NOT_COMMITTED: 'Read the proposed plan below and commit it, then run `plangate build` and push.',
  PLAN_STALE: 'Plan the task: with a model key, run `plangate build` and push the result.',
  NO_CASES: 'Add sample inputs under `fixtures/basic/`, so that the plan can be run.',
  OUTPUT_NOT_HELD:
    'Give every output a case that finishes. Run `plangate build --accept`, read what it records, and push.',
  CHANGE_UNTESTED:
    'Read the two results below. If the new one is right, run the `plangate strengthen` command there, and push.',
  STRENGTH_LOW: 'Run `plangate strengthen`, read the cases that it adds, and push.',
  PLANNER_FAILED: 'See below why planning failed, or write the plan by hand.',
};

/** What the author should do about a failed pipeline, in our own words only. */
export function nextStep({ diagnostics, cases }: PipelineReport): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.some(({ code }) => code === 'CONTRACT_BROKEN' || code === 'LINK_LOST'))
    return 'Keep writing what the reader needs, or change both pipelines in this pull request.';
  const faults = errors.filter(({ code }) => !BY_CODE[code]);
  if (faults.length > 0 && faults.every(({ fix }) => fix))
    return 'Apply the suggested fixes, or run `plangate validate --fix` on the plan.';
  if (faults.length > 0) return 'Mend the faults listed below.';
  const failures = cases.flatMap((one) => one.failures);
  if (failures.some(({ expected }) => expected === undefined))
    return 'Mend the plan or the failing case; `plangate check` runs it locally.';
  if (failures.length > 0)
    return 'If the new output is right, run `plangate build --accept` and push. Otherwise mend the plan.';
  return BY_CODE[errors[0]!.code]!;
}
