import { afterAll, beforeAll, expect, test } from '@jest/globals';
import type { Execution } from '../../src/run/execute.js';
import { runPlan } from '../support/running.js';
import { startSpark } from '../support/spark-setup.js';
import { onSpark } from '../support/spark.js';
import { TASKS } from './recorded.js';

const MOVABLE = TASKS.filter(({ passed, plan }) => passed && !/SQLite|QueryEngine/.test(JSON.stringify(plan.nodes)));
/** `SPARK_RECORDED=all` runs them all, and a number runs so many, evenly spread. */
const WANTED = process.env.SPARK_RECORDED === 'all' ? MOVABLE.length : Number(process.env.SPARK_RECORDED ?? 10);
const SHARE = MOVABLE.filter((_, index) => (index * WANTED) % MOVABLE.length < WANTED);

let stopSpark: (() => unknown) | undefined;
beforeAll(async () => {
  if (!process.env.PLANGATE_FIXTURE_SPARK) stopSpark = await startSpark();
}, 600_000);
afterAll(() => stopSpark?.());

const bytesOf = ({ exitCode, stdout, stderr, outputs }: Execution) => ({
  exitCode,
  stdout,
  stderr,
  outputs: Object.fromEntries([...outputs].map(([name, { base64 }]) => [name, atob(base64!)])),
});

test('117 of the recorded pipelines that passed have no SQLite step', () => {
  expect(MOVABLE).toHaveLength(117);
});

test.each(SHARE)(
  '$task_id writes the same bytes on both engines',
  async ({ plan, files }) => {
    const [polars, spark] = await Promise.all([runPlan(plan, files), onSpark(plan, files)]);
    expect(polars.exitCode).toBe(0);
    expect(bytesOf(spark)).toEqual(bytesOf(polars));
  },
  180_000,
);
