import { chmodSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { plangate, plangateJson } from '../support/cli.js';
import { DATABASES } from '../support/databases.js';
import { folder, listing, put, read } from '../support/folders.js';
import { chain, type Link, READ, WRITE } from '../support/plans.js';
import { runApp } from '../support/running.js';

const query = (sql: string, more = {}) => ({ QueryEngine: { query: sql, ...more } });
const THEIRS =
  "CREATE TABLE t (id integer PRIMARY KEY, v text, note text); INSERT INTO t VALUES (1, 'a', 'x'), (2, 'b', 'y')";

describe.each(Object.entries(DATABASES))('%s', (kind, create) => {
  function setUp(sql?: string) {
    const database = create();
    if (sql) database.sql(sql);
    const run = (csv: string, links: Link[], name?: string) => (
      put(database.root, { 'in.csv': csv }),
      runApp(database.root, chain(...links), { name })
    );
    return { ...database, run, rows: () => database.sql('SELECT * FROM t ORDER BY 1').split('\n') };
  }

  test('a table comes back as it went in', async () => {
    const { root, run, store } = setUp();
    const csv = `zip,"n ""x""; %s",rate,day,none,note\n02134,9007199254740993,0.30000000000000004,2025-03-04,,"'); DROP TABLE t; --\n\\."\n00501,,1e-11,,,\\N\n`;
    const reader = { CSVParser: { file_path: 'in.csv', columns: { day: 'date' } } };
    expect((await run(csv, [reader, store({}), query('SELECT * FROM t;'), WRITE])).stderr).toBe('');
    expect(read(root, 'out.csv')).toBe(csv);
  });

  test("replaces its own table, but not another pipeline's or a person's", async () => {
    const { run, store, rows, sql } = setUp();
    await run('id\n1\n', [READ, store({})]);
    await run('id,v\n2,b\n', [READ, store({})]);
    await run('id,v\n3,c\n', [READ, store({})]);
    expect((await run('id,v\n4,d\n', [READ, store({})], 'other')).stderr).toContain('Set `mode`');
    expect(rows()).toEqual(['3|c']);
    sql(`DROP TABLE t; ${THEIRS}`);
    expect((await run('id,v\n4,d\n', [READ, store({})])).stderr).toContain('Set `mode`');
    expect(rows()).toEqual(['1|a|x', '2|b|y']);
  });

  test('appends, upserts and replaces by column name, and keeps the constraints', async () => {
    const { run, store, rows } = setUp(THEIRS);
    await run('v,id\nc,3\n', [READ, store({ mode: 'append' })]);
    await run('id,v\n2,B\n4,d\n', [READ, store({ mode: 'upsert', key: 'id' })]);
    expect(rows()).toEqual(['1|a|x', '2|B|y', '3|c|', '4|d|']);
    expect((await run('id,v\n7,p\n7,q\n', [READ, store({ mode: 'replace' })])).stderr).toMatch(/unique/i);
    expect(rows()).toHaveLength(4);
    await run('id,v\n7,p\n', [READ, store({ mode: 'replace' })]);
    expect(rows()).toEqual(['7|p|']);
  });

  test.each([
    ['id,v\n2,p\n2,q\n', { mode: 'upsert', key: 'id' }, 'id = 2 is blank or repeated'],
    ['id,v\n3,1.0\n', { mode: 'append' }, "'v' is text in the table 't'"],
    ['id,w\n3,p\n', { mode: 'append' }, "no column 'w'"],
    ['id\n03\n', { mode: 'append' }, "'03', which 't' would store as a number"],
  ])('refuses %j with %j', async (csv, params, words) => {
    const { run, store, rows } = setUp(THEIRS);
    expect((await run(csv, [READ, store(params)])).stderr).toContain(words);
    expect(rows()).toEqual(['1|a|x', '2|b|y']);
  });

  test('refuses a whole number that a float column would change', async () => {
    const { run, store, sql } = setUp('CREATE TABLE t (n double precision)');
    expect((await run('n\n9007199254740993\n', [READ, store({ mode: 'append' })])).stderr).toContain(
      '9007199254740993',
    );
    expect(sql('SELECT count(*) FROM t')).toBe('0');
  });

  test('a later failure takes back the write, which later steps did see', async () => {
    const { run, store, rows, root } = setUp(THEIRS);
    const links = [
      READ,
      store({ mode: 'append' }),
      query('SELECT id FROM t'),
      { DataAssertion: { max_rows: 2 } },
      WRITE,
    ];
    expect((await run('id\n3\n', links)).stderr).toContain('has 3 rows');
    expect([rows().length, listing(root).includes('out.csv')]).toEqual([2, false]);
  });

  test('a query only reads, and binds its parameters', async () => {
    const { run, open, rows, sql } = setUp(THEIRS);
    const bound = query("SELECT ':v' AS a, :v AS b FROM t WHERE id = :id", { parameters: { v: "x'; --", id: 2 } });
    expect((await run('', [open, bound])).stdout).toBe("a,b\n:v,x'; --\n");
    if (kind === 'PostgreSQL') {
      sql("CREATE FUNCTION wipe() RETURNS int LANGUAGE sql AS 'DELETE FROM t; SELECT 1'");
      expect((await run('', [open, query('SELECT wipe() AS n')])).stderr).toContain('read-only');
    }
    expect((await run('', [open, query('SELECT "nope" AS a FROM t')])).stderr).toContain('nope');
    expect(rows()).toHaveLength(2);
  });
});

test('PostgreSQL keeps decimals, booleans and zones, and rounds nothing into an existing column', async () => {
  const { root, sql, store } = DATABASES.PostgreSQL();
  const reader = { CSVParser: { file_path: 'in.csv', columns: { price: 'decimal', at: 'datetime' } } };
  put(root, { 'in.csv': 'price,ok,at\n12345678901234567.891,true,2025-03-04T10:00:00+02:00\n' });
  await runApp(root, chain(reader, store({}), query('SELECT * FROM t'), WRITE));
  expect(read(root, 'out.csv')).toBe('price,ok,at\n12345678901234567.891,true,2025-03-04T08:00:00Z\n');
  sql('CREATE TABLE cents (price numeric(30, 2), ok boolean, at timestamptz)');
  expect((await runApp(root, chain(reader, store({ table_name: 'cents', mode: 'append' })))).stderr).toContain(
    '.891, which a cast to decimal(2) would change',
  );
});

test("the gate runs on a fixture database, and never on the plan's", async () => {
  const { store, sql } = DATABASES.PostgreSQL();
  const root = folder({
    'plans/load/plan.json': chain(READ, store({ mode: 'upsert', key: 'id' })),
    'plans/load/fixtures/one/in.csv': 'id,v\n2,B\n',
    'plans/load/fixtures/one/postgres.sql': THEIRS,
  });
  await plangate(root, ['build', '--accept']);
  expect(read(root, 'plans/load/fixtures/one/expected/postgres/t.csv')).toBe('id,v,note\n1,a,x\n2,B,y\n');
  expect((await plangate(root, ['check'])).exitCode).toBe(0);
  const broken = folder({ initdb: '#!/bin/sh\necho no room >&2; exit 1', postgres: '' });
  for (const place of [broken, `${broken}/initdb`]) chmodSync(place, 0o755);
  const PATH = `${broken}:${process.env.PATH}`;
  const without = await plangateJson(root, ['check'], { PLANGATE_FIXTURE_DATABASE_URL: undefined, PATH });
  expect(without.pipelines[0].cases[0].failures[0].message).toContain('server did not start');
  expect(without.pipelines[0].cases[0].failures[0].message).toContain('PLANGATE_FIXTURE_DATABASE_URL');
  expect(sql("SELECT to_regclass('t')")).toBe('');
});
