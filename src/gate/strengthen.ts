import { lineAt } from '../diagnostics/diagnostic.js';
import { prepare, type Prepared } from '../prepare/prepare.js';
import { withoutSibling } from '../report/without-values.js';
import type { Strengthening } from '../results/strengthening.js';
import { measureStrength } from '../strength/measure.js';
import { newCases } from '../strengthen/new-cases.js';
import type { FixtureCase } from '../workspace/cases.js';
import type { Change } from '../workspace/files.js';
import { allOnPolars } from '../workspace/workspace.js';
import { baseTargets } from './base-targets.js';
import { eachPipeline } from './each-pipeline.js';
import type { Gate } from './options.js';
import { passingPipeline } from './passing-pipeline.js';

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

async function strengthenPipeline(name: string, scope: Scope, onProgress: (doing: string) => void): Promise<Outcome> {
  const { workspace, runner, base } = scope;
  const pipeline = await passingPipeline(name, scope);
  if ('problem' in pipeline) return refused(name, pipeline.problem);
  const { folder, prepared, runnable, cases } = pipeline;
  const { source } = prepared;
  const prepareWith = (inputs: readonly FixtureCase[]): Promise<Prepared> =>
    prepare(name, source, workspace, { runner, inputs });

  const { survivors, caught, unmeasured } = await measureStrength(runner, prepared, cases, { onProgress });
  const taken = workspace.files.names(`${folder}/fixtures`);
  const subject = { runner, prepared, runnable, cases, prepareWith, onProgress };
  const targets = [...(base ? await baseTargets(name, base, subject) : []), ...survivors];
  const found = await newCases(subject, targets, folder, taken);
  const stillMissed = [...found.stillMissed].map(([target, obstacle]) => {
    const { step, at, change, sentence } = workspace.settings.counts_only ? withoutSibling(target) : target;
    return { step, file: source.file, line: lineAt(source.text, at.start), change, sentence, obstacle };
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
export async function strengthenPipelines(given: Scope): Promise<{ pipelines: Strengthening[]; changes: Change[] }> {
  const scope = { ...given, workspace: allOnPolars(given.workspace) };
  const outcomes = await eachPipeline(scope, PIPELINES_AT_ONCE, (name, tell) => strengthenPipeline(name, scope, tell));
  return { pipelines: outcomes.map(({ report }) => report), changes: outcomes.flatMap(({ changes }) => changes) };
}
