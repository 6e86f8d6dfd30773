import { expect, test } from '@jest/globals';
import { comparable, prepBenchSuite } from '../../src/bench/prepbench.js';
import { plangateJson } from '../support/cli.js';
import { folder, read } from '../support/folders.js';
import { modelServer } from '../support/model-server.js';

const task = (name: string, expected: string) => ({
  [`tasks/${name}/task.md`]: 'Write each part of input_01.csv, with seven times its weight as load, to output_01.csv.',
  [`tasks/${name}/input_01.csv`]: 'part,kg\nbolt,11\nnut,13\n',
  [`tasks/${name}/expected/output_01.csv`]: expected,
});
const PLAN = {
  steps: [
    { node: 'CSVParser', file_path: 'input_01.csv' },
    { node: 'ColumnCalculator', columns: { load: 'kg * 7' } },
    { node: 'CSVExporter', output_path: 'output_01.csv' },
  ],
};

test('bench scores the chosen tasks of a folder on expected files that no prompt has', async () => {
  const root = folder({
    ...task('case_1', 'load,part,kg\n91.0,nut,13\n77, bolt,11\n'),
    ...task('case_2', 'part\nleft out\n'),
    ...task('case_3', 'part,kg,load\nbolt,11,77\nnut,13,424242\n'),
    ...task('case_5', 'part,kg,unspoken\nbolt,11,77\nnut,13,91\n'),
    ...task('case_7', 'part,kg,load\nbolt,11,77\nnut,13,91\n'),
    'tasks/case_7/expected/output_02.csv': 'part\nbolt\n',
  });
  const model = await modelServer(PLAN);
  const command = 'bench tasks --only *[13579] --mode loop no-columns --jobs 1 --results results.jsonl'.split(' ');
  const { results } = await plangateJson(root, command, model.env);
  const marks = [
    ['case_1', true, undefined],
    ['case_3', false, 'output_01.csv has the row ["13","91","nut"] where ["13","424242","nut"] is expected.'],
    ['case_5', false, 'output_01.csv has the columns ["kg","load","part"], not ["kg","part","unspoken"].'],
    ['case_7', false, 'output_02.csv was not written.'],
  ];
  expect(results.map(({ task, passed, note }: any) => [task, passed, note])).toEqual([...marks, ...marks]);
  expect(read(root, 'results.jsonl').trim().split('\n')).toHaveLength(8);

  const prompts = model.requests.map(({ body }) => JSON.stringify(body.messages));
  expect(prompts.join()).not.toMatch(/424242|unspoken|output_02/);
  expect([prompts[0], prompts.at(-1)].map((prompt) => /\bkg int/.test(prompt!))).toEqual([true, false]);
});

test('the comparison counts repeated rows, and keeps cells apart', () => {
  expect(comparable('a,b\n1.0000001,x\n')).toEqual(comparable('b,a\nx,1\n'));
  expect(comparable('a\n1.0001\n')).not.toEqual(comparable('a\n1\n'));
  expect(comparable('a\n1\n1\n')).not.toEqual(comparable('a\n1\n'));
  expect(comparable('a,b\nx | y,z\n')).not.toEqual(comparable('a,b\nx,y | z\n'));
});

test('a folder with no task, or a task with nothing to score by, is refused', () => {
  expect(() => prepBenchSuite(folder({ 'task.md': 'x' }))).toThrow('has no tasks');
  expect(() => prepBenchSuite(folder({ 'one/task.md': 'x' }))).toThrow('has no CSV file');
});
