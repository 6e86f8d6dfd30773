import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { read, ROOT } from '../support/folders.js';
import { runPlan } from '../support/running.js';
import { DATA, filesIn } from './data.js';

const PLANS = join(ROOT, '__tests__/prepbench');
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
/** The tasks whose plans do not give the expected tables, each with its cause. */
const MISSES: Record<string, string> = JSON.parse(read(PLANS, 'misses.json'));

/** Row and column order do not count. Numbers match to six significant digits, and all else as trimmed text. */
function comparable(csv: Buffer) {
  const [header, ...rows]: string[][] = parse(csv, { bom: true, skip_empty_lines: true });
  const names = header.map((name) => name.trim());
  const cell = (text: string) => (NUMBER.test(text.trim()) ? String(Number(Number(text).toPrecision(6))) : text.trim());
  return [
    names.toSorted().join(' | '),
    ...rows
      .map((row) =>
        names
          .toSorted()
          .map((name) => cell(row[names.indexOf(name)]))
          .join(' | '),
      )
      .sort(),
  ];
}

const tasks = readdirSync(join(DATA, 'prepbench')).filter((name) => name.startsWith('case_'));

test('at most 4 of the tasks are missed', () => expect(Object.keys(MISSES).length).toBeLessThanOrEqual(4));

test.each(tasks.filter((task) => !(task in MISSES)))('%s', async (task) => {
  const plan = read(PLANS, `${task}.json`);
  expect(plan).not.toMatch(/"(QueryEngine|glue_code)"/);
  const { exitCode, stderr, outputs } = await runPlan(plan, filesIn(`prepbench/${task}`, /^input/));
  expect(exitCode ? stderr : '').toBe('');
  for (const [name, expected] of Object.entries(filesIn(`prepbench/${task}/expected`))) {
    expect(comparable(Buffer.from(outputs.get(name)!.base64!, 'base64'))).toEqual(comparable(expected));
  }
});
