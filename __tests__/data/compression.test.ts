import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync, zstdCompressSync, zstdDecompressSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { readInputs, writeInputs } from '../../src/run/inputs.js';
import { runCase } from '../../src/run/run-case.js';
import { folder } from '../support/folders.js';
import { chain, READ, SALES, sourceOf, through } from '../support/plans.js';
import { fixture, printed, printedBlind, runApp, runnable, runner, runPlan } from '../support/running.js';

const CODECS = [
  ['gz', gzipSync, gunzipSync],
  ['zst', zstdCompressSync, zstdDecompressSync],
] as const;
const reads = (file_path: string) => chain({ CSVParser: { file_path } });

test('a glob mixes plain and compressed files, and reads every member', async () => {
  const joined = (pack: (text: string) => Buffer, n: number) => Buffer.concat([pack(`v\n${n}\n`), pack(`${n + 1}\n`)]);
  const files = { 'a.csv': 'v\n1\n', 'b.csv.gz': joined(gzipSync, 2), 'c.csv.ZST': joined(zstdCompressSync, 4) };
  expect(await printed(reads('*.csv*'), files)).toBe('v\n1\n2\n3\n4\n5\n');
});

test.each(CODECS)('a .%s file that is cut short or damaged stops the run', async (ending, pack) => {
  const [name, whole] = [`in.csv.${ending}`, pack(SALES)];
  const said = (data: Buffer) => printedBlind(reads(name), { [name]: data });
  expect(await said(whole.subarray(0, -3))).toContain(`'${name}' is cut short`);
  expect(await said(Buffer.alloc(0))).toContain('is cut short');
  expect(await said(Buffer.from(SALES))).toContain('is damaged');
  expect(await said(Buffer.concat([whole, pack('4,west,1\n').fill(7, 0, 2)]))).toContain('is damaged');
});

test('a bomb is refused', async () => {
  const bomb = Buffer.concat(Array(1000).fill(zstdCompressSync(Buffer.alloc(2 ** 22, 'a\n'))));
  expect(await printedBlind(reads('in.csv.zst'), { 'in.csv.zst': bomb })).toContain('more than 500 times its size');
});

test.each(CODECS)('.%s is written in the format beneath it, and a later step reads it', async (ending, _, unpack) => {
  const [lines, tabs] = [`a.jsonl.${ending}`, `b.tsv.${ending}`];
  const plan = chain(
    READ,
    { JSONExporter: { output_path: lines } },
    { JSONParser: { file_path: lines } },
    { CSVExporter: { output_path: tabs } },
  );
  const { outputs } = await runPlan(plan, { 'in.csv': 'a,b\n1,x\n' });
  const text = (name: string) => unpack(Buffer.from(outputs.get(name)!.base64!, 'base64')).toString();
  expect([text(lines), text(tabs)]).toEqual(['{"a":1,"b":"x"}\n', 'a\tb\n1\tx\n']);
});

test('paths from variables may be compressed, and gzip has no name or time in its header', async () => {
  const variables = { source: { default: 'in.txt' }, out: { default: 'out.txt' } };
  const plan = {
    variables,
    ...chain({ ReadFile: { file_path: '${source}' } }, { WriteFile: { file_path: '${out}' } }),
  };
  const root = folder({ 'in.txt': '', 'in.zst': zstdCompressSync('hello') });
  await runApp(root, plan, { args: ['--source', 'in.zst', '--out', 'out.txt.gz'] });
  const written = readFileSync(join(root, 'out.txt.gz'));
  expect(gunzipSync(written).toString()).toBe('hello');
  expect([...written.subarray(3, 8)]).toEqual([0, 0, 0, 0, 0]);
});

test('an expected file is compared as a table', async () => {
  const plan = chain(READ, { CSVExporter: { output_path: 'out.csv.gz' } });
  const failures = async (text: string) => {
    const expected = fixture({ 'out.csv.gz': gzipSync(text) }).inputs;
    const given = { ...fixture({ 'in.csv': 'a\n1\n' }), expected };
    return (await runCase(runner, sourceOf(plan), runnable(plan), given)).report.failures.map((one) => one.message);
  };
  expect(await failures('"a"\n"1"\n')).toEqual([]);
  expect(await failures('a\n2\n')).toEqual(['out.csv.gz differs from the expected file in 1 cell.']);
});

test('the rows of a compressed input can be replaced', async () => {
  const [program, given] = [runnable(reads('in.csv.gz')), fixture({ 'in.csv.gz': gzipSync('a\n1\n') })];
  const [table] = await readInputs(runner, program, given);
  const files = await writeInputs(runner, program, given, [{ ...table!, rows: [['7'], ['8']] }]);
  expect(gunzipSync(files.get('in.csv.gz')!).toString()).toBe('a\n7\n8\n');
});

test('a program with plain paths carries no codec', () =>
  expect(runnable(through()).program.app).not.toContain('zstd'));
