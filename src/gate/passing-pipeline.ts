import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.js';
import { list } from '../diagnostics/wording.js';
import { casesOf } from '../linked/rehearsal.js';
import { prepare, type Prepared } from '../prepare/prepare.js';
import type { Runnable } from '../run/execute.js';
import { runCase } from '../run/run-case.js';
import type { FixtureCase } from '../workspace/cases.js';
import { FileFault } from '../workspace/files.js';
import { readPipeline } from '../workspace/pipelines.js';
import type { Gate } from './options.js';

export interface PassingPipeline {
  readonly folder: string;
  readonly prepared: Prepared;
  readonly runnable: Runnable;
  readonly cases: readonly FixtureCase[];
}

export interface NotPassing {
  /** It quotes no data. */
  readonly problem: string;
  /** These may. */
  readonly errors?: readonly Diagnostic[];
}

async function examined(
  name: string,
  { workspace, runner }: Pick<Gate, 'workspace' | 'runner'>,
): Promise<PassingPipeline | NotPassing> {
  const { folder, plan: source } = readPipeline(workspace, name);
  const cases = await casesOf({ workspace, runner }, name);
  if (!source) return { problem: 'It has no plan yet. Run `plangate build`.' };
  if (cases.length === 0) return { problem: `It has no case. Add one under ${folder}/fixtures/.` };
  const prepared = await prepare(name, source, workspace, { runner, inputs: cases });
  const { runnable, diagnostics } = prepared;
  if (!runnable || hasErrors(diagnostics))
    return {
      problem: 'Its plan has an error. Run `plangate check`.',
      errors: diagnostics.filter((one) => hasErrors([one])),
    };
  const runs = await Promise.all(cases.map((one) => runCase(runner, source, runnable, one, { skipsCounts: true })));
  const failed = runs.flatMap(({ fixture, report }) => (report.ok ? [] : [fixture.name]));
  if (failed.length === 0) return { folder, prepared, runnable, cases };
  const which = `${failed.length > 1 ? 'cases' : 'case'} ${list(failed)}`;
  return {
    problem: `It fails the ${which}, so a wrong change that fails too would prove nothing. Run \`plangate check\`.`,
  };
}

/** A pipeline whose plan passes all of its cases, which is what measuring and strengthening start from. */
export function passingPipeline(
  name: string,
  scope: Pick<Gate, 'workspace' | 'runner'>,
): Promise<PassingPipeline | NotPassing> {
  return examined(name, scope).catch((error: unknown) => {
    if (!(error instanceof FileFault)) throw error;
    return { problem: 'One of its files has a fault. Run `plangate check`.', errors: error.diagnostics };
  });
}
