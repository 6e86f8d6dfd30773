import { expect, test } from '@jest/globals';
import { POSTGRES } from '../../src/connectors/descriptors/postgres.js';
import { FixtureServers } from '../../src/run/fixture-servers.js';
import { DATABASES, PGPASSWORD, psql } from '../support/databases.js';
import { chain, type Link, WRITE } from '../support/plans.js';
import { runSparkApp } from '../support/spark-app.js';
import { expectSameOnBoth, onSpark } from '../support/spark.js';

const SERVER = { connection_string: 'postgresql://etl@db.example.com/shop' };
const OPEN = { PostgresReader: SERVER };
const query = (text: string, more: object = {}) => ({ QueryEngine: { query: text, ...more } });
const store = (params: object = {}) => ({ PostgresConnector: { ...SERVER, table_name: 't', ...params } });
const onBoth = (script: string, ...links: Link[]) =>
  expectSameOnBoth(chain(OPEN, ...links), { 'postgres.sql': script });
const inProduction = (root: string, plan: object, args: string[] = []) =>
  runSparkApp(root, plan, { args, env: { PGPASSWORD, TZ: 'Asia/Tokyo' } });

test('a query keeps its order and its types, and a new table gets them', async () => {
  const script = `
    CREATE TABLE s (id int, r real, n numeric, wide numeric, b bool, d date, at timestamp, z timestamptz, c char(3),
      "odd ?" text, j jsonb, span interval);
    INSERT INTO s VALUES
      (1, 0.1, 1.50, 1e40, true, '0001-01-01', '2025-01-02 03:04:05.123456', '2025-01-02 03:04:05+02', 'a', '', '{"a": 1}', '1 day'),
      (3, 'NaN', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
      (2, '-Infinity', -2.125, 1, false, '2025-03-04', '1500-01-02', '2025-07-02', 'abc', E'it''s\\n"?\\\\', '[]', '2 hours');`;
  const asked = query("SELECT *, j ? 'a' AS has FROM s WHERE id < :most ORDER BY id DESC", { parameters: { most: 9 } });
  const { stderr, outputs } = await onBoth(script, asked, store());
  expect(stderr).toBe('');
  expect(outputs.get('postgres/t.csv')!.table!.rows.map((row) => row.slice(0, 3).join())).toEqual([
    '3,,',
    '2,-inf,-2.125',
    '1,0.1,1.500',
  ]);
});

test.each([
  ['SELECT 1 / (id - 2) AS a FROM s', 'division by zero'],
  ['SELECT sneak() AS a FROM s', 'read-only'],
  ["SELECT 'infinity'::date AS a FROM s", "'infinity'"],
])('%s stops the run', async (text, words) => {
  const script = `CREATE TABLE s AS SELECT generate_series(1, 3) AS id;
    CREATE FUNCTION sneak() RETURNS int LANGUAGE sql AS 'INSERT INTO s VALUES (4) RETURNING id';`;
  expect((await onBoth(script, query(text), WRITE)).stderr).toContain(words);
});

const STORED = `CREATE TABLE s (id int, v text); INSERT INTO s VALUES (3, 'c'), (1, 'x');
  CREATE TABLE t (id int PRIMARY KEY, v varchar(2), kept text); INSERT INTO t VALUES (1, 'a', 'k'), (2, 'b', 'l');`;

test.each([
  [{ mode: 'upsert', key: 'id' }, 'id, v', 'id,v,kept\n1,x,k\n2,b,l\n3,c,\n'],
  [{ mode: 'append' }, 'id + 4 AS id, v', 'id,v,kept\n1,a,k\n2,b,l\n5,x,\n7,c,\n'],
  [{ mode: 'replace' }, 'id, v', 'id,v,kept\n1,x,\n3,c,\n'],
])('a later query sees %j', async (params, columns, rows) => {
  const run = await onBoth(
    STORED,
    query(`SELECT ${columns} FROM s`),
    store(params),
    query('SELECT * FROM public.t ORDER BY id'),
    WRITE,
  );
  expect(run.stderr).toBe('');
  expect(['id,v,kept', ...run.outputs.get('out.csv')!.table!.rows, ''].join('\n')).toBe(rows);
});

test('a later query that would miss what a default adds is refused', async () => {
  const plan = chain(
    OPEN,
    query('SELECT id + 4 AS id FROM s'),
    store({ mode: 'append' }),
    query('SELECT * FROM t'),
    WRITE,
  );
  const { stderr } = await onSpark(plan, { 'postgres.sql': `${STORED} ALTER TABLE t ALTER kept SET DEFAULT 'new';` });
  expect(stderr).toContain('cannot see what the run has just written');
});

test.each([
  ['real', '16777217', 'would change'],
  ['int', "'02134'", 'would store as a number'],
  ['money', '1.005', 'would change'],
  ['timestamp(0)', "'2025-01-02 03:04:05.5'::timestamp", 'would change'],
])('a column of %s refuses %s', async (type, value, words) => {
  const run = await onBoth(`CREATE TABLE t (a ${type});`, query(`SELECT ${value} AS a`), store({ mode: 'append' }));
  expect(run.stderr).toContain(words);
});

test('an upsert names a repeated key', async () => {
  const run = await onBoth(STORED, query('SELECT 1 AS id, v FROM s'), store({ mode: 'upsert', key: 'id' }));
  expect(run.stderr).toContain('the key id = 1 is blank or repeated');
});

test('a task that commits twice stores its rows once, and no staging table is left, not even a killed run’s', async () => {
  const { root, sql, open, store } = DATABASES.PostgreSQL();
  // Every staging table gets each row again, as from a second attempt.
  sql(`CREATE TABLE plangate_staging_0123456789abcdef (); CREATE TABLE repeats (place bigint);
    CREATE FUNCTION again() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      EXECUTE format('INSERT INTO %I VALUES ($1, $2, $3)', TG_TABLE_NAME) USING NEW.attempt + 1, NEW.place, NEW.c0;
      INSERT INTO repeats VALUES (NEW.place); RETURN NULL; END $$;
    CREATE FUNCTION watch() RETURNS event_trigger LANGUAGE plpgsql AS $$ DECLARE name text; BEGIN
      FOR name IN SELECT object_identity FROM pg_event_trigger_ddl_commands() WHERE object_identity ~ 'staging' LOOP
        EXECUTE format('CREATE TRIGGER again AFTER INSERT ON %s FOR EACH ROW WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION again()', name);
      END LOOP; END $$;
    DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET default_transaction_isolation = serializable', current_database()); END $$;
    CREATE EVENT TRIGGER watch ON ddl_command_end WHEN TAG IN ('CREATE TABLE') EXECUTE FUNCTION watch()`);
  const run = await inProduction(
    root,
    chain(open, query("SELECT * FROM (VALUES ('b'), ('a'), ('b')) AS s(v)"), store({})),
  );
  expect(run).toMatchObject({ stderr: '', exitCode: 0 });
  expect(sql('SELECT count(*) FROM repeats')).toBe('3');
  expect(sql('SELECT v FROM t')).toBe('b\na\nb');
  expect(sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1")).toBe('repeats\nt');
});

test('a later failure takes the write back, and a refused password is not repeated', async () => {
  const { root, sql, open, store } = DATABASES.PostgreSQL();
  sql(STORED);
  const plan = chain(
    open,
    query('SELECT * FROM s'),
    store({ mode: 'replace' }),
    query('SELECT 1 / (id - 3) AS a FROM t'),
    WRITE,
  );
  expect((await inProduction(root, plan)).stderr).toContain('division by zero');
  expect(sql("SELECT v FROM t UNION ALL SELECT tablename FROM pg_tables WHERE tablename ~ 'staging'")).toBe('a\nb');
  const refused = await runSparkApp(root, plan, { env: { PGPASSWORD: 'not-the-password' } });
  expect(refused.stderr).toContain('could not connect');
  expect(refused.stderr).not.toContain('not-the-password');
});

test('an incremental load starts at the watermark, and reads whole groups', async () => {
  const { root, sql, open, store } = DATABASES.PostgreSQL();
  sql(`CREATE TABLE sales (shop text, sold int, at timestamptz);
    INSERT INTO sales VALUES ('a', 1, '2025-01-01Z'), ('b', 2, '2025-01-02 06:00Z'), ('c', 4, '2025-01-02 08:00Z')`);
  const plan = chain(
    open,
    query('SELECT * FROM sales', {
      columns: { sold: 'int', at: 'datetime' },
      incremental: { column: 'at', target: 'n4' },
    }),
    { Aggregator: { group_by: 'shop', aggregates: { total: 'sum(sold)', latest: 'max(at)' } } },
    store({ mode: 'upsert', key: 'shop' }),
  );
  expect(await inProduction(root, plan)).toMatchObject({ stderr: '', exitCode: 0 });
  sql(`INSERT INTO sales VALUES ('a', 10, '2025-01-02 08:00Z'); UPDATE sales SET sold = 99 WHERE shop = 'b'`);
  expect((await inProduction(root, plan)).report).toContain('from 2025-01-02 08:00:00');
  expect(sql('SELECT shop, total FROM t ORDER BY shop')).toBe('a|11\nb|2\nc|4');
});

test('the throwaway server has a port only for Spark, and that asks for its password', async () => {
  const servers = new FixtureServers({ PATH: process.env.POSTGRES_PROGRAMS });
  try {
    const { postgres } = (await servers.urls([POSTGRES], { needsPort: true })) as Record<string, string>;
    const byPort = postgres!.replace(/host=[^&]*/, 'host=127.0.0.1');
    expect(psql(byPort, 'SHOW listen_addresses')).toBe('127.0.0.1');
    expect(() => psql(`${byPort}x`, 'SELECT 1')).toThrow('password authentication failed');
  } finally {
    await servers.close();
  }
});
