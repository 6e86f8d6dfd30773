import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { type ApiRow, apiServer, throttled } from '../support/api-server.js';
import { DATABASES } from '../support/databases.js';
import { folder, read, ROOT } from '../support/folders.js';
import { type ObjectStore, startObjectStore, watched } from '../support/object-store.js';
import { chain } from '../support/plans.js';
import { runApp } from '../support/running.js';

const EXAMPLE = join(ROOT, 'plans/nightly-orders');
const TOKEN = 'dummy-shop-token';
const REGIONS = ['EMEA', 'APAC', 'LATAM'];

let store: ObjectStore;
let python: string;
beforeAll(async () => {
  const home = folder();
  python = join(home, 'bin/python');
  await execa('python3', ['-m', 'venv', home]);
  await execa(python, ['-m', 'pip', 'install', '-q', '--require-hashes', '-r', join(EXAMPLE, 'requirements.txt')]);
  store = await startObjectStore();
}, 300_000);
afterAll(() => store.stop());

/** Twenty orders share each minute, so some always tie at the watermark. Every fiftieth has an unknown customer. */
const ordersOf = (night: number): ApiRow[] =>
  Array.from({ length: 600 }, (_, index) => ({
    id: night * 1000 + index,
    customer_id: index % 50 === 7 ? 99 : index % 3,
    day: `2025-03-0${night}`,
    amount: index + 0.25,
    updated_at: `2025-03-0${night}T10:${String(Math.floor(index / 20)).padStart(2, '0')}:00Z`,
  }));

test("the nightly example's app.py loses and doubles no row in three bad nights", async () => {
  const { root, sql, url } = DATABASES.PostgreSQL();
  sql(`CREATE TABLE customers AS SELECT n::bigint - 1 AS id, region
    FROM unnest(ARRAY['${REGIONS.join("','")}']) WITH ORDINALITY AS given(region, n)`);
  const api = await apiServer(ordersOf(1), { token: TOKEN });
  const settings = {
    PLANGATE_VAR_SHOP_URL: api.url.replace('/orders', ''),
    PLANGATE_VAR_SHOP_TOKEN: TOKEN,
    PLANGATE_VAR_DATABASE_URL: url,
  };
  const start = (env = store.env, report = 'report.json') =>
    execa(python, [join(EXAMPLE, 'app.py')], {
      cwd: root,
      env: { ...env, ...settings, PLANGATE_REPORT: report, TMPDIR: folder() },
      reject: false,
    });
  const amend = (id: number, updated_at: string) =>
    Object.assign(
      api.rows.find((row) => row.id === id)!,
      { amount: 1.75, updated_at },
    );
  const table = () => sql("SELECT concat_ws(',', id, region, day, amount) FROM orders ORDER BY id");
  const linesOf = async (reader: object, columns: string[]) => {
    const plan = chain(reader as never, { ColumnSelector: { columns } }, { DataSorter: { by: 'id' } });
    return (await runApp(folder(), plan, { env: store.env })).stdout.trim().split('\n').slice(1).join('\n');
  };
  const lake = () =>
    linesOf({ ParquetParser: { file_path: 's3://lake/orders', columns: { id: 'int' } } }, [
      'id',
      'region',
      'day',
      'amount',
    ]);

  async function expectAllOfTheShop() {
    const all = api.rows.toSorted((one, other) => Number(one.id) - Number(other.id));
    const good = all
      .filter((row) => row.customer_id !== 99)
      .map((row) => [row.id, REGIONS[Number(row.customer_id)], row.day, row.amount].join());
    const bad = all.filter((row) => row.customer_id === 99).map(({ id }) => id);
    const rejected = { CSVParser: { file_path: 's3://lake/rejected/orders.csv', columns: { id: 'int' } } };
    expect(table()).toBe(good.join('\n'));
    expect(await lake()).toBe(good.join('\n'));
    expect(await linesOf(rejected, ['id'])).toBe(bad.join('\n'));
  }

  // The first night has no table yet, and an API that is busy.
  api.script.push(throttled(1), undefined, throttled(), throttled());
  expect(await start()).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('588') });
  expect(api.requests).toHaveLength(6 + 3);
  expect(JSON.parse(read(root, 'report.json'))).toMatchObject({ ok: true });
  expect(read(root, 'report.json')).not.toContain(TOKEN);
  await expectAllOfTheShop();

  // On the second, the run is killed inside the upsert, and the next between two partitions.
  const firstNight = table();
  api.rows.push(...ordersOf(2), { ...ordersOf(1).at(-1), id: 1600 });
  amend(1003, '2025-03-02T09:00:00Z');
  sql(`CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(3); RETURN NEW; END';
    CREATE TRIGGER stall BEFORE INSERT ON orders FOR EACH ROW WHEN (NEW.id = 2300) EXECUTE FUNCTION stall()`);
  const inUpsert = start();
  const isStalled = () =>
    sql("SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()");
  while (!isStalled() && inUpsert.exitCode === null) await setTimeout(50);
  inUpsert.kill('SIGKILL');
  expect(await inUpsert).toMatchObject({ signal: 'SIGKILL' });
  sql('DROP TRIGGER stall ON orders');
  expect([table(), await lake()]).toEqual([firstNight, firstNight]);

  const slow = await watched(store, (method, path) => method === 'PUT' && path.includes('2025-03-02'));
  const inUpload = start(slow.env);
  await Promise.race([slow.stalled(), inUpload]);
  inUpload.kill('SIGKILL');
  expect(await inUpload).toMatchObject({ signal: 'SIGKILL' });
  slow.close();
  expect(table()).toBe(firstNight);

  expect(await start()).toMatchObject({ exitCode: 0 });
  await expectAllOfTheShop();
  expect(await start()).toMatchObject({ exitCode: 0, stderr: expect.stringMatching(/0 inserted.*0 updated/) });
  await expectAllOfTheShop();

  // On the third, two runs start at once. Neither asks for the first night's orders again.
  api.rows.push(...ordersOf(3));
  amend(1004, '2025-03-03T09:00:00Z');
  api.requests.length = 0;
  api.script.push(undefined, throttled(1));
  const both = await Promise.all([start(), start(store.env, 'other.json')]);
  expect(both.map(({ exitCode }) => exitCode)).toEqual([0, 0]);
  expect([...new Set(api.requests.map((one) => one.url.searchParams.get('updated_since')))]).toEqual([
    '2025-03-02T09:28:59Z',
    '2025-03-03T09:28:59Z',
  ]);
  await expectAllOfTheShop();
});
