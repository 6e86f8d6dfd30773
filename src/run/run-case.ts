import { lineAt, type Source } from '../diagnostics/diagnostic.js';
import type { CaseReport, Failure } from '../results/case-report.js';
import { execute, type Execution, type Runnable, type RunOptions } from './execute.js';
import { judge } from './judge.js';
import { recordOutputs } from './record.js';
import { checkRepeat } from './repeat.js';
import type { Runner } from './runner.js';
import type { FixtureCase } from '../workspace/cases.js';
import type { Change } from '../workspace/files.js';

export interface CaseRun {
  readonly fixture: FixtureCase;
  readonly execution?: Execution;
  readonly report: CaseReport;
  /** The expected files to write, when outputs are accepted. */
  readonly changes: readonly Change[];
}

function located(failure: Failure, source: Source, { plan }: Runnable): Failure {
  const step = plan.steps.find(({ id }) => id === failure.step);
  return { ...failure, file: source.file, line: lineAt(source.text, step?.paramsAt.start ?? 0) };
}

/** Records what is new or differs, and leaves an expected file that already matches as it was written. */
function acceptedOutputs(run: Execution, failures: readonly Failure[], fixture: FixtureCase): Change[] {
  const differing = new Set(failures.map(({ expected }) => expected));
  const paths = [...run.outputs].flatMap(([path, { base64 }]) =>
    base64 !== undefined && (!run.expected.has(path) || differing.has(path)) ? [path] : [],
  );
  return recordOutputs(run, fixture, paths);
}

/** `known` is a run of this program on this case, with these options, that others have use for too. */
export async function runCase(
  runner: Runner,
  source: Source,
  runnable: Runnable,
  fixture: FixtureCase,
  options: RunOptions = {},
  known?: Promise<Execution | string>,
): Promise<CaseRun> {
  const outcome = await (known ?? execute(runner, runnable, fixture, options));
  const execution = typeof outcome === 'string' ? undefined : outcome;
  const found = judge(outcome, runnable.plan, fixture);
  const accepts =
    options.record &&
    execution?.exitCode === 0 &&
    !fixture.settings.error &&
    found.every(({ expected }) => expected !== undefined);
  const unmet = accepts ? [] : found;
  // Replies that are being recorded are not there to replay yet.
  const mayRepeat = execution && unmet.length === 0 && !(options.live && execution.recording);
  const repeated = mayRepeat ? await checkRepeat(runner, runnable, fixture, execution) : [];
  const failures = [...unmet, ...repeated].map((failure) => located(failure, source, runnable));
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
    changes: [
      ...(accepts ? acceptedOutputs(execution, found, fixture) : []),
      ...(options.live && execution?.recording
        ? [{ path: `${fixture.folder}/recording.json`, content: execution.recording }]
        : []),
    ],
  };
}
