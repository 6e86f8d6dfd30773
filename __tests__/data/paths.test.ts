import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { folder, listing, read } from '../support/folders.js';
import { chain, READ, SALES, validated, WRITE } from '../support/plans.js';
import { printed, runApp } from '../support/running.js';

const variables = { source: { default: 'in.csv' }, out: { default: 'out.csv' } };
const OUT = { CSVExporter: { output_path: '${out}' } };
const COPY = { variables, ...chain({ CSVParser: { file_path: '${source}' } }, OUT) };
const refusal = (words: string) => ({ exitCode: 1, stderr: expect.stringContaining(words) });

test.each([
  ['--out', 'hdfs://lake/x', 'hdfs:// locations are not supported'],
  ['--source', 'ftp://lake/*.csv', 'ftp:// locations are not supported'],
  ['--out', 'out.csv.BZ2', 'plain csv, not .bz2'],
  ['--out', 'out.parquet', 'plain csv, not .parquet'],
  ['--source', 'in.csv.xz', 'is compressed'],
  ['--out', 'pipe', 'is a pipe or a device'],
  ['--source', 'pipe', 'is a pipe or a device'],
])('%s %s is refused', async (flag, path, words) => {
  const root = folder({ 'in.csv': SALES, 'in.csv.xz': SALES });
  execFileSync('mkfifo', [join(root, 'pipe')]);
  expect(await runApp(root, COPY, { args: [flag, path] })).toMatchObject(refusal(words));
  expect(listing(root)).toEqual(['in.csv', 'in.csv.xz', 'pipe']);
  expect(statSync(join(root, 'pipe')).isFIFO()).toBe(true);
});

test.each<[object, string | undefined]>([
  [chain(READ, { CSVExporter: { output_path: 'hdfs://lake/x' } }), 'hdfs:// locations are not supported'],
  [chain(READ, { ParquetExporter: { output_path: 'out.parquet.gz' } }), 'cannot write a .gz file'],
  [chain(READ, { ExcelExporter: { output_path: 'out.xls' } }), 'cannot write a .xls file'],
  [chain({ WriteFile: { file_path: 'out.xlsx', content: 'a' } }), 'Use ExcelExporter in its place'],
  [{ ...COPY, variables: { ...variables, out: { default: 'out.zip' } } }, 'cannot write a .zip file'],
  [chain({ JSONParser: { file_path: '*.jsonl.lz4' } }), 'is compressed'],
  [chain({ ParquetParser: { file_path: 'in.parquet.gzip' } }), undefined],
])('validation of %j says %s', (plan, words) =>
  expect(validated(plan).diagnostics.map(({ message }) => message)).toEqual(
    words ? [expect.stringContaining(words)] : [],
  ),
);

test('an output never replaces a database of the run, whichever comes first', async () => {
  const root = folder({ 'in.csv': SALES });
  const store = { SQLiteConnector: { db_path: 'shop.db', table_name: 'sales' } };
  const fails = async (...links: object[]) => {
    const plan = { variables: { out: variables.out }, ...chain(...(links as [])) };
    expect(await runApp(root, plan, { args: ['--out', './shop.db'] })).toMatchObject(
      refusal('is a database of this run'),
    );
  };
  await fails(READ, OUT, { CSVParser: { file_path: '${out}' } }, store);
  await runApp(root, chain(READ, store));
  const before = readFileSync(join(root, 'shop.db'));
  await fails({ SQLiteReader: { db_path: 'shop.db' } }, { QueryEngine: { query: 'SELECT id FROM sales' } }, OUT);
  expect(readFileSync(join(root, 'shop.db'))).toEqual(before);
});

const PARTS = chain({ CSVParser: { file_path: '**/*.csv' } });

test('a glob passes over lock files only', async () =>
  expect(await printed(PARTS, { 'a~$.csv': 'v\n1\n', 'b~$/c.csv': 'v\n2\n', '~$a.csv': 'v\n3\n' })).toBe('v\n1\n2\n'));

test('a glob stops at a match that is no file', async () => {
  const [linked, nested] = [folder({ 'a.csv': SALES }), folder({ 'a.csv': SALES, 'b.csv/part-0': SALES })];
  symlinkSync('gone', join(linked, 'b.csv'));
  for (const root of [linked, nested]) expect(await runApp(root, PARTS)).toMatchObject(refusal("no file 'b.csv'"));
});

test.each(['days/*.csv', 'days/**/?.csv'])('%s finds the file that the run has just written', async (file_path) => {
  const plan = chain(READ, { CSVExporter: { output_path: 'days/2.csv' } }, { CSVParser: { file_path } }, WRITE);
  const root = folder({ 'in.csv': 'v\n2\n', 'days/1.csv': 'v\n1\n' });
  await runApp(root, plan);
  expect(read(root, 'out.csv')).toBe('v\n1\n2\n');
});

test('only a CSV for Excel has its formulas marked as text', async () => {
  const csv = '=a,n\n=1+1,-1\n+b,-2\n-2+3,\n@c,4\n\t=d,5\n-7.5,6\ne=f,7\n,8\n';
  const written = async (bom: boolean) => {
    const root = folder({ 'in.csv': csv });
    await runApp(root, chain(READ, { CSVExporter: { output_path: 'out.csv', bom } }));
    return read(root, 'out.csv');
  };
  expect(await written(false)).toBe(csv);
  expect(await written(true)).toBe("\ufeff'=a,n\n'=1+1,-1\n'+b,-2\n'-2+3,\n'@c,4\n'\t=d,5\n-7.5,6\ne=f,7\n,8\n");
});

test.each([
  [{ output_path: 'out.tsv' }, 'a\tb\n1\tx,y\n'],
  [{ output_path: 'OUT.TSV' }, 'a\tb\n1\tx,y\n'],
  [{ output_path: 'out.tsv', delimiter: ',' }, 'a,b\n1,"x,y"\n'],
])('the delimiter follows the ending unless it is given: %j', async (CSVExporter, text) => {
  const root = folder({ 'in.csv': 'a,b\n1,"x,y"\n' });
  await runApp(root, chain(READ, { CSVExporter }));
  expect(read(root, CSVExporter.output_path)).toBe(text);
});
