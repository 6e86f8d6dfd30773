import { expect, test } from '@jest/globals';
import { execute, type Execution } from '../../src/run/execute.js';
import { folder, listing, read } from '../support/folders.js';
import { chain, codesOf, READ } from '../support/plans.js';
import { fixture, printed, runApp, runnable, runner, runPlan } from '../support/running.js';

const ROWS = 'id,"a\nb"\n3,x\n1,\n2,"y,z"\n';
const inParts = (output_path = 'out.csv', node = 'CSVExporter') => ({ [node]: { output_path, parts: true } });
const [OLD, NEW] = ['00000001aaaaaaaa', '00000002bbbbbbbb'];

test.each([
  ['CSV', 'out.csv'],
  ['CSV', 'out.tsv.gz'],
  ['JSON', 'out.json'],
  ['JSON', 'out.jsonl'],
  ['Parquet', 'out.parquet'],
])('%s parts in %s are read back, and are one table to a case', async (format, path) => {
  const plan = runnable(
    chain(
      READ,
      inParts(path, `${format}Exporter`),
      { [`${format}Parser`]: { file_path: `${path}/` } },
      { Respond: {} },
    ),
  );
  const statements = plan.program.statements.map((one) => one.replace('PART = 5_000_000', 'PART = 2'));
  const given = fixture({ 'in.csv': ROWS });
  const run = (await execute(runner, { ...plan, program: { ...plan.program, statements } }, given)) as Execution;
  expect([run.stderr, run.stdout]).toEqual(['', ROWS]);
  expect(run.files.filter((name) => name.startsWith(`${path}/part-`))).toHaveLength(2);
  const whole = await runPlan(chain(READ, { [`${format}Exporter`]: { output_path: path } }), { 'in.csv': ROWS });
  expect(run.outputs.get(path)!.table).toEqual(whole.outputs.get(path)!.table);
});

test('a run replaces all the parts, and a failed run none', async () => {
  const old = { [`out.csv/_parts-${OLD}`]: '', [`out.csv/part-000000-${OLD}.csv`]: 'id\n7\n' };
  const root = folder({ ...old, [`out.csv/part-000001-${OLD}.csv`]: 'id\n8\n', 'in.csv': 'id\n1\n' });
  const before = listing(root);
  const failing = chain(READ, inParts(), { CSVParser: { file_path: 'out.csv/' } }, { DataAssertion: { min_rows: 2 } });
  expect((await runApp(root, failing)).stderr).toContain('1 row');
  expect(listing(root)).toEqual(before);
  expect((await runApp(root, chain(READ, inParts()))).report).toContain('Wrote out.csv: 1 row.');
  const [, mark, part, ...rest] = listing(root);
  expect([mark, read(root, part!), rest]).toEqual([expect.stringContaining('_parts-00000002'), 'id\n1\n', []]);
});

test.each(['in.csv/', 'in.csv/*.csv', 'in.csv/*'])('%s has only the last complete batch', async (file_path) => {
  const parts = { [`in.csv/part-000000-${OLD}.csv`]: 'id\n1\n', [`in.csv/part-000000-${NEW}.csv`]: 'id\n2\n' };
  const plan = chain({ CSVParser: { file_path } });
  expect(await printed(plan, parts)).toContain('are not complete');
  expect(await printed(plan, { ...parts, [`in.csv/_parts-${OLD}`]: '' })).toBe('id\n1\n');
  expect(await printed(plan, { ...parts, [`in.csv/_parts-${OLD}`]: '', [`in.csv/_parts-${NEW}`]: '' })).toBe('id\n2\n');
});

test('one file can stand for the parts that a plan reads', async () => {
  expect(await printed(chain({ CSVParser: { file_path: 'in.csv/' } }), { 'in.csv': ROWS })).toBe(ROWS);
});

test.each([
  ['out.csv', 'is a file'],
  ['out.csv/notes.txt', 'is no part of an earlier run'],
])('%s is not removed to make way for parts', async (name, problem) => {
  const root = folder({ 'in.csv': ROWS, [name]: 'mine' });
  expect((await runApp(root, chain(READ, inParts()))).stderr).toContain(problem);
  expect(read(root, name)).toBe('mine');
});

test.each([inParts('out'), { ParquetExporter: { output_path: 'a.parquet', parts: true, partition_by: 'id' } }])(
  '%j is refused',
  (link) => expect(codesOf(chain(READ, link))).toEqual(['INVALID_PARAM']),
);
