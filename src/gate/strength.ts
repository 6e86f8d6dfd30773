import { withoutSibling } from '../report/without-values.js';
import type { PipelineStrength } from '../results/strength.js';
import { measureStrength } from '../strength/measure.js';
import { allOnPolars } from '../workspace/workspace.js';
import { eachPipeline } from './each-pipeline.js';
import { underFloor } from './held-strength.js';
import type { Gate } from './options.js';
import { passingPipeline } from './passing-pipeline.js';

const PIPELINES_AT_ONCE = 4;

type Scope = Pick<Gate, 'workspace' | 'runner' | 'selection' | 'onProgress'>;

async function measurePipeline(
  name: string,
  scope: Scope,
  onProgress: (doing: string) => void,
): Promise<PipelineStrength> {
  const { counts_only: countsOnly, min_strength: floor } = scope.workspace.settings;
  const pipeline = await passingPipeline(name, scope);
  if ('problem' in pipeline) {
    const { problem, errors = [] } = pipeline;
    const diagnostics = countsOnly ? [] : errors;
    return { name, ok: false, problem, caught: 0, missed: 0, mutants: [], unmeasured: [], diagnostics };
  }
  const measured = await measureStrength(scope.runner, pipeline.prepared, pipeline.cases, { onProgress });
  const { caught, missed, unmeasured } = measured;
  const mutants = countsOnly ? measured.mutants.map(withoutSibling) : measured.mutants;
  const diagnostics = underFloor(measured, floor, pipeline.prepared.source.file);
  return { name, ok: diagnostics.length === 0, caught, missed, mutants, unmeasured, diagnostics };
}

/** Measures the selected pipelines, and holds each to `min_strength`. */
export function measurePipelines(given: Scope): Promise<PipelineStrength[]> {
  const scope = { ...given, workspace: allOnPolars(given.workspace) };
  return eachPipeline(scope, PIPELINES_AT_ONCE, (name, tell) => measurePipeline(name, scope, tell));
}
