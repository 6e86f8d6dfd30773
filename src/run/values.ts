import { join } from 'node:path';
import { UsageError } from '../diagnostics/usage-error.js';
import type { Variable } from '../plan/plan.js';
import { pinsOf } from '../workspace/package-files.js';
import { PACKAGE_ROOT } from '../workspace/package-root.js';
import type { Environment } from './environment.js';

export type Values = Readonly<Record<string, string>>;

export interface ValuesRequest {
  /** By pipeline. */
  readonly declared: ReadonlyMap<string, readonly Variable[]>;
  /** By the variables' names. */
  readonly flags: Values;
  readonly file?: string;
  /** The repository's pipelines whose variables cannot be told. With it, the file may name no others than these and the declared. */
  readonly unreadable?: readonly string[];
}

export interface PipelineValues {
  /** Those that are given, apart from secrets. */
  readonly values: Values;
  /** What app.py would stop at. */
  readonly problems: readonly string[];
}

export interface ValuesAnswer {
  readonly pipelines: ReadonlyMap<string, PipelineValues>;
  /** What is wrong with the file. */
  readonly problem?: string;
}

/** Asks the code that is in app.py, so that flags, the environment and the file are weighed in one place. */
export async function resolveValues(environment: Environment, request: ValuesRequest): Promise<ValuesAnswer> {
  const declared = [...request.declared].map(([pipeline, variables]) => [
    pipeline,
    variables.map(({ name, type, env, secret, default: given }) => ({ name, type, env, secret, default: given?.text })),
  ]);
  const { executable, flags, env } = await environment.command([pinsOf('polars')]);
  const { execa } = await import('execa');
  const { failed, stdout, stderr, shortMessage } = await execa(
    executable,
    [...flags, join(PACKAGE_ROOT, 'harness', 'values.py')],
    { env: { ...environment.env, ...env }, input: JSON.stringify({ ...request, declared }), reject: false },
  );
  if (failed) throw new UsageError(`Python (${executable}) could not read the values: ${stderr || shortMessage}`);
  const { pipelines, problem } = JSON.parse(stdout) as { pipelines: [string, PipelineValues][]; problem?: string };
  return { pipelines: new Map(pipelines), problem };
}
