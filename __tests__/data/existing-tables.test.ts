import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { DATABASES } from '../support/databases.js';
import { listing, put } from '../support/folders.js';
import { chain, type Link, READ } from '../support/plans.js';
import { runApp, runPlan, startApp } from '../support/running.js';

const query = (sql: string) => ({ QueryEngine: { query: sql } });
const reading = (columns: object) => ({ CSVParser: { file_path: 'in.csv', columns } });
const [APPEND, REPLACE, UPSERT] = [{ mode: 'append' }, { mode: 'replace' }, { mode: 'upsert', key: 'id' }];

function setUp(kind: keyof typeof DATABASES, sql?: string) {
  const database = DATABASES[kind]();
  if (sql) database.sql(sql);
  const run = (csv: string, ...links: Link[]) => (
    put(database.root, { 'in.csv': csv }),
    runApp(database.root, chain(...links))
  );
  /** Gives what the run had to say, which is nothing when it succeeds. */
  const load = async (csv: string, params = {}, reader: Link = READ) =>
    (await run(csv, reader, database.store(params))).stderr;
  return { ...database, run, load, rows: () => database.sql('SELECT * FROM t ORDER BY 1').split('\n') };
}

const urlOf = ({ open }: ReturnType<typeof setUp>) => Object.values(open)[0].connection_string as string;

describe.each(['SQLite', 'PostgreSQL'] as const)('%s', (kind) => {
  test('its own table keeps an index while columns and types drift', async () => {
    const { load, sql, rows } = setUp(kind);
    await load('id,amount,late\n1,5,\n');
    sql('CREATE UNIQUE INDEX one ON t (id)');
    expect(await load('id,amount,late,more\n1,1.5,9,a\n2,2.5,100,b\n')).toBe('');
    expect(sql('SELECT max(late), sum(amount) * 10 = 40 FROM t')).toMatch(/^100\|[t1]$/);
    expect(await load('id,amount,late,more\n')).toBe('');
    expect(await load('id,amount,late\n1,3,4\n')).toBe('');
    expect(sql('SELECT amount / 2 FROM t')).toBe('1.5');
    expect(await load('id,other\n7,a\n7,b\n')).toMatch(/unique/i);
    expect(rows()).toHaveLength(1);
  });

  test('its own table with nothing attached takes the shape of the rows', async () => {
    const { load, rows } = setUp(kind);
    await load('id,gone,v\n1,x,1.5\n');
    expect(await load('first,id,v\na,2,b\n')).toBe('');
    expect(rows()).toEqual(['a|2|b']);
  });

  test("a replace adds a column to a person's table, unless another is missing", async () => {
    const { load, rows } = setUp(kind, 'CREATE TABLE t (id integer PRIMARY KEY, v text)');
    expect(await load('id,v,w\n1,a,b\n', REPLACE)).toBe('');
    expect(await load('id,v,w\n2,a,b\n2,c,d\n', REPLACE)).toMatch(/unique/i);
    expect(await load('id,v,x\n3,a,b\n', REPLACE)).toContain("no column 'x'");
    expect(rows()).toEqual(['1|a|b']);
  });

  test('a column that starts blank takes the type of its first values', async () => {
    const { load, sql } = setUp(kind);
    await load('id,n,x\n1,,\n', APPEND);
    expect(await load('id,n,x\n2,9,\n3,100,\n', APPEND)).toBe('');
    expect(await load('id,x\n2,9.5\n3,100.5\n', UPSERT)).toBe('');
    expect(sql('SELECT max(n), max(x), count(*) FROM t')).toBe('100|100.5|3');
  });
});

describe('SQLite', () => {
  const FAMILY = `CREATE TABLE t (id integer PRIMARY KEY, v text); INSERT INTO t VALUES (1, 'a'), (2, 'b');
    CREATE TABLE child (t_id integer REFERENCES t ON DELETE CASCADE); INSERT INTO child VALUES (2), (99), (NULL)`;

  test('breaks no foreign key, and does not mind one that was broken', async () => {
    const { load, rows, sql } = setUp('SQLite', FAMILY);
    expect(await load('id,v\n1,c\n', REPLACE)).toContain("t_id = 2, whose foreign key would match no row of 't'");
    expect(await load('v\nb\na\n', REPLACE)).toContain("the column 'id' of 't', which the new rows lack");
    expect(await load('t_id\n5\n', { ...APPEND, table_name: 'child' })).toContain('t_id = 5');
    expect(rows()).toEqual(['1|a', '2|b']);
    expect(await load('id,v\n2,c\n', REPLACE)).toBe('');
    expect([rows(), sql('SELECT count(*) FROM child')]).toEqual([['2|c'], '3']);
  });

  test('rounds neither text into a number nor a decimal into text', async () => {
    const { load, rows } = setUp('SQLite', 'CREATE TABLE t (n real, words text)');
    for (const text of ['0.12345678901234567891', '9007199254740993'])
      expect(await load(`n\n${text}\n`, APPEND, reading({ n: 'str' }))).toContain('would round');
    expect(await load('n,words\n1.50,1234567890123456.50\n', APPEND, reading({ n: 'str', words: 'decimal' }))).toBe('');
    expect(rows()).toEqual(['1.5|1234567890123456.50']);
  });

  test('of two first runs, the later one stops and the rows of the earlier stay', async () => {
    const { root, sql, store, rows } = setUp('SQLite');
    put(root, { 'in.csv': 'id\n1\n' });
    // The run has stored its rows when it prints, and cannot end before more than a pipe's worth has been read.
    const started = await startApp(
      root,
      chain(READ, store(APPEND), query('SELECT hex(zeroblob(2000000)) AS v FROM t'), { Respond: {} }),
    );
    started.process.stdout.once('data', () => sql('CREATE TABLE t (id integer); INSERT INTO t VALUES (2)'));
    const slow = await started.process;
    expect([slow.exitCode, slow.stderr]).toEqual([1, expect.stringContaining("another run created 'shop.db'")]);
    expect([rows(), listing(root)]).toEqual([['2'], ['in.csv', 'shop.db']]);
  });
});

describe('PostgreSQL', () => {
  function withRole(sql: string) {
    const role = `role_${randomBytes(6).toString('hex')}`;
    const database = setUp('PostgreSQL', `CREATE ROLE ${role} LOGIN; ${sql.replaceAll('loader', role)}`);
    return { ...database, role, as: { connection_string: urlOf(database).replace('user=test', `user=${role}`) } };
  }

  test.each([
    'GRANT SELECT ON t TO PUBLIC',
    'GRANT SELECT (id) ON t TO PUBLIC',
    'ALTER TABLE t ENABLE ROW LEVEL SECURITY',
    'ALTER TABLE t ALTER id SET NOT NULL',
    'ALTER TABLE t ADD PRIMARY KEY (id)',
  ])('is the same table after %s and a new column', async (statement) => {
    const { load, sql, rows } = setUp('PostgreSQL');
    await load('id,v\n1,1.5\n');
    const before = sql(`${statement}; SELECT 't'::regclass::oid`);
    expect(await load('id,v,w\n2,3,a\n')).toBe('');
    expect([sql("SELECT 't'::regclass::oid"), rows()]).toEqual([before, ['2|3|a']]);
  });

  test("keeps a person's value in a column that had been blank", async () => {
    const { load, sql, rows } = setUp('PostgreSQL');
    await load('id,n\n1,\n', APPEND);
    sql("UPDATE t SET n = '007'");
    expect(await load('id,n\n2,9\n', APPEND)).toContain('cannot become bigint: it holds values');
    expect(rows()).toEqual(['1|007']);
  });

  test.each([
    ['real', '16777217', '0.1', '0.1'],
    ['timestamp(0)', '2025-03-04 10:00:00.6', '2025-03-04 10:00:01', '2025-03-04 10:00:01'],
    ['time(1)', '10:00:00.25', '10:00:00.2', '10:00:00.2'],
    ['time', '10:00:00+02', '10:00:00', '10:00:00'],
    ['interval day', '1 day 02:00', '2 days', '2 days'],
    ['money', '1.005', '-1.5', '-$1.50'],
    ['price', '1.005', '1.5', '1.50'],
    ['price[]', '{1.005}', '{1.5}', '{1.50}'],
    ['numeric(60, 1)', '1.25', '9'.repeat(50), `${'9'.repeat(50)}.0`],
    ['varchar(2)', '"ab  "', 'ab', 'ab'],
  ])('%s refuses %s and takes %s', async (type, changed, kept, stored) => {
    const { load, rows } = setUp(
      'PostgreSQL',
      `CREATE DOMAIN cents AS numeric(9, 2); CREATE DOMAIN price AS cents; CREATE TABLE t (id int, v ${type})`,
    );
    expect(await load(`id,v\n1,${changed}\n`, APPEND)).toMatch(/column 'v' has the value .* would change/);
    expect(await load(`id,v\n1,${kept}\n2,\n`, UPSERT)).toBe('');
    expect(rows()).toEqual([`1|${stored}`, '2|']);
  });

  test.each(['float8', 'numeric', 'numeric(9, 3)'])('%s does not guess the decimal mark of text', async (type) => {
    const { load } = setUp('PostgreSQL', `CREATE TABLE t (id int, v ${type})`);
    expect(await load('id,v\n1,"1,859"\n', APPEND)).toContain("'1,859', which reads two ways");
  });

  test('reads every digit of a numeric', async () => {
    const { run, open } = setUp('PostgreSQL');
    const [long, fine] = [`${'12345'.repeat(9)}.5`, `0.${'123'.repeat(10)}`];
    const select = query(`SELECT ${long} AS a, ${fine} AS b, 1.5::numeric(90, 50) AS c, 2.50 AS d`);
    expect((await run('', open, select)).stdout).toBe(`a,b,c,d\n${long},${fine},1.5${'0'.repeat(23)},2.50\n`);
  });

  test('upserts on an identity key, whose sequence then goes on after the new ids', async () => {
    const { load, sql, rows } = setUp(
      'PostgreSQL',
      "CREATE TABLE t (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, v text); INSERT INTO t (v) VALUES ('a')",
    );
    expect(await load('id,v\n1,A\n2,b\n', UPSERT)).toBe('');
    expect(await load('id,v\n1,A\n', UPSERT)).toBe('');
    sql("INSERT INTO t (v) VALUES ('c')");
    expect(rows()).toEqual(['1|A', '2|b', '3|c']);
  });

  test('loads under row-level security, and leaves the rows of others', async () => {
    const { load, rows, as, sql, role } = withRole(`CREATE TABLE t (id int, team text); INSERT INTO t VALUES (1, 'b');
      ALTER TABLE t ENABLE ROW LEVEL SECURITY; GRANT ALL ON t TO loader; CREATE POLICY own ON t USING (team = 'a');
      CREATE POLICY any_row ON t FOR DELETE USING (true)`);
    expect(await load('id,team\n2,a\n', { ...APPEND, ...as })).toBe('');
    expect(await load('id,team\n3,b\n', { ...APPEND, ...as })).toContain('row-level security');
    expect(await load('id,team\n4,a\n', { ...REPLACE, ...as })).toBe('');
    expect(await load('id,team\n4,a\n5,a\n', { ...UPSERT, ...as })).toBe('');
    for (const verb of ['UPDATE', 'DELETE'])
      sql(`CREATE POLICY no_${verb} ON t AS RESTRICTIVE FOR ${verb} TO ${role} USING (false)`);
    expect(await load('id,team\n4,a\n', { ...UPSERT, ...as })).toContain('forbids updating');
    expect(await load('id,team\n6,a\n', { ...REPLACE, ...as })).toContain('forbids deleting');
    expect(rows()).toEqual(['1|b', '4|a', '5|a']);
  });

  test("a case's postgres.sql may be a dump from a server with other roles", async () => {
    const database = withRole(String.raw`CREATE TABLE t (id serial PRIMARY KEY, v text);
      INSERT INTO t (v) VALUES ('it''s; é'), ('\.'), (NULL);
      CREATE FUNCTION f() RETURNS text LANGUAGE sql AS $$ SELECT '
\x' $$;
      ALTER TABLE t OWNER TO loader; GRANT SELECT ON t TO loader; CREATE POLICY p ON t TO loader USING (id > -1)`);
    const dump = (...flags: string[]) => execFileSync('pg_dump', [...flags, urlOf(database)], { encoding: 'utf8' });
    const onCase = (script: string) =>
      runPlan(chain(database.open, query('SELECT id, v, length(f()) AS n FROM t')), {
        'postgres.sql': script.replaceAll(database.role, 'absent'),
      });
    for (const script of [dump(), `\uFEFF${dump('--inserts', '--clean', '--if-exists')}`])
      expect(await onCase(script)).toMatchObject({ stderr: '', stdout: "id,v,n\n1,it's; é,3\n2,\\.,3\n3,,3\n" });
    expect((await onCase(dump('--create'))).stderr).toContain('without --create');
    expect((await onCase(dump().replace(/^\\\.$.*/ms, ''))).stderr).toContain('cut short');
  });
});
