import { DatabaseSync } from 'node:sqlite';
import { describe, expect, test } from '@jest/globals';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { folder, listing, put, read } from '../support/folders.js';
import { CASE, findings, project } from '../support/gating.js';
import { chain, READ, SALES, through, where, WRITE } from '../support/plans.js';

const INPUT = { [`${CASE}/in.csv`]: SALES };
const ltp = (...lines: string[]) =>
  ['PLAN_START', 'S1: @CSV_PARSER (file_path="in.csv") > $t', ...lines, 'PLAN_END'].join('\n');
const CSV = 'S2: @CSV_EXPORTER ($t, output_path="out.csv")';
const STORE = { SQLiteConnector: { db_path: 'shop.db', table_name: 'sales' } };
const query = (sql: string) => ({ QueryEngine: { query: sql } });
const unheld = (report: any) =>
  findings(report).flatMap((line) => /^OUTPUT_NOT_HELD .* for (?:the output )?(.*)\.$/.exec(line)?.[1] ?? []);
const expectedFiles = (root: string) => listing(`${root}/${CASE}/expected`);

test.each<[string, string, string, string?]>([
  ['a file', 'S3: @JSON_EXPORTER ($t, output_path="more.json")', 'more.json'],
  [
    'a sheet',
    'S3: @EXCEL_EXPORTER ($t, output_path="b.xlsx", sheet="A")\nS4: @EXCEL_EXPORTER ($t, output_path="b.xlsx")',
    'b.xlsx/A.csv',
  ],
  ['a SQLite table', 'S3: @SQLITE_CONNECTOR ($t, db_path="shop.db", table_name="t")', 'shop.db/t.csv'],
  [
    'a PostgreSQL table',
    'S3: @POSTGRES_CONNECTOR ($t, connection_string="postgresql://127.0.0.1:9/x", table_name="public.t")',
    'postgres/t.csv',
  ],
  ['a printed table', 'S3: @RESPOND ($t)', 'stdout.csv', 'what the plan prints'],
  ['printed text', 'S3: @RESPOND ($t)\nS4: @RESPOND ("done")', 'stdout.txt', 'what the plan prints'],
  [
    'an endpoint',
    'S3: @SQLITE_CONNECTOR ($t, db_path="s.db", table_name="t") > $db\nS4: @REST_ENDPOINT ($db, route="/v1/sales", port=8080) > $api',
    'endpoints/8080/v1_sales.csv',
  ],
  [
    "one of a loop's files",
    'S3: ?FOREACH ($n IN ["a", "b"]) THEN @WRITE_FILE (file_path="$n/x.txt", content="hi")',
    'b/x.txt',
    "'${n}/x.txt'",
  ],
])('deleting the expected file of %s fails the pipeline', async (_, steps, path, name = `'${path}'`) => {
  const { root, accept, check } = project(ltp(CSV, steps), INPUT);
  expect(findings(await accept())).toEqual([]);
  expect(findings(await check())).toEqual([]);
  put(root, { [`${CASE}/expected/${path}`]: null });
  const report = await check();
  expect([report.ok, unheld(report)]).toEqual([false, [name]]);
});

test('a case that expects an error holds nothing', async () => {
  const plan = through(where('1 / (id - id) > 0'));
  const report = await project(plan, { ...INPUT, [`${CASE}/case.json`]: { error: 'divisor' } }).check();
  expect([report.ok, findings(report)]).toEqual([false, [expect.stringContaining('Every case expects an error')]]);
});

test('an output in a branch that no case takes is not held', async () => {
  const plan = ltp(
    `${CSV} ON_FAIL GOTO S4`,
    'S3: GOTO S5',
    'S4: @WRITE_FILE (file_path="alarm.txt", content="x")',
    'S5: @LOGGER ($t)',
  );
  expect(unheld(await project(plan, INPUT).accept())).toEqual(["'alarm.txt'"]);
});

test('a file that code writes without declaring it must be held too', async () => {
  const plan = { ...through(), glue_code: 'open("side.txt", "w").write("x")' };
  const files = { ...INPUT, [`${CASE}/expected/out.csv`]: SALES, 'plangate.json': { allow: ['code'] } };
  expect(unheld(await project(plan, files).check())).toEqual(["'side.txt'"]);
});

test.each<[string, object, object, string[]]>([
  [
    'a criterion on a table',
    chain(READ, STORE),
    { success_criteria: [{ type: 'file_row_count', path: 'shop.db/sales.csv', expected: 3 }] },
    [],
  ],
  [
    'a request that is answered',
    chain(READ, STORE, { RESTEndpoint: { route: '/s', port: 8080 } }),
    { requests: [{ path: '/s?limit=1', contains: 'north' }] },
    [],
  ],
  [
    'a request that is refused',
    chain(READ, STORE, { RESTEndpoint: { route: '/s', port: 8080 } }),
    { requests: [{ path: '/s?x=1', status: 400 }] },
    ["'shop.db/sales.csv'", "'endpoints/8080/s.csv'"],
  ],
])('what %s holds', async (_, plan, settings, expected) => {
  const report = await project(plan, { ...INPUT, [`${CASE}/case.json`]: settings }).check();
  expect([report.ok, unheld(report)]).toEqual([expected.length === 0, expected]);
});

test.each([
  ['SELECT count(*) AS n FROM sales', []],
  ['SELECT sales AS n FROM other', ["'shop.db/sales.csv'"]],
])('a table is held through a query only if that reads it: %s', async (sql, expected) => {
  const report = await project(chain(READ, STORE, query(sql), WRITE), {
    ...INPUT,
    [`${CASE}/shop.db.sql`]: 'CREATE TABLE other (sales INTEGER); INSERT INTO other VALUES (3);',
    [`${CASE}/expected/out.csv`]: 'n\n3\n',
  }).check();
  expect([report.ok, unheld(report)]).toEqual([expected.length === 0, expected]);
});

describe('recording for a new pipeline', () => {
  const plan = ltp(CSV, 'S3: @JSON_EXPORTER ($t, output_path="more.json")');
  const byHand = SALES.replaceAll('\n', '\r\n');

  test('adds what is missing, and says on every later run that it is not verified', async () => {
    const { root, build, check, change } = project(plan, { ...INPUT, [`${CASE}/expected/out.csv`]: byHand });
    const base = openWorkspace(folder());
    await build({ recordNewSince: base });
    expect(expectedFiles(root)).toEqual(['more.json', 'out.csv', 'plangate-types.json']);
    expect(read(root, `${CASE}/expected/out.csv`)).toBe(byHand);
    expect(await check(base)).toMatchObject({ ok: true, notices: [expect.stringContaining('recorded, not verified')] });
    expect(await check(change(plan))).toMatchObject({ ok: true, notices: [] });
  });

  test('records nothing for a pipeline that the base has, or that fails a case', async () => {
    const old = project(plan, { ...INPUT, [`${CASE}/expected/out.csv`]: SALES });
    await old.build({ recordNewSince: old.change(plan) });
    const wrong = project(plan, { ...INPUT, [`${CASE}/expected/out.csv`]: 'id,region,amount\n' });
    await wrong.build({ recordNewSince: openWorkspace(folder()) });
    expect([old, wrong].map(({ root }) => expectedFiles(root))).toEqual([['out.csv'], ['out.csv']]);
  });
});

test('one more file from a loop fails a case that expects the others, though another case holds the loop', async () => {
  const plan = (limit: number) =>
    ltp(
      `S2: @DATA_FILTER ($t, condition="amount > ${limit}") > $big`,
      'S3: ?FOREACH ($row IN $big) THEN @WRITE_FILE (file_path="${row.id}.txt", content="hi")',
      'S4: @WRITE_FILE (file_path="done.txt", content="done")',
    );
  const files = { ...INPUT, 'plans/p/fixtures/two/in.csv': 'id,region,amount\n9,east,500\n' };
  const { root, accept, check, change } = project(plan(100), files);
  await accept();
  put(root, { [`${CASE}/expected/done.txt`]: null });
  expect(findings(await check())).toEqual([]);
  change(plan(50));
  expect(findings(await check())).toEqual(['2.txt was written, but the case expects no such file.']);
});

test('a case may say that a branch writes nothing', async () => {
  const plan = (limit: number) =>
    ltp(
      `S2: @DATA_FILTER ($t, condition="amount > ${limit}") > $big`,
      'S3: ?IF ($big NOT_EMPTY) THEN @WRITE_FILE (file_path="alarm.txt", content="hi")',
    );
  const absent = (path: string) => ({ [`${CASE}/case.json`]: { success_criteria: [{ type: 'file_absent', path }] } });
  const { root, check, change } = project(plan(200), { ...INPUT, ...absent('alarm.txt') });
  expect(findings(await check()).join()).toContain('alarm.txt');
  put(root, {
    'plans/p/fixtures/loud/in.csv': 'id,region,amount\n9,east,500\n',
    'plans/p/fixtures/loud/expected/alarm.txt': 'hi',
  });
  expect(findings(await check())).toEqual([]);
  change(plan(100));
  expect(findings(await check())).toContain('alarm.txt is there, but the case expects it to be absent.');
  change(plan(200));
  put(root, absent('alram.txt'));
  expect(findings(await check())).toEqual(['No step writes alram.txt, so `file_absent` checks nothing.']);
});

test("a loop's tables are compared with the case's tolerance", async () => {
  const plan = ltp('S2: ?FOREACH ($n IN ["a"]) THEN @CSV_EXPORTER ($t, output_path="${n}.csv")');
  const files = { [`${CASE}/in.csv`]: 'v\n1\n', [`${CASE}/expected/a.csv`]: 'v\n2\n' };
  expect(findings(await project(plan, { ...files, [`${CASE}/case.json`]: { tolerance: 1 } }).check())).toEqual([]);
});

test('accepting turns an expected file into a folder of partitions, and back', async () => {
  const plan = (more: object) => chain(READ, { ParquetExporter: { output_path: 'o.parquet', ...more } });
  const { root, accept, check, change } = project(plan({}), INPUT);
  await accept();
  for (const [more, file] of [
    [{ partition_by: 'region' }, 'o.parquet/region=north/data.parquet'],
    [{}, 'o.parquet'],
  ] as const) {
    change(plan(more));
    await accept();
    expect([expectedFiles(root)[0], findings(await check())]).toEqual([file, []]);
  }
});

test('accepting puts tables in the place of a whole expected database, once one of them differs', async () => {
  const { root, accept, check } = project(chain(READ, STORE), { ...INPUT, [`${CASE}/expected/shop.db`]: '' });
  {
    using database = new DatabaseSync(`${root}/${CASE}/expected/shop.db`);
    database.exec('CREATE TABLE sales (id INTEGER); CREATE TABLE gone (id INTEGER)');
  }
  await accept();
  expect([expectedFiles(root), findings(await check())]).toEqual([['plangate-types.json', 'shop.db/sales.csv'], []]);
});

test('a request to a port that the plan does not serve says so', async () => {
  const plan = chain(READ, STORE, { RESTEndpoint: { route: '/s', port: 8080 } });
  const requests = [{ path: '/s', port: 9090 }, { path: '/s' }];
  expect(findings(await project(plan, { ...INPUT, [`${CASE}/case.json`]: { requests } }).check())).toEqual([
    'GET /s got no reply: the plan serves no endpoint on port 9090.',
  ]);
});
