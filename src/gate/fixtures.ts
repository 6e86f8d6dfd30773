import { aboutFile, type Diagnostic, locate, type Source } from '../diagnostics/diagnostic.js';
import { quote, suggest } from '../diagnostics/wording.js';
import type { Plan } from '../plan/plan.js';
import type { CaseReport, Failure } from '../report/report.js';
import { execute, type Execution, type Runnable, type Wishes } from '../run/execute.js';
import { judge } from '../run/judge.js';
import type { Runner } from '../run/runner.js';
import type { FixtureCase } from '../workspace/cases.js';
import type { Change } from './artifacts.js';

export interface CaseRun {
  readonly fixture: FixtureCase;
  readonly execution?: Execution;
  readonly report: CaseReport;
  /** The expected files to write, when outputs are accepted. */
  readonly changes: readonly Change[];
}

/** What is wrong with a pipeline's cases before any of them runs. */
export function checkCases(
  cases: readonly FixtureCase[],
  folder: string,
  file: string,
  { variables }: Plan,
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

function located(failure: Failure, source: Source, { plan }: Runnable): Failure {
  const step = plan.steps.find(({ id }) => id === failure.step);
  const [place] = step ? locate(source, [{ code: 'CASE_INVALID', message: '', at: step.paramsAt }]) : [];
  return { ...failure, file: source.file, line: place?.line ?? 1 };
}

/** Records what is new or differs, and leaves an expected file that already matches as it was written. */
function recording(run: Execution, failures: readonly Failure[], { folder }: FixtureCase): Change[] {
  const differs = (path: string): boolean =>
    !run.expected.has(path) || failures.some((failure) => failure.expected === path);
  const written = [...run.outputs].flatMap(([path, { base64 }]) =>
    base64 !== undefined && differs(path) ? [{ path, content: Buffer.from(base64, 'base64') }] : [],
  );
  const gone = [...run.expected.keys()].filter((path) => !run.outputs.has(path)).map((path) => ({ path }));
  return [...written, ...gone].map((change) => ({ ...change, path: `${folder}/expected/${change.path}` }));
}

export async function runCase(
  runner: Runner,
  source: Source,
  runnable: Runnable,
  fixture: FixtureCase,
  wishes: Wishes = {},
): Promise<CaseRun> {
  const outcome = await execute(runner, runnable, fixture, wishes);
  const execution = typeof outcome === 'string' ? undefined : outcome;
  const found = judge(outcome, runnable.plan, fixture);
  const accepts =
    wishes.record &&
    execution?.exitCode === 0 &&
    !fixture.settings.error &&
    found.every(({ expected }) => expected !== undefined);
  const failures = accepts ? [] : found.map((failure) => located(failure, source, runnable));
  return {
    fixture,
    execution,
    report: {
      name: fixture.name,
      ok: failures.length === 0,
      hidden: fixture.settings.hidden,
      failures,
      steps: execution?.steps ?? [],
    },
    changes: accepts ? recording(execution, found, fixture) : [],
  };
}
