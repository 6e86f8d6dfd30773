import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { getEncoding } from 'js-tiktoken';
import { parsePlan } from '../../src/parse/parse-plan.js';
import { asReply } from '../../src/planner/reply.js';
import { plangateJson } from '../support/cli.js';
import { folder } from '../support/folders.js';
import { registry, sourceOf } from '../support/plans.js';
import { DATA } from './data.js';
import { TASKS } from './recorded.js';

test('replaying the recorded replies through the loop passes all 240', async () => {
  const place = (name: string) => join(DATA, 'plancompiler', name);
  const { rates } = await plangateJson(folder(), [
    'bench',
    place('tasks.json'),
    '--replay',
    place('recorded-plans.json'),
    '--expected',
    place('expected'),
  ]);
  expect(rates.at(-1)).toMatchObject({ mode: 'loop', tasks: 240, passed: 240, exact: [228, 228] });
});

test('in the form that we ask for, the recorded plans average at most 190 tokens', () => {
  const encoding = getEncoding('o200k_base');
  const sizes = TASKS.map(
    ({ plan }) => encoding.encode(asReply(parsePlan(sourceOf(plan)).plan!, registry, false)).length,
  );
  const mean = sizes.reduce((sum, size) => sum + size) / sizes.length;
  process.stdout.write(`Mean reply: ${mean.toFixed(0)} tokens\n`);
  expect(mean).toBeLessThanOrEqual(190);
});
