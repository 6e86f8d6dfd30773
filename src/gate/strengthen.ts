import pLimit from 'p-limit';
import { hasErrors, locate } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import { prepare, type Prepared } from '../prepare/prepare.js';
import type { Strengthening } from '../results/strengthening.js';
import { runCase } from '../run/run-case.js';
import { measureStrength } from '../strength/measure.js';
import { newCases } from '../strengthen/new-cases.js';
import { type FixtureCase, readCases } from '../workspace/cases.js';
import { type Change, FileFault } from '../workspace/files.js';
import { readPipeline } from '../workspace/pipelines.js';
import { baseTargets } from './base-targets.js';
import type { Gate } from './options.js';

const PIPELINES_AT_ONCE = 4;

type Scope = Pick<Gate, 'workspace' | 'runner' | 'selection' | 'base' | 'onProgress'>;

interface Outcome {
  readonly report: Strengthening;
  readonly changes: readonly Change[];
}

function refused(name: string, problem: string): Outcome {
  const report = { name, problem, caught: 0, missed: 0, added: [], stillMissed: [], unmeasured: [] };
  return { report, changes: [] };
}

async function strengthenPipeline(name: string, { workspace, runner, base }: Scope): Promise<Outcome> {
  const { folder, plan: source } = readPipeline(workspace, name);
  const cases = readCases(workspace.files, folder);
  if (!source) return refused(name, 'It has no plan yet. Run `plangate build`.');
  if (cases.length === 0) return refused(name, `It has no case to take rows from. Add one under ${folder}/fixtures/.`);
  const prepareWith = (inputs: readonly FixtureCase[]): Promise<Prepared> =>
    prepare(name, source, workspace, { runner, inputs });
  const prepared = await prepareWith(cases);
  const { runnable } = prepared;
  if (!runnable || hasErrors(prepared.diagnostics))
    return refused(name, 'Its plan has an error. Run `plangate check`.');
  // What a failing plan gives is not fit to be expected.
  const runs = await Promise.all(cases.map((one) => runCase(runner, source, runnable, one, { skipsCounts: true })));
  const failed = runs.find(({ report }) => !report.ok);
  if (failed) return refused(name, `It fails the case ${quote(failed.fixture.name)}. Run \`plangate check\`.`);

  const { survivors, caught, unmeasured } = await measureStrength(runner, prepared, cases);
  const taken = workspace.files.names(`${folder}/fixtures`);
  const subject = { runner, prepared, runnable, cases, prepareWith };
  const targets = [...(base ? await baseTargets(name, base, subject) : []), ...survivors];
  const found = await newCases(subject, targets, folder, taken);
  const stillMissed = [...found.stillMissed].map(([{ step, at, change, sentence }, obstacle]) => {
    const { file, line } = locate(source, [{ code: 'CASE_INVALID', message: '', at }])[0]!;
    return { step, file, line, change, sentence, obstacle };
  });
  const missed = stillMissed.length;
  const report = {
    name,
    caught: caught + targets.length - missed,
    missed,
    added: found.added,
    stillMissed,
    unmeasured,
  };
  return { report, changes: found.changes };
}

/** Finds the cases that the selected pipelines lack. It writes nothing: the new files are returned. */
export async function strengthenPipelines(scope: Scope): Promise<{ pipelines: Strengthening[]; changes: Change[] }> {
  const { names } = scope.selection;
  let done = 0;
  const outcomes = await pLimit(PIPELINES_AT_ONCE).map(names, async (name) => {
    const outcome = await strengthenPipeline(name, scope).catch((error: unknown) => {
      if (!(error instanceof FileFault)) throw error;
      return refused(name, 'One of its files has a fault. Run `plangate check`.');
    });
    scope.onProgress?.(++done, names.length);
    return outcome;
  });
  return { pipelines: outcomes.map(({ report }) => report), changes: outcomes.flatMap(({ changes }) => changes) };
}
