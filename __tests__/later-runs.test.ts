import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { apiServer } from './support/api-server.js';
import { put } from './support/folders.js';
import { CASE, findings, project } from './support/gating.js';
import { chain, through } from './support/plans.js';

const UPSERT = { table_name: 't', mode: 'upsert', key: 'id' };
const SERVER = { connection_string: 'postgresql://etl@db.example.com/shop' };
const query = (text: string) => ({ QueryEngine: { query: text, incremental: { column: 'n', target: 'n3' } } });
const textAt = (root: string, path: string) => readFileSync(join(root, CASE, path), 'utf8');

test('each run of a case starts from what the one before left, and has expected outputs of its own', async () => {
  const plan = chain({ PostgresReader: SERVER }, query('SELECT id, n, v FROM s'), {
    PostgresConnector: { ...SERVER, ...UPSERT },
  });
  const { root, accept, check } = project(plan, {
    [`${CASE}/postgres.sql`]: "CREATE TABLE s (id int, n int, v text); INSERT INTO s VALUES (1, 1, 'a'), (2, 2, 'a');",
    [`${CASE}/then/2/postgres.sql`]: "UPDATE s SET v = 'b'; INSERT INTO s VALUES (3, 2, 'b');",
    [`${CASE}/then/10/case.json`]: { variables: { since: 'all' } },
  });
  expect((await accept()).ok).toBe(true);
  const rows = (run: string) => textAt(root, `${run}expected/postgres/t.csv`).trim().split('\n').slice(1).sort();
  expect(['', 'then/2/', 'then/10/'].map(rows)).toEqual([
    ['1,1,a', '2,2,a'],
    ['1,1,a', '2,2,b', '3,2,b'],
    ['1,1,b', '2,2,b', '3,2,b'],
  ]);
  put(root, { [`${CASE}/then/2/postgres.sql`]: 'INSERT INTO nowhere VALUES (1);' });
  const { cases } = (await check()).pipelines[0]!;
  expect(cases.map(({ name, failures }) => [name, failures[0]?.message])).toEqual([
    ['one', undefined],
    ['one/then/2', 'postgres.sql of a later run cannot be applied.'],
    ['one/then/10', 'postgres.sql of a later run cannot be applied.'],
  ]);
});

test('a load that changes its target when it is repeated fails the gate', async () => {
  const where = { db_path: 'a.db' };
  const plan = chain({ SQLiteReader: where }, query('SELECT id, n, (SELECT count(*) FROM t) AS v FROM s'), {
    SQLiteConnector: { ...where, ...UPSERT },
  });
  const { accept } = project(plan, {
    [`${CASE}/a.db.sql`]: 'CREATE TABLE s (id int, n int); CREATE TABLE t (id int, n int, v int);',
    [`${CASE}/then/2/a.db.sql`]: 'INSERT INTO s VALUES (1, 1);',
  });
  expect(findings(await accept())).toEqual([expect.stringContaining('the plan changes a.db/t.csv')]);
});

test('an API is recorded for each run, and a repeat needs no recording of its own', async () => {
  const api = await apiServer([
    { id: 1, updated_at: '2025-03-01T08:00:00Z' },
    { id: 2, updated_at: '2025-03-02T10:00:00+02:00' },
  ]);
  const incremental = { column: 'updated_at', target: 'n2', parameter: 'updated_since' };
  const plan = chain(
    {
      APIReader: {
        url: api.url,
        record_path: 'data',
        paging: { by: 'none' },
        columns: { updated_at: 'datetime' },
        incremental,
      },
    },
    { SQLiteConnector: { db_path: 'a.db', ...UPSERT } },
  );
  const { root, build, check } = project(plan, {
    'plangate.json': { allow: ['network'] },
    [`${CASE}/then/2/case.json`]: {},
  });
  expect(findings(await build({ skipCases: false, record: true, accept: true }))).toEqual([]);
  expect(textAt(root, 'recording.json')).not.toContain('updated_since');
  expect(textAt(root, 'then/2/recording.json')).toContain('"updated_since": "2025-03-02T07:59:59Z"');
  expect(existsSync(join(root, CASE, 'then/2/expected/a.db/t.csv'))).toBe(true);
  const asked = api.requests.length;
  expect(findings(await check())).toEqual([]);
  expect(api.requests).toHaveLength(asked);
});

test.each(['then/2/then/3', 'then/second', 'then'])('a later run in %s is refused, not passed over', async (run) => {
  const files = { [`${CASE}/in.csv`]: 'id\n1\n', [`${CASE}/expected/out.csv`]: 'id\n1\n' };
  const { check } = project(through(), { ...files, [`${CASE}/${run}/expected/out.csv`]: 'id\n2\n' });
  expect(findings(await check())).toEqual([expect.stringContaining('CASE_INVALID This looks like a later run')]);
});
