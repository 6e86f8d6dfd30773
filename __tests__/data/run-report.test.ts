import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { DATABASES } from '../support/databases.js';
import { folder, put, read } from '../support/folders.js';
import { chain, type Link, READ, WRITE } from '../support/plans.js';
import { runApp, runFreshApp, runPlan, startApp } from '../support/running.js';

const env = { PLANGATE_REPORT: 'report.json' };
const numbers = (rows: number, from = 0) => `id\n${Array.from({ length: rows }, (_, n) => `${n + from}\n`).join('')}`;
const CHECKED: Link = { CSVParser: { file_path: 'in.csv', columns: { id: 'decimal(2)' } } };

async function reported(root: string, plan: object, options: { args?: string[]; env?: object } = {}) {
  const run = await runApp(root, plan, { ...options, env: { ...env, ...options.env } });
  return { ...run, json: JSON.parse(read(root, 'report.json')) };
}

test('a run says what it read and wrote, in lines and in JSON', async () => {
  const root = folder({ 'in.csv': numbers(1200) });
  const { report, json } = await reported(root, chain(READ, { DataFilter: { condition: 'id < 1' } }, WRITE));
  expect(report).toMatch(/^Read in.csv: 1,200 rows.\nWrote out.csv: 1 row.\ntest finished in [\d.]+ s.\n$/);
  expect(json).toEqual({
    ok: true,
    pipeline: 'test',
    seconds: expect.any(Number),
    written: 'all',
    steps: [
      { step: 'n1', action: 'read', place: 'in.csv', rows: 1200 },
      { step: 'n3', action: 'wrote', place: 'out.csv', rows: 1 },
    ],
    error: null,
  });
});

test('an upsert tells new rows from changed ones', async () => {
  const root = folder({ 'in.csv': 'id,v\n1,a\n2,b\n' });
  const plan = chain(READ, { SQLiteConnector: { db_path: 'a.db', table_name: 't', mode: 'upsert', key: 'id' } });
  expect((await reported(root, plan)).report).toContain('Wrote the table t: 2 rows, 2 inserted, 0 updated.');
  put(root, { 'in.csv': 'id,v\n2,c\n3,d\n4,e\n' });
  expect((await reported(root, plan)).report).toContain('Wrote the table t: 3 rows, 2 inserted, 1 updated.');
});

test('PostgreSQL leaves a row alone that an upsert would not change, and sees any change that it would make', async () => {
  const { root, sql, store } = DATABASES.PostgreSQL();
  sql(
    `CREATE TABLE t (id int, n numeric, j json); INSERT INTO t VALUES (1, 1.0, '{}'), (2, 1.0, '{}'), (3, NULL, NULL), (4, NULL, NULL)`,
  );
  put(root, { 'in.csv': 'id,n,j\n1,1.0,{}\n2,1.00,{}\n3,,\n4,,[]\n5,,\n' });
  const source = { CSVParser: { file_path: 'in.csv', columns: { n: 'str' } } };
  const { report } = await runApp(root, chain(source, store({ mode: 'upsert', key: 'id' })));
  expect(report).toContain('Wrote the table t: 5 rows, 1 inserted, 2 updated.');
  expect(sql('SELECT * FROM t ORDER BY id')).toBe('1|1.0|{}\n2|1.00|{}\n3||\n4||[]\n5||');
});

test('a repeated key is found among more keys than are held at once', async () => {
  const { root, store } = DATABASES.PostgreSQL();
  put(root, { 'in.csv': `${numbers(1_000_001)}77\n` });
  const { stderr } = await runApp(root, chain(READ, store({ mode: 'upsert', key: 'id' })));
  expect(stderr).toContain('the key id = 77 is blank or repeated');
});

test('a table that is read twice is counted once, and one that is read in part is never counted short', async () => {
  const root = folder({ 'in.csv': numbers(300_000) });
  const twice = chain(CHECKED, WRITE, { JSONExporter: { output_path: 'out.jsonl' } });
  twice.edges[1] = ['n1', 'n3'];
  expect((await reported(root, twice)).json.steps.map(({ rows }: any) => rows)).toEqual([300_000, 300_000, 300_000]);
  const [source, target] = (await reported(root, chain(CHECKED, { TopN: { count: 3 } }, WRITE))).json.steps;
  expect([source.rows ?? 300_000, target.rows]).toEqual([300_000, 3]);
});

test('Parquet is counted from its footer, and a filter still skips the parts that it does not need', async () => {
  const root = folder({ 'in.csv': numbers(600_000) });
  await runApp(root, chain(READ, { ParquetExporter: { output_path: 'in.parquet' } }));
  const plan = chain({ ParquetParser: { file_path: 'in.parquet' } }, { DataFilter: { condition: 'id < 5' } }, WRITE);
  const { report, stderr } = await runFreshApp(root, plan, { env: { POLARS_VERBOSE: '1' } });
  expect(report).toContain('Read in.parquet: 600,000 rows.\nWrote out.csv: 5 rows.');
  expect(stderr).toMatch(/reading 1 \/ [2-9] row groups/);
});

const SECRET = { variables: { key: { type: 'str', secret: true, env: 'KEY' } } };
const failing = { ...chain({ CSVParser: { file_path: 'in-${key}.csv' } }, WRITE), ...SECRET };

test.each([
  [{ env: { KEY: 'hunter2' } }, 1, 'n1', "there is no file 'in-***.csv'."],
  [{}, 1, null, "the variable 'key' has no value. Set KEY."],
  [{ args: ['--key=hunter2'] }, 2, null, 'the arguments are wrong.'],
])('a failure is reported, with no secret: %j', async (options, code, step, message) => {
  const { exitCode, report, json } = await reported(folder({ 'report.json': '{"ok": true}' }), failing, options);
  expect([exitCode, report]).toEqual([code, expect.stringContaining('Nothing was written.')]);
  expect(json).toMatchObject({ ok: false, written: 'nothing', steps: [], error: { step, message } });
});

test('what a failed run had staged is not said to be written', async () => {
  const plan = chain(READ, WRITE, { DataAssertion: { min_rows: 5 } });
  plan.edges[1] = ['n1', 'n3'];
  const { json } = await reported(folder({ 'in.csv': numbers(2) }), plan);
  expect(json).toMatchObject({ ok: false, steps: [{ action: 'read', rows: 2 }], error: { step: 'n3' } });
});

test('a report that cannot be written stops the run before its work', async () => {
  const root = folder({ 'in.csv': numbers(2) });
  const run = await runApp(root, chain(READ, WRITE), { env: { PLANGATE_REPORT: 'no/report.json' } });
  expect([run.exitCode, existsSync(join(root, 'out.csv'))]).toEqual([1, false]);
  expect(run.stderr).toContain('cannot be written');
});

test('while a run lasts its report is not ok, and SIGTERM is reported', async () => {
  const root = folder({ 'in.csv': numbers(2), 'report.json': '{"ok": true}' });
  const waiting = { ...chain(READ, WRITE), glue_code: 'import time\nopen("waiting", "w").close()\ntime.sleep(60)' };
  const { process: running } = await startApp(root, waiting, { env });
  while (!existsSync(join(root, 'waiting'))) await pause(20);
  expect(JSON.parse(read(root, 'report.json'))).toMatchObject({ ok: false });
  running.kill('SIGTERM');
  expect((await running).exitCode).toBe(130);
  expect(JSON.parse(read(root, 'report.json'))).toMatchObject({
    written: 'nothing',
    error: { message: 'the run was stopped by a signal.' },
  });
});

test('a case has no report', async () => {
  expect(await runPlan(chain(READ, WRITE), { 'in.csv': numbers(2) })).toMatchObject({ exitCode: 0, stderr: '' });
});
