import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Execution } from '../../src/run/execute.js';
import { read, ROOT } from '../support/folders.js';
import { runPlan } from '../support/running.js';
import { onSpark } from '../support/spark.js';
import { DATA, filesIn } from './data.js';

const PLANS = join(ROOT, '__tests__/prepbench');
const tasks = readdirSync(join(DATA, 'prepbench')).filter((name) => name.startsWith('case_'));
/** How many of the plans run, spread evenly over them. SPARK_PREPBENCH_PLANS=40 runs all. */
const SHARE = Math.min(Number(process.env.SPARK_PREPBENCH_PLANS ?? 3), tasks.length);
const chosen = Array.from({ length: SHARE }, (_, place) => tasks[Math.floor((place * tasks.length) / SHARE)]);

/** In Latin-1, each byte is a character, and a difference can still be read. */
function bytesOf({ exitCode, stderr, outputs }: Execution) {
  expect(exitCode ? stderr : '').toBe('');
  return Object.fromEntries(
    [...outputs].map(([name, { base64 }]) => [name, Buffer.from(base64!, 'base64').toString('latin1')]),
  );
}

test.each(chosen)(
  '%s writes the same bytes on Spark as on Polars',
  async (task) => {
    const [plan, files] = [read(PLANS, `${task}.json`), filesIn(`prepbench/${task}`, /^input/)];
    const expected = bytesOf(await runPlan(plan, files));
    expect(Object.keys(expected)).not.toEqual([]);
    expect(bytesOf(await onSpark(plan, files))).toEqual(expected);
  },
  240_000,
);
