import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { execute } from '../../src/run/execute.js';
import { CURSOR } from '../support/api-runs.js';
import { apiServer } from '../support/api-server.js';
import { folder, put } from '../support/folders.js';
import { chain, WRITE } from '../support/plans.js';
import { fixture, printedBlind, runApp, runnable, runner, runPlan } from '../support/running.js';

const QUARANTINE = { on_failure: 'quarantine', quarantine_path: 'bad.csv' };
const HEADER = 'file,line,reason,text\n';
const text = (run: any, path: string) => Buffer.from(run.outputs.get(path).base64, 'base64').toString();

/** The good rows and the quarantined ones. */
async function parted(node: string, file: string, content: string, more: object = {}) {
  const reader = { [node]: { file_path: file, columns: { qty: 'int' }, ...QUARANTINE, ...more } };
  const run = await runPlan(chain(reader, WRITE), { [file]: content });
  return run.exitCode === 0 ? [text(run, 'out.csv'), text(run, 'bad.csv').replace(HEADER, '')] : [run.stderr];
}

test('CSV rows are named by their physical lines', async () => {
  const csv =
    'Stock\r\n\r\nid,note,qty\r\n1,"two\r\nlines",5\r\n2,short\r\n\r\n3,"a\r\nb",many\r\n4,x,1,extra\r\n5,y,2\r\n';
  expect(await parted('CSVParser', 'in.csv', csv)).toEqual([
    'id,note,qty\n1,"two\r\nlines",5\n5,y,2\n',
    'in.csv,6,the row has fewer than 3 fields,"2,short"\n' +
      'in.csv,8,qty does not fit the type int,"3,""a\r\nb"",many"\n' +
      'in.csv,10,the row has more than 3 fields,"4,x,1,extra"\n',
  ]);
});

test.each([
  ['the end of the file', '3,c,3\n', '3,c,3\n'],
  ['a later quoted field', '3,"c\nd",3\n', '3,"c\nd",3\n'],
  ['a later stray quote', '3,c,3"\n', ''],
])('an unclosed quote that runs to %s costs one row', async (_, last, kept) => {
  const [good, bad] = await parted('CSVParser', 'in.csv', `id,note,qty\n1,"open,1\n2,b,2\n${last}`, { trim: true });
  expect(good).toBe(`id,note,qty\n2,b,2\n${kept}`);
  expect(bad).toMatch(/^in.csv,2,a quote does not close its field,"1,""open,1"\n/);
});

test('a badly quoted header, and too many bad rows, still stop the run', async () => {
  expect((await parted('CSVParser', 'in.csv', '"id,qty\nid,qty\n1,2\n'))[0]).toContain('line 1 of in.csv has a quote');
  const [said] = await parted('CSVParser', 'in.csv', 'id,qty\n1,2\n2,x\n3\n', { max_failed_share: 0.5 });
  expect(said).toContain('2 of 3 rows failed');
});

test.each([
  ['CSVParser', 'in.csv', 'id,qty\n1,x\n2\n'],
  ['JSONParser', 'in.jsonl', '{"qty": "x"}\n{"qty": \n'],
])('%s stops where no row is left, unless that is meant', async (node, file, content) => {
  expect((await parted(node, file, content))[0]).toContain('2 of 2 rows failed, which leaves none');
  expect((await parted(node, file, content, { max_failed_share: 1 }))[0]).toMatch(/^(id,)?qty\n$/);
});

test('a clean file leaves an empty quarantine, and decimal commas are no fault', async () => {
  expect(await parted('CSVParser', 'in.csv', 'id,qty\n1,2\n')).toEqual(['id,qty\n1,2\n', '']);
  expect(await parted('CSVParser', 'in.csv', 'id;qty\n1;2,5\n2;x\n3;4,25\n', { columns: { qty: 'float' } })).toEqual([
    'id,qty\n1,2.5\n3,4.25\n',
    'in.csv,3,qty does not fit the type float,2;x\n',
  ]);
});

test('a value is held to the type that the cases showed', async () => {
  const plan = chain(
    { CSVParser: { file_path: 'in.csv', ...QUARANTINE } },
    { DataFilter: { condition: 'qty > 1' } },
    WRITE,
  );
  const run = await runPlan(plan, { 'in.csv': 'id,qty\n1,2\n2,lots\n3,1\n' }, {}, undefined, {
    'in.csv': 'id,qty\n1,2\n',
  });
  expect([text(run, 'out.csv'), text(run, 'bad.csv')]).toEqual([
    'id,qty\n1,2\n',
    `${HEADER}in.csv,3,qty does not fit the type number,"2,lots"\n`,
  ]);
});

test('JSON Lines go by their lines, and an array by its records', async () => {
  expect(await parted('JSONParser', 'in.jsonl', '{"qty":1}\n\n{"qty":\n7\n{"qty":"x"}\n{"qty":2}\n')).toEqual([
    'qty\n1\n2\n',
    'in.jsonl,3,the line is not valid JSON,"{""qty"":"\nin.jsonl,4,the record is not an object,7\n' +
      'in.jsonl,5,qty does not fit the type int,"{""qty"":""x""}"\n',
  ]);
  expect(await parted('JSONParser', 'in.json', '[{"qty":1},\n\n{"qty":2.5}]')).toEqual([
    'qty\n1\n',
    'in.json,2,qty does not fit the type int,"{""qty"": 2.5}"\n',
  ]);
});

test.each([
  ['Excel', 'in.xlsx', 'in.xlsx,3,qty does not fit the type int,"b,x"\n'],
  ['Parquet', 'in.parquet', 'in.parquet,2,qty does not fit the type int,"{""id"":""b"",""qty"":""x""}"\n'],
])('%s values that do not fit are quarantined', async (format, file, bad) => {
  const plan = chain(
    { CSVParser: { file_path: 'in.csv' } },
    { [`${format}Exporter`]: { output_path: file } },
    { [`${format}Parser`]: { file_path: file, columns: { qty: 'int' }, ...QUARANTINE } },
    WRITE,
  );
  const run = await runPlan(plan, { 'in.csv': 'id,qty\na,1\nb,x\nc,3\n' });
  expect([text(run, 'out.csv'), text(run, 'bad.csv')]).toEqual(['id,qty\na,1\nc,3\n', HEADER + bad]);
});

test.each([
  ['CSVParser', 'in.csv', 'id,qty\n1,x\n2,2\n3,y\n', '2 of 3 rows failed.'],
  ['CSVParser', 'in.csv', 'id,qty\n1,1\n2,2\n3\n4,4\n5,5,5\n', '2 of 5 rows failed.'],
  ['JSONParser', 'in.jsonl', '{"qty":1}\n{"q\n}\n', '2 of 3 lines failed.'],
])('%s says how many rows fail when it stops', async (node, file, content, said) => {
  const plan = chain({ [node]: { file_path: file, columns: { qty: 'int' } } });
  expect(await printedBlind(plan, { [file]: content })).toContain(said);
});

test("an API's records are numbered across its pages", async () => {
  const api = await apiServer([{ id: 1 }, { id: 2 }, { id: 'x' }, { id: 4 }], { largestPage: 2 });
  const plan = chain({ APIReader: { url: api.url, ...CURSOR, columns: { id: 'int' }, ...QUARANTINE } }, WRITE);
  const run = await execute(runner, runnable(plan), fixture({}), { live: true, record: true });
  expect([text(run, 'out.csv'), text(run, 'bad.csv')]).toEqual([
    'id\n1\n2\n4\n',
    `${HEADER}127.0.0.1,3,id does not fit the type int,"{""id"":""x""}"\n`,
  ]);
});

test('a plan with no quarantine links none of it', () => {
  const plan = chain({ CSVParser: { file_path: 'in.csv' } }, { DataAssertion: { not_blank: 'id' } }, WRITE);
  expect(runnable(plan).program.app).not.toMatch(/Screen|ForgivingReader|account_for/);
});

test('an incremental load adds to its quarantine files, and a rerun doubles nothing', async () => {
  const incremental = { column: 'at', target: 'n3' };
  const plan = chain(
    {
      CSVParser: {
        file_path: 'in.csv',
        columns: { at: 'int' },
        incremental,
        ...QUARANTINE,
        quarantine_path: 'unread.jsonl.gz',
      },
    },
    { DataAssertion: { not_blank: 'id', ...QUARANTINE } },
    { SQLiteConnector: { db_path: 'shop.db', table_name: 'orders', mode: 'upsert', key: 'id' } },
  );
  const root = folder({ 'in.csv': 'id,at\n,1\nz,soon\na,2\n' });
  expect((await runApp(root, plan)).stderr).toContain("'n2' quarantined 1 of 2 rows");
  put(root, { 'in.csv': 'id,at\nb,3\n,3\n,3\nz,soon\ny,late\n' });
  await runApp(root, plan);
  expect((await runApp(root, plan)).exitCode).toBe(0);
  expect(readFileSync(join(root, 'bad.csv'), 'utf8')).toBe(
    'id,at,quarantine_reason\n,1,id is blank\n,3,id is blank\n,3,id is blank\n',
  );
  const unread = gunzipSync(readFileSync(join(root, 'unread.jsonl.gz')))
    .toString()
    .trim()
    .split('\n');
  expect(unread.map((line) => JSON.parse(line).text)).toEqual(['z,soon', 'y,late']);
});

test('a few new rows may all be bad, but not many, nor all of those that an output is rebuilt from', async () => {
  const incremental = { column: 'at', target: 'n3' };
  const load = [
    {
      CSVParser: {
        file_path: 'in.csv',
        columns: { at: 'int' },
        incremental,
        ...QUARANTINE,
        quarantine_path: 'unread.csv',
      },
    },
    { DataAssertion: { not_blank: 'id', ...QUARANTINE } },
    { SQLiteConnector: { db_path: 'shop.db', table_name: 'orders', mode: 'upsert', key: 'id' } },
  ];
  const root = folder();
  const night = async (rows: string, plan = chain(...load)) => {
    put(root, { 'in.csv': `id,at\n${rows}` });
    return (await runApp(root, plan)).stderr;
  };
  expect(await night('a,1\n')).toBe('');
  expect(await night('b,soon\n')).toContain("'n1' quarantined 1 of 1 row");
  expect(await night(',2\n'.repeat(9))).toContain("'n2' quarantined 9 of 9 rows");
  expect(await night(',2\n'.repeat(10))).toContain('10 of 10 rows failed, which leaves none');
  const report = [
    { QueryEngine: { query: 'SELECT id, at FROM orders' } },
    { DataAssertion: { condition: 'at > 5', ...QUARANTINE, quarantine_path: 'early.csv' } },
    WRITE,
  ];
  expect(await night('a,1\n', chain(...load, ...report))).toContain('1 of 1 row failed, which leaves none');
});
