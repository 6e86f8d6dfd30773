import { expect } from '@jest/globals';
import type { Execution } from '../../src/run/execute.js';
import type { Tree } from './folders.js';
import { runPlan } from './running.js';

/** Compiles a plan for Spark and runs it, as `runPlan` does on Polars. */
export const onSpark = (
  plan: object | string,
  files: Tree = {},
  settings: object = {},
  purpose?: string,
  sample?: Tree,
) => runPlan(plan, files, { timeout_seconds: 170, ...settings }, purpose, sample, 'spark');

/** All that a case can hold a run to. A Parquet file's bytes are its writer's own. */
export const outcomeOf = ({ exitCode, stdout, stderr, outputs }: Execution) => ({
  stderr,
  exitCode,
  stdout,
  outputs: Object.fromEntries([...outputs].map(([name, content]) => [name, { ...content, base64: undefined }])),
});

/** Both engines must print and write the same, or fail in the same words. Gives Spark's run, to hold to the right values. */
export async function expectSameOnBoth(
  plan: object | string,
  files: Tree = {},
  settings: object = {},
  purpose?: string,
) {
  const [polars, spark] = await Promise.all([
    runPlan(plan, files, settings, purpose, undefined, 'polars'),
    onSpark(plan, files, settings, purpose),
  ]);
  expect(spark.stderr).toBe(polars.stderr);
  expect(outcomeOf(spark)).toEqual(outcomeOf(polars));
  return spark;
}
