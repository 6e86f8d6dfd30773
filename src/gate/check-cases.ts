import { aboutFile, type Diagnostic, type Source } from '../diagnostics/diagnostic.js';
import { list, quote, suggest } from '../diagnostics/wording.js';
import type { CheckedPlan } from '../plan/checked-plan.js';
import type { Plan } from '../plan/plan.js';
import { withoutTypes } from '../run/formats.js';
import type { CaseRun } from '../run/run-case.js';
import type { FixtureCase } from '../workspace/cases.js';
import { checkOutputsHeld } from './held-outputs.js';
import type { Gate } from './options.js';
import { warnedRows } from './warned-rows.js';

/** What is wrong with a pipeline's cases before any of them runs. */
export function checkCases(
  cases: readonly FixtureCase[],
  folder: string,
  file: string,
  { variables, steps }: Plan,
  willRecord: boolean,
): Diagnostic[] {
  if (cases.length === 0) {
    const hint = `Add a folder such as ${folder}/fixtures/basic/ with sample inputs, under the names that the plan reads.`;
    return [aboutFile(file, { code: 'NO_CASES', message: 'The pipeline has no fixture case.', hint })];
  }
  const declared = variables.map(({ name }) => name);
  return cases.flatMap(({ name, folder: caseFolder, settings, expected }) => {
    const faults = Object.keys(settings.variables)
      .filter((variable) => !declared.includes(variable))
      .map((variable) =>
        aboutFile(`${caseFolder}/case.json`, {
          code: 'CASE_INVALID',
          message: `The plan has no variable ${quote(variable)}.`,
          hint: suggest(variable, declared),
        }),
      );
    for (const id of Object.keys(settings.failures).filter((wanted) => !steps.some((step) => step.id === wanted))) {
      faults.push(
        aboutFile(`${caseFolder}/case.json`, {
          code: 'CASE_INVALID',
          message: `The plan has no step ${quote(id)} to fail.`,
        }),
      );
    }
    if (willRecord || expected.size + settings.success_criteria.length + settings.requests.length > 0 || settings.error)
      return faults;
    const message = `The case ${quote(name)} has nothing to compare, so it only shows that the plan runs.`;
    return [
      ...faults,
      aboutFile(
        file,
        { code: 'NOTHING_TO_COMPARE', message, hint: 'Record its outputs with `plangate build --accept`.' },
        'warning',
      ),
    ];
  });
}

/** It passes, but perhaps for files of a loop that it does not expect, which may mean that no case holds the loop. */
function lacksOnlyFiles({ report, execution }: CaseRun, { steps }: Plan): boolean {
  return report.failures.every(
    ({ step, expected = '' }) =>
      execution?.outputs.has(expected) &&
      !execution.expected.has(expected) &&
      !steps.some(({ id, params }) => id === step && params.some(({ key }) => key === 'partition_by')),
  );
}

/** What cases that all pass still leave unshown. */
export function checkCoverage(
  source: Source,
  plan: CheckedPlan,
  runs: readonly CaseRun[],
  { accept, generate }: Gate,
): Diagnostic[] {
  if (runs.length === 0 || !runs.every((run) => lacksOnlyFiles(run, plan))) return [];
  const finished = runs.flatMap(({ fixture, execution }) =>
    execution?.exitCode === 0
      ? [{ fixture, execution, expected: new Set((accept ? execution.outputs : execution.expected).keys()) }]
      : [],
  );
  const unheld = [...checkOutputsHeld(source, plan, finished), ...warnedRows(source, plan, runs)];
  if (accept) return unheld;
  const untyped = finished.flatMap(({ fixture, execution }) => {
    const paths = withoutTypes(execution, fixture);
    const message = `The case ${quote(fixture.name)} holds the cells of ${list(paths)}, but not their types.`;
    const hint = 'Record them with `plangate build --accept`.';
    return paths.length > 0 ? [aboutFile(source.file, { code: 'TYPES_NOT_RECORDED', message, hint }, 'warning')] : [];
  });
  // Replies are recorded before there are outputs to expect.
  return [...unheld.map((one) => (generate ? { ...one, severity: 'warning' as const } : one)), ...untyped];
}
