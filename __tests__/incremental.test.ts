import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { DATABASES } from './support/databases.js';
import { put } from './support/folders.js';
import { loopback } from './support/loopback.js';
import { chain, type Link, validated, WRITE } from './support/plans.js';
import { runApp, startApp } from './support/running.js';

const BY_TIME = { column: 'at', target: 'n2' };
const source = (incremental: object = {}, more: object = {}) => ({
  CSVParser: { file_path: 'in.csv', incremental: { ...BY_TIME, ...incremental }, ...more },
});
const UPSERT = { mode: 'upsert', key: 'id' };

describe.each(['SQLite', 'PostgreSQL'] as const)('into %s', (name) => {
  test('a first run, late ties, blanks, a look-back, a backfill and a new column', async () => {
    const { root, sql, store } = DATABASES[name]();
    const load = async (rows: string, args: string[] = [], writer: object = {}) => {
      put(root, { 'in.csv': rows });
      const reader = source({ look_back: '1 hour', start: '2025-01-01' }, { columns: { at: 'datetime' } });
      const run = await runApp(root, chain(reader, store({ ...UPSERT, ...writer })), { args });
      return run.exitCode === 0 ? sql('SELECT id, v FROM t ORDER BY id').replaceAll('\n', ' ') : run.stderr;
    };
    expect(
      await load('id,at,v\n0,2024-12-31T23:00:00Z,a\n1,2025-01-01T08:00:00Z,a\n2,2025-01-02T12:00:00+02:00,a\n'),
    ).toBe('1|a 2|a');
    const later =
      'id,at,v\n1,2025-01-01T08:00:00Z,b\n3,2025-01-02T10:00:00Z,b\n4,,b\n5,2025-01-02T09:00:00Z,b\n6,2025-01-02T08:59:59Z,b\n';
    expect(await load(later)).toBe('1|a 2|a 3|b 4|b 5|b');
    expect(await load(later, ['--since', '2025-01-02'])).toBe('1|a 2|a 3|b 4|b 5|b 6|b');
    const wider = 'id,at,v,extra\n7,2025-01-03T00:00:00Z,c,x\n';
    expect(await load(wider)).toContain("has no column 'extra'");
    // A backfill that starts after the watermark must leave no gap.
    expect(await load(wider, ['--since', '2026-01-01'], { new_columns: 'add' })).toContain('6|b 7|c');
    expect(sql('SELECT extra FROM t WHERE id = 7')).toBe('x');
  });

  test('a query is given the bound, and reads whole groups for an aggregate', async () => {
    const { root, sql, store, open } = DATABASES[name]();
    sql(
      `CREATE TABLE sales (shop text, sold int, n int); INSERT INTO sales VALUES ('a', 1, 1), ('b', 2, 2), (NULL, 3, 3), ('c', 4, 4)`,
    );
    const plan = chain(
      open,
      {
        QueryEngine: {
          query: 'SELECT shop, sold, n FROM sales; -- all',
          columns: { sold: 'int', n: 'int' },
          incremental: { column: 'n', target: 'n5' },
        },
      },
      { Aggregator: { group_by: 'shop', aggregates: { total: 'sum(sold)', latest: 'max(n)' } } },
      { NullHandler: { strategy: 'fill', value: { shop: 'none' } } },
      store({ mode: 'upsert', key: 'shop' }),
    );
    expect(await runApp(root, plan)).toMatchObject({ exitCode: 0 });
    sql(`INSERT INTO sales VALUES ('a', 10, 5), (NULL, 30, 6); UPDATE sales SET sold = 99 WHERE shop = 'b'`);
    expect((await runApp(root, plan)).report).toContain('from 4.');
    expect(sql('SELECT shop, total FROM t ORDER BY shop')).toBe('a|11\nb|2\nc|4\nnone|33');
  });
});

test('times that SQLite keeps as text are compared as times, under a new name in the target', async () => {
  const { root, sql, store, open } = DATABASES.SQLite();
  sql(`CREATE TABLE events (id int, at text); INSERT INTO events VALUES (1, '2025-03-02T01:00:00Z')`);
  const plan = chain(
    open,
    { QueryEngine: { query: 'SELECT id, at FROM events', incremental: { column: 'at', target: 'n3' } } },
    store({ ...UPSERT, columns: ['id', { changed: 'at' }] }),
  );
  await runApp(root, plan);
  sql(
    `INSERT INTO events VALUES (2, '2025-03-01T23:30:00-02:00'), (3, '2025-03-02T02:00:00+02:00'), (4, '2025-03-02 01:00:00')`,
  );
  await runApp(root, plan);
  expect(sql('SELECT id FROM t ORDER BY id')).toBe('1\n2\n4');
  sql(`INSERT INTO events VALUES (5, 'soon')`);
  expect((await runApp(root, plan)).stderr).toContain("'soon', which is not a time");
});

test('a total by day is worked out from the start of its day', async () => {
  const { root, sql, store } = DATABASES.SQLite();
  const plan = chain(
    source({ target: 'n3' }, { columns: { at: 'datetime' } }),
    { Aggregator: { group_by: { day: 'date(at)' }, aggregates: { rows: 'count()', latest: 'max(at)' } } },
    store({ mode: 'upsert', key: 'day' }),
  );
  const first = 'at\n2025-03-01 08:00\n2025-03-02 08:00\n2025-03-02 09:00\n';
  for (const rows of [first, `${first}2025-03-02 10:00\n2025-03-01 09:00\n`]) {
    put(root, { 'in.csv': rows });
    expect(await runApp(root, plan)).toMatchObject({ exitCode: 0 });
  }
  expect(sql('SELECT day, "rows" FROM t ORDER BY day')).toBe('2025-03-01|1\n2025-03-02|3');
});

describe('a plan that would be wrong with only the new rows', () => {
  const store = (params: object = UPSERT) => ({ SQLiteConnector: { db_path: 'a.db', table_name: 't', ...params } });
  const columns = { id: 'int', at: 'datetime', v: 'int' };
  const from = (target: string, more: object = {}) => source({ target, ...more }, { columns });
  const other = { CSVParser: { file_path: 'other.csv', columns: { id: 'int' } } };
  const via = (...links: Link[]) => chain(from(`n${links.length + 2}`), ...links, store());
  const said = (plan: object) =>
    validated(plan)
      .diagnostics.map(({ message }) => message)
      .join('\n');
  const latest = (ascending: boolean, keep: string, key = 'id') =>
    via({ DataSorter: { by: 'at', ascending } }, { DataDeduplicator: { subset: key, keep } });

  test.each<[string, object, string]>([
    ['an append', chain(from('n2'), store({ mode: 'append' })), 'twice'],
    ['a replace', chain(from('n2'), store({})), 'lose the earlier ones'],
    ['a whole file', chain(from('n2'), WRITE), 'lose the earlier ones'],
    ['a window', via({ ColumnCalculator: { columns: { share: 'v / sum(v)' } } }), 'as if they were all'],
    ['the top rows', via({ TopN: { by: 'v', count: 3 } }), 'as if they were all'],
    ['a stack', chain([[from('n4')], [other]], { DataUnion: { allow_missing: true } }, store()), 'another source'],
    ['a lookup', chain([[other], [from('n4')]], { DataFrameJoin: { on: 'id', how: 'left' } }, store()), 'would miss'],
    ['a moved column', via({ ColumnCalculator: { columns: { at: "date_add(at, 1, 'day')" } } }), 'no column'],
    ['a target that is no writer', chain(from('n1'), store()), 'no step that writes'],
    ['a look-back of the wrong kind', chain(from('n2', { look_back: 3 }), store()), 'cannot look back'],
    ['a start of the wrong kind', chain(from('n2', { start: 'March' }), store()), 'cannot start'],
    ['its own variable', { ...via(), variables: { since: {} } }, 'for a backfill'],
  ])('is refused: %s', (_, plan, reason) => expect(said(plan)).toContain(reason));

  test('is not one that keeps the latest row of each key, or that looks rows up in a whole table', () => {
    expect(said(latest(false, 'first'))).toBe('');
    expect(said(chain([[from('n4')], [other]], { DataFrameJoin: { on: 'id', how: 'left' } }, store()))).toBe('');
    const groupsOf = (plan: object) => (validated(plan).checked!.lowered[0]!.relation as any).increment.groups;
    expect(groupsOf(latest(true, 'last'))).toBeUndefined();
    const ordered = (keep: string) => via({ DataDeduplicator: { subset: 'id', order_by: 'at', keep } });
    expect([groupsOf(ordered('last')), groupsOf(ordered('first'))]).toEqual([undefined, ['id']]);
    expect(groupsOf(latest(true, 'first'))).toEqual(['id']);
    expect(groupsOf(latest(true, 'last', 'v'))).toEqual(['v']);
  });
});

test('a run waits for the one before it, and starts from what that one stored', async () => {
  const { root, sql, store } = DATABASES.PostgreSQL();
  const [arrived, released] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const asked: (string | null)[] = [];
  const url = await loopback(async (request) => {
    const n = asked.push(request.url.searchParams.get('after'));
    arrived.resolve();
    if (n === 1) await released.promise;
    return { body: [{ id: 1, n: 10 * n }] };
  });
  const incremental = { column: 'n', target: 'n2', parameter: 'after' };
  const plan = chain(
    { APIReader: { url, paging: { by: 'none' }, columns: { id: 'int', n: 'int' }, incremental } },
    store(UPSERT),
  );
  const older = runApp(root, plan);
  await arrived.promise;
  const newer = (await startApp(root, plan)).process;
  while (sql("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted") === '0' && asked.length < 2)
    await setTimeout(100);
  released.resolve();
  expect([(await older).exitCode, (await newer).exitCode]).toEqual([0, 0]);
  expect([asked, sql('SELECT id, n FROM t')]).toEqual([[null, '9'], '1|20']);
});

test('the target is published last, so a run that cannot publish another output is repeated', async () => {
  const { root, sql, store } = DATABASES.PostgreSQL();
  const other = DATABASES.PostgreSQL();
  other.sql('CREATE TABLE t (id bigint, "at" bigint UNIQUE DEFERRABLE INITIALLY DEFERRED)');
  put(root, { 'in.csv': 'id,at\n1,5\n2,5\n' });
  const plan = chain(source(), store(UPSERT), { QueryEngine: { query: 'SELECT * FROM t' } }, other.store(UPSERT));
  expect((await runApp(root, plan)).exitCode).toBe(1);
  expect(sql("SELECT to_regclass('t') IS NULL")).toBe('t');
});
