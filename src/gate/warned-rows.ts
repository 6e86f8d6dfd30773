import { type Diagnostic, locate, type Source } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import type { CheckedPlan } from '../plan/checked-plan.js';
import type { CaseRun } from '../run/run-case.js';

/** As templates/support/bad_rows.py words it: counts and the plan's own rules, and no cell. */
const WARNING = /^Warning in step '(.+?)': ((?:[\d,]+ of [\d,]+ rows?|the table) failed: .*)$/gm;

/** What the steps that only warn said on the cases. */
export function warnedRows(source: Source, { steps }: CheckedPlan, runs: readonly CaseRun[]): Diagnostic[] {
  const faults = runs.flatMap(({ fixture, execution }) =>
    [...(fixture.settings.hidden ? '' : (execution?.stderr ?? '')).matchAll(WARNING)].flatMap(([, id, said]) => {
      const step = steps.find((one) => one.id === id && one.declaration.effect === 'check');
      const message = `In the case ${quote(fixture.name)}, the step ${quote(id!)} warns that ${said}`;
      return step ? [{ code: 'ROWS_WARNED', message, at: step.at, severity: 'warning' } as const] : [];
    }),
  );
  return locate(source, faults);
}
