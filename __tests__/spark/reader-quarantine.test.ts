import { expect, test } from '@jest/globals';
import { expectSameOnBoth } from '../support/spark.js';
import { copying, lines, textOf } from './copying.js';

const QUARANTINE = { on_failure: 'quarantine', quarantine_path: 'bad.csv', columns: { n: 'int' } };

test.each([
  ['CSVParser', 'in.csv', lines('a,n,m', 'x,1,1', 'short', '"open,2,2', 'y,3,3', '"two', 'lines",abc,-', 'z,4,4,4'), 4],
  ['CSVParser', 'in.csv', lines('a,n', 'x,1'), 0],
  ['JSONParser', 'in.jsonl', lines('{"n": 1}', '{"n": ', '', '{"n":"x"}', '7', '{"n": 1, "n": 2}', '{"n": 3}'), 4],
  ['JSONParser', 'in.json', '[{"n": 1}, {"n":1.5}, null]', 2],
])('%s sets aside the same rows of %s', async (type, file, text, count) => {
  const run = await expectSameOnBoth(copying(type, { file_path: file, ...QUARANTINE }), {
    [file]: text,
  });
  expect(run.exitCode).toBe(0);
  expect(textOf(run, 'bad.csv').split(`\n${file},`)).toHaveLength(count + 1);
});

test('a reader that would quarantine every row stops', async () => {
  const plan = copying('CSVParser', { file_path: 'in.csv', ...QUARANTINE });
  const { stderr } = await expectSameOnBoth(plan, { 'in.csv': lines('a,n', 'x,many') });
  expect(stderr).toContain('1 of 1 row failed, which leaves none');
});
