import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, describe, expect, test } from '@jest/globals';
import { repository } from '../support/action.js';
import { plangate, plangateJson } from '../support/cli.js';
import { resultOfExample } from '../support/examples.js';
import { folder, put, read } from '../support/folders.js';
import { startMySQL } from '../support/mysql.js';
import { chain, type Link, READ, registry, WRITE } from '../support/plans.js';
import { runApp, runnable, runner, startApp } from '../support/running.js';

const server = await startMySQL();
afterAll(() => server.stop());
const FIXTURES = { PLANGATE_FIXTURE_MYSQL_URL: server.url };
Object.assign(runner.environment.env, FIXTURES);

const query = (sql: string, more: object = {}) => ({ QueryEngine: { query: sql, ...more } });
const reader = (columns: object) => ({ CSVParser: { file_path: 'in.csv', columns } });
const FAIL = { DataAssertion: { condition: 'id < 0' } };

function database(script?: string) {
  const made = server.database();
  if (script) made.sql(script);
  /** What the plan wrote to out.csv, or its error. */
  const run = async (...links: Link[]) => {
    const { exitCode, stderr } = await runApp(made.root, chain(...links));
    return exitCode ? stderr : links.includes(WRITE) ? read(made.root, 'out.csv') : 'stored';
  };
  const load = (csv: string, params: object, ...more: Link[]) => {
    put(made.root, { 'in.csv': csv });
    return run(READ, made.store(params), ...more);
  };
  const columns = () =>
    made.sql(`SELECT concat(table_name, '.', column_name, ' ', column_type, column_comment)
      FROM information_schema.columns WHERE table_schema = database() ORDER BY table_name, ordinal_position`);
  return { ...made, run, load, columns, ask: (sql: string, more?: object) => run(made.open, query(sql, more), WRITE) };
}

test.each(registry.names.filter((name) => name.startsWith('MySQL')))('the example of %s', async (name) => {
  expect(await resultOfExample(name)).toBe(registry.node(name)!.example!.prints);
});

describe('types', () => {
  test('every type of the plan comes back as it was stored', async () => {
    const { root, run, store, sql } = database();
    const csv = `n,x,price,ok,day,at,clock,long,a %s \`b\`
-9223372036854775808,0.30000000000000004,12345678901234567.891,true,0001-01-01,2045-03-04 10:00:00.000001,09:05:00.250,-37:30:00,"😀 \\ ' ""\n\\n :x "
,,,,,,,,
7,1e+300,0.000,false,9999-12-31,1969-01-01 00:00:00,00:00:00,838:00:00,é
`;
    put(root, { 'in.csv': csv });
    const types = { x: 'float', price: 'decimal', at: 'datetime', clock: 'time', long: 'duration' };
    const back = query('SELECT * FROM t', { columns: { clock: 'time', long: 'duration' } });
    expect(await run(reader(types), store({}), back, WRITE)).toBe(await run(reader(types), WRITE));
    expect(sql('SELECT price, ok, at, hex(`a %s ``b```) FROM t WHERE n = 7')).toBe(
      '0.000|0|1969-01-01 00:00:00.000000|C3A9',
    );
  });

  test("MySQL's own types are read with every digit, in the query's order", async () => {
    const { ask } = database(`CREATE TABLE t (id bigint unsigned, f float, b bit(9), flag tinyint(1), small tinyint,
        wide decimal(65, 2), stamp timestamp NULL, plain datetime, j json, y year, raw varbinary(4), e enum('a'));
      INSERT INTO t VALUES (1, 0.1, 1, 0, 1, 1, NULL, NULL, NULL, NULL, NULL, NULL),
        (18446744073709551615, 16777216, 257, 1, -3, 1${'0'.repeat(50)}.25, '2025-01-01 05:00', '2025-01-01 05:00', '["é"]', 2025, X'00FF', 'a')`);
    expect(await ask('SELECT DISTINCT * FROM t ORDER BY id DESC')).toBe(
      `id,f,b,flag,small,wide,stamp,plain,j,y,raw,e
18446744073709551615,16777216.0,257,true,-3,1${'0'.repeat(50)}.25,2025-01-01T00:00:00Z,2025-01-01 05:00:00,"[""é""]",2025,00ff,a
1,0.1,1,false,1,1.00,,,,,,
`,
    );
    expect(await ask('SELECT f FROM t ORDER BY id DESC LIMIT 1;')).toBe('f\n16777216.0\n');
    expect(await ask('SELECT id, plain FROM t WHERE id = 0')).toBe('id,plain\n');
  });

  test('a zero date, a tinyint(1) of 2 and a lossy cast stop a query, and say what to do', async () => {
    const { ask } = database("CREATE TABLE t (day date, flag tinyint(1)); INSERT INTO t VALUES ('0000-00-00', 2)");
    expect(await ask('SELECT day FROM t')).toMatch(/'0000-00-00'.*NULLIF/);
    expect(await ask('SELECT flag FROM t')).toMatch(/'2'.*Add 0/);
    expect(await ask('SELECT NULLIF(day, 0) AS day, flag + 0 AS flag FROM t')).toBe('day,flag\n,2\n');
    expect(await ask("SELECT CAST('12abc' AS SIGNED) AS n")).toContain('Truncated incorrect INTEGER');
  });

  test.each([
    ['decimal(8,2)', '1.25', '1.005'],
    ['decimal(60,2)', `1${'0'.repeat(50)}.25`, '1.005'],
    ['tinyint', '127', '128'],
    ['int', '7', '02134'],
    ['bigint unsigned', '18446744073709551615', '-1'],
    ['float', '0.1', '16777217'],
    ['double(8,2)', '1.25', '1.255'],
    ['year', '2025', '25'],
    ['date', '2025-01-02', '2025-01-02 10:00:00'],
    ['date', '2025-01-02', '0000-00-00'],
    ['datetime', '2025-01-02 10:00:00', '2025-01-02 10:00:00.6'],
    ['timestamp', '2025-01-02 10:00:00', '2045-01-02 10:00:00'],
    ['time', '37:30:00', '09:05:00.5'],
    ['varchar(3)', 'abc', 'abc '],
    ['char(3)', 'ab', 'ab '],
    ['text CHARACTER SET utf8mb3', 'é', '😀'],
    ["enum('a','it''s')", "it's", 'A'],
    ["set('a','b')", 'a,b', 'b,a'],
    ['binary(2)', 'ab', 'a'],
    ['json', '[0.5, 12345678901234567]', '[0.12345678901234567891]'],
  ])('%s takes %s, and refuses %s on a server that is not strict', async (type, kept, changed) => {
    const { root, run, store, sql } = database(`CREATE TABLE t (v ${type})`);
    const load = (cell: string) => {
      put(root, { 'in.csv': `v,other\n"${cell}",1\n` });
      return run(reader({ v: 'str' }), store({ mode: 'replace', columns: ['v'] }));
    };
    expect(await load(kept)).toBe('stored');
    expect(await load(changed)).toMatch(/Error in step .*'v'/);
    expect(sql("SET time_zone = '+00:00'; SELECT v FROM t")).toBe(kept);
  });
});

describe('a query', () => {
  test('has its parameters bound, and only outside its text', async () => {
    const { ask } = database();
    const parameters = { a: "\\' OR 1 -- %s", n: -2 };
    expect(await ask("SELECT :a AS a, 'it\\'s :a;' AS b, 1-:n AS `:n` # :a", { parameters })).toBe(
      "a,b,:n\n\\' OR 1 -- %s,it's :a;,3\n",
    );
  });

  test('cannot write, even through a function', async () => {
    const { ask, load, sql } = database('CREATE TABLE log (n int)');
    sql(
      'DELIMITER $$\nCREATE FUNCTION f() RETURNS int DETERMINISTIC BEGIN INSERT INTO log VALUES (1); RETURN 1; END$$',
    );
    expect(await ask('SELECT f() AS n')).toContain('READ ONLY');
    expect(await load('id\n1\n', {}, query('SELECT f() AS n'), WRITE)).toBe('n\n1\n');
    expect(sql('SELECT count(*) FROM log')).toBe('0');
    expect(() => runnable(chain(database().open, query('SELECT 1 AS n INTO @n')))).toThrow('may only read');
  });

  test('sees a table that the run has yet to publish, as often as it likes', async () => {
    const twice = 'WITH u AS (SELECT id FROM t) SELECT t.id FROM t JOIN u USING (id) ORDER BY t.id DESC';
    expect(await database().load('id\n1\n2\n', {}, query(twice), WRITE)).toBe('id\n2\n1\n');
  });
});

describe('an upsert', () => {
  const UPSERT = { mode: 'upsert', key: 'k' };

  test('needs no index, keeps other columns, and merges no keys that the collation would', async () => {
    const { load, sql } = database(`CREATE TABLE t (k varchar(9) COLLATE utf8mb4_general_ci, v int, note text);
      INSERT INTO t VALUES ('a', 1, 'kept'), ('e', 1, 'kept')`);
    expect(await load('k,v\nA,2\n"a ",3\né,4\na,5\n', UPSERT)).toBe('stored');
    expect(sql('SELECT * FROM t')).toBe('a|5|kept\ne|1|kept\nA|2|NULL\na |3|NULL\né|4|NULL');
  });

  test('stops where a unique index takes two keys for one', async () => {
    const { load, sql } = database("CREATE TABLE t (k varchar(9) PRIMARY KEY, v int); INSERT INTO t VALUES ('a', 1)");
    expect(await load('k,v\nA,2\n', UPSERT)).toContain("Duplicate entry 'A'");
    expect(sql('SELECT * FROM t')).toBe('a|1');
  });

  test('by several runs at once, of which any may create the table, doubles no row', async () => {
    const { root, store, sql } = database();
    put(root, { 'in.csv': `k,v\n${Array.from({ length: 20_000 }, (_, n) => `key ${n},${n}\n`).join('')}` });
    const runs = await Promise.all([1, 2, 3].map(() => startApp(root, chain(READ, store(UPSERT)))));
    expect(await Promise.all(runs.map(async (one) => (await one.process).exitCode))).toEqual([0, 0, 0]);
    expect(sql('SELECT count(*), count(DISTINCT k) FROM t; SHOW TABLES')).toBe('20000|20000\nt');
  });
});

test('an incremental load starts from the largest value in its target, and may add a column', async () => {
  const from = database(
    "CREATE TABLE s (id int, at datetime); INSERT INTO s VALUES (1, '2025-01-01'), (2, '2025-01-02')",
  );
  const to = database();
  const plan = chain(
    from.open,
    query('SELECT * FROM s', { incremental: { column: 'at', target: 'n3' } }),
    to.store({ mode: 'upsert', key: 'id', new_columns: 'add' }),
  );
  expect(await runApp(to.root, plan)).toMatchObject({ exitCode: 0 });
  from.sql("ALTER TABLE s ADD v int DEFAULT 7; INSERT INTO s VALUES (3, '2025-01-03', 8)");
  expect(await runApp(to.root, plan, { env: { PLANGATE_REPORT: 'report.json' } })).toMatchObject({ exitCode: 0 });
  expect(to.sql('SELECT id, v FROM t')).toBe('1|NULL\n2|7\n3|8');
  expect(read(to.root, 'report.json')).toMatch(/"inserted": ?1,\s*"updated": ?1/);
});

describe('all or nothing', () => {
  const THEN_FAIL = [query('SELECT * FROM t'), FAIL, WRITE];

  test('a failed run leaves no new table, and the old rows and columns of others', async () => {
    const { load, sql, columns } = database();
    expect(await load('id\n1\n', {}, ...THEN_FAIL)).toContain('does not hold');
    expect(sql('SHOW TABLES')).toBe('');
    await load('id,later\n1,\n', {});
    const before = columns();
    for (const change of ['DO 0', 'CREATE INDEX by_id ON t (id)']) {
      sql(change);
      expect(await load('id,later,more\n2,5,x\n', {}, ...THEN_FAIL)).toContain('does not hold');
      expect([columns(), sql('SELECT * FROM t')]).toEqual([before, '1|NULL']);
    }
    expect(await load('id,later,more\n2,5,x\n', {})).toBe('stored');
    expect([columns(), sql('SELECT * FROM t')]).toEqual(['t.id bigint\nt.later bigint\nt.more longtext', '2|5|x']);
    expect(await load('id,later,more\nx,5,x\n', {})).toContain("Change the column's type");
  });

  test('a table of its own follows the rows, and that of another is not replaced unasked', async () => {
    const { load, columns } = database('CREATE TABLE theirs (id int)');
    await load('id,a\n1,2\n', {});
    expect(await load('b,id\n1.5,x\n', {})).toBe('stored');
    expect(columns()).toBe('t.b double\nt.id longtext\ntheirs.id int');
    expect(await load('id\n1\n', { table_name: 'theirs' })).toContain('did not create it');
  });

  test("a new column does not commit an earlier step's rows, nor lose them", async () => {
    const { load, store, sql } = database('CREATE TABLE t (id int, v int); CREATE TABLE u (id int)');
    const both = [query('SELECT * FROM t'), store({ table_name: 'u', mode: 'replace' })];
    expect(await load('id,v\n1,2\n', { mode: 'append' }, ...both, ...THEN_FAIL)).toContain('does not hold');
    expect(sql('SELECT * FROM t')).toBe('');
    expect(await load('id,v\n1,2\n', { mode: 'append' }, ...both)).toBe('stored');
    expect(sql('SELECT * FROM t; SELECT * FROM u')).toBe('1|2\n1|2');
  });

  test('a killed run leaves the old rows, and the next one clears up after it', async () => {
    const { root, load, store, sql, columns } = database('CREATE TABLE t (id int); INSERT INTO t VALUES (1)');
    put(root, { 'in.csv': 'id,more\n2,x\n' });
    const steps = [store({ mode: 'replace' }), query('SELECT * FROM t'), store({ table_name: 'u' })];
    const { process } = await startApp(root, chain(READ, ...steps, query('SELECT sleep(3) AS n FROM u'), WRITE));
    while (!sql("SELECT 1 FROM information_schema.processlist WHERE state = 'User sleep'")) await sleep(50);
    process.kill('SIGKILL');
    await process;
    expect(sql("SELECT id FROM t; SHOW TABLES LIKE 'u'")).toBe('1');
    expect(await load('id\n3\n', { mode: 'append' }, ...steps.slice(1))).toBe('stored');
    expect([columns(), sql('SELECT * FROM u')]).toEqual(['t.id int\nu.id bigint', '1\n3']);
  });

  test('a table that cannot roll back, or that others refer to, is not replaced', async () => {
    const { load } = database(`CREATE TABLE old (id int) ENGINE MyISAM; CREATE TABLE t (id int PRIMARY KEY);
      CREATE TABLE child (id int, FOREIGN KEY (id) REFERENCES t (id) ON DELETE CASCADE)`);
    expect(await load('id\n1\n', { table_name: 'old', mode: 'append' })).toContain('is MyISAM');
    expect(await load('id\n1\n', { mode: 'replace' })).toContain('a foreign key refers to');
  });
});

test('a password is decoded from the URL, and reaches no message', async () => {
  const { root, url, sql } = database();
  sql("CREATE USER loader IDENTIFIED BY 'p@ss/é'; GRANT SELECT ON *.* TO loader");
  const plan = {
    ...chain({ MySQLReader: { connection_string: '${url}' } }, query('SELECT 1 AS n')),
    variables: { url: { type: 'str', secret: true, env: 'SHOP_URL' } },
  };
  const as = (password: string, options = '') =>
    runApp(root, plan, { env: { SHOP_URL: url.replace('root@', `loader:${password}@`) + options } });
  expect((await as('p%40ss%2F%C3%A9', '?ssl-mode=required')).stdout).toBe('n\n1\n');
  for (const [run, message] of [
    [await as('hunter2'), 'Access denied'],
    [await as('hunter2/x'), 'not a MySQL URL'],
    [await as('hunter2', '?sslmode=require'), 'takes only'],
    [await as('hunter2', '?ssl-mode=verify_identity'), 'CERTIFICATE_VERIFY_FAILED'],
  ] as const) {
    expect(run.stderr).toContain(message);
    expect(run.stderr).not.toContain('hunter2');
  }
});

describe('in the gate', () => {
  test("a case has its own database, from what mysqldump wrote, and the plan's is never touched", async () => {
    const { store, sql, dump } = database(`CREATE TABLE t (id int PRIMARY KEY, v text, day date);
      INSERT INTO t VALUES (1, 'it''s; é', '0000-00-00'), (2, 'b', NULL); CREATE VIEW w AS SELECT id FROM t;
      CREATE TRIGGER up BEFORE UPDATE ON t FOR EACH ROW SET NEW.v = upper(NEW.v)`);
    const root = folder({
      'plans/load/plan.json': chain(READ, store({ mode: 'upsert', key: 'id' })),
      'plans/load/fixtures/one/in.csv': 'id,v\n2,c\n',
      'plans/load/fixtures/one/mysql.sql': dump(),
    });
    expect(await plangate(root, ['build', '--accept'], FIXTURES)).toMatchObject({ exitCode: 0 });
    expect(read(root, 'plans/load/fixtures/one/expected/mysql/t.csv')).toBe("id,v,day\n1,it's; é,0000-00-00\n2,C,\n");
    expect((await plangate(root, ['check'], FIXTURES)).exitCode).toBe(0);
    const PATH = process.env
      .PATH!.split(':')
      .filter((one) => !existsSync(`${one}/mysqld`))
      .join(':');
    const without = await plangateJson(root, ['check'], { PLANGATE_FIXTURE_MYSQL_URL: undefined, PATH });
    expect(without.pipelines[0].cases[0].failures[0].message).toContain('`mysqld` on the PATH');
    expect(without.pipelines[0].cases[0].failures[0].message).toMatch(/PLANGATE_FIXTURE_MYSQL_URL.*fixture-mysql-url/);
    expect(sql("SELECT v FROM t WHERE id = 2; SHOW DATABASES LIKE 'plangate%'")).toBe('b');
  });

  test("an own node that names the server gets the case's database, though it may not reach the network", async () => {
    const root = folder({
      'plangate.json': { allow: ['code'] },
      'registry/Shop.yaml':
        'summary: Opens the shop.\noutput: DBHandle\neffect: read\nparameters:\n  url: { role: connection, server: mysql }\n',
      'templates/shop.py': `from support.database import Database
from support.mysql import open_mysql


def shop(*, url: str) -> Database:
    return Database(open_mysql(url))
`,
      'plans/p/plan.json': {
        ...chain({ Shop: { url: '${url}' } }, query('SELECT id FROM t'), WRITE),
        variables: { url: { type: 'str', secret: true } },
      },
      'plans/p/fixtures/one/mysql.sql': 'CREATE TABLE t (id int); INSERT INTO t VALUES (7)',
    });
    expect(await plangate(root, ['build', '--accept'], FIXTURES)).toMatchObject({ exitCode: 0 });
    expect(read(root, 'plans/p/fixtures/one/expected/out.csv')).toBe('id\n7\n');
  });

  test('sample makes a masked case of the tables that a query reads', async () => {
    const { url, root: from } =
      database(`CREATE TABLE orders (id int PRIMARY KEY, full_name varchar(40) DEFAULT 'Secret',
        land enum('DE', 'IS', 'Secret'), amount decimal(8,2), photo blob, open bit(1), j json, f float);
      INSERT INTO orders WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 900)
      SELECT i, 'Real O''Person', IF(i = 822, 'IS', 'DE'), i, X'00FF', 1, '[1]', 0.1 FROM n`);
    const rare = query("SELECT id, full_name, amount FROM `orders` WHERE land = 'is'");
    const root = folder({
      'plans/p/plan.json': {
        ...chain(
          { MySQLReader: { connection_string: '${url}' } },
          rare,
          { DataFilter: { condition: 'amount > 800' } },
          WRITE,
        ),
        variables: { url: { type: 'str', secret: true, env: 'SHOP_URL' } },
      },
    });
    const args = ['sample', 'p', '--from', from, '--case', 'real', '--rows', '6'];
    expect(await plangate(root, args, { SHOP_URL: url })).toMatchObject({ exitCode: 0 });
    expect(read(root, 'plans/p/fixtures/real/mysql.sql')).not.toMatch(/Secret|Real/);
    expect(await plangate(root, ['build', '--accept'], FIXTURES)).toMatchObject({ exitCode: 0 });
    expect(read(root, 'plans/p/fixtures/real/expected/out.csv')).toMatch(/^id,full_name,amount\n822,.*,822.00\n$/);
  });
});

test('the Action runs a case on the server that `fixture-mysql-url` names', async () => {
  const store = { connection_string: 'mysql://app@127.0.0.1:9/shop', table_name: 't' };
  const { push, run, github } = await repository({
    'plans/load/plan.json': chain(READ, { MySQLConnector: store }),
    'plans/load/fixtures/one/in.csv': 'id,v\n1,a\n',
    'plans/load/fixtures/one/expected/mysql/t.csv': 'id,v\n1,a\n',
  });
  await push({
    'plans/load/fixtures/two/in.csv': 'id,v\n2,b\n',
    'plans/load/fixtures/two/expected/mysql/t.csv': 'id,v\n2,c\n',
  });
  const { exitCode, log } = await run({
    inputs: { 'fixture-mysql-url': server.url },
    env: { PLANGATE_FIXTURE_MYSQL_URL: '' },
  });
  expect([exitCode, log]).toEqual([1, expect.stringMatching(/1 of 2 cases[^]*expected 'c', got 'b'/)]);
  expect(JSON.stringify(github.comments)).not.toContain(server.url);
});
