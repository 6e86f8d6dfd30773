import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { plangate } from '../support/cli.js';
import { folder, listing } from '../support/folders.js';
import { type ObjectStore, startObjectStore, watched } from '../support/object-store.js';
import { chain, READ, SALES, where } from '../support/plans.js';
import { runApp, startApp } from '../support/running.js';

let store: ObjectStore;
beforeAll(async () => void (store = await startObjectStore()), 120_000);
afterAll(() => store.stop());

const run = (plan: object, csv = SALES, env = {}, args: string[] = []) =>
  runApp(folder({ 'in.csv': csv }), plan, { env: { ...store.env, ...env }, args });
const text = async (path: string) => String(await store.get(path));
const by = (output_path: string) => ({ ParquetExporter: { output_path, partition_by: 'k' } });
const csvAt = (output_path: string) => ({ CSVExporter: { output_path } });
const back = (file_path: string) => ({ ParquetParser: { file_path, columns: { k: 'str', id: 'int' } } });
const manyRows = (count: number) =>
  `id,noise\n${Array.from({ length: count }, (_, id) => `${id},x${Math.sin(id)}y${Math.cos(id)}\n`).join('')}`;

test.each([
  ['CSV', 'csv'],
  ['JSON', 'json'],
  ['Parquet', 'parquet'],
  ['Excel', 'xlsx'],
])('%s goes to the store and back', async (format, ending) => {
  const path = `s3://lake/formats/a b+é.${ending}`;
  expect(await run(chain(READ, { [`${format}Exporter`]: { output_path: path } }))).toMatchObject({ exitCode: 0 });
  expect(await run(chain({ [`${format}Parser`]: { file_path: path } }))).toMatchObject({ stdout: SALES });
});

test('a glob from a variable reads compressed objects in order, and nothing stays on disk', async () => {
  await store.put('s3://lake/in/2.csv.gz', gzipSync('id\n2\n'));
  await store.put('s3://lake/in/1.csv.gz', gzipSync('id\n1\n'));
  await store.put('s3://lake/in/old/0.csv.gz', gzipSync('id\n0\n'));
  const plan = {
    variables: { base: { default: 'local' } },
    ...chain(
      { CSVParser: { file_path: '${base}/in/*.csv.gz', source_column: 'file' } },
      { CSVExporter: { output_path: '${base}/all.csv.gz' } },
    ),
  };
  const root = folder();
  const env = { ...store.env, TMPDIR: root };
  expect(await runApp(root, plan, { env, args: ['--base', 's3://lake'] })).toMatchObject({ exitCode: 0 });
  expect(String(gunzipSync((await store.get('s3://lake/all.csv.gz'))!))).toBe(
    'id,file\n1,s3://lake/in/1.csv.gz\n2,s3://lake/in/2.csv.gz\n',
  );
  expect(listing(root)).toEqual([]);
});

test('a run replaces the partitions that it writes, with the files of other tools in them', async () => {
  await run(chain(READ, { ParquetExporter: { output_path: 's3://lake/t/k=a b/part-0.parquet' } }), 'id\n0\n');
  await store.put('s3://lake/t/_SUCCESS', '');
  await run(chain(READ, by('s3://lake/t')), 'k,id\nx/y=%,1\n007,2\n,3\n');
  const rows = 'k,id\n007,5\na b,4\nx/y=%,1\n,3\n';
  await run(chain(READ, by('s3://lake/t'), back('s3://lake/t'), csvAt('s3://lake/t.csv')), 'k,id\na b,4\n007,5\n');
  expect(await text('s3://lake/t.csv')).toBe(rows);
  expect(await run(chain(back('s3://lake/t/*/*.parquet')))).toMatchObject({ stdout: rows });
  expect((await store.list('s3://lake/t')).filter((name) => name.includes('part-0'))).toEqual([]);
});

test('two runs at once leave each partition whole', async () => {
  const night = (id: number) => `k,id\n${[...'abcdef'].map((k) => `${k},${id}\n${k},${id}\n`).join('')}`;
  const runs = [1, 2].map((id) =>
    startApp(folder({ 'in.csv': night(id) }), chain(READ, by('s3://lake/both')), { env: store.env }),
  );
  for (const { process } of await Promise.all(runs)) expect(await process).toMatchObject({ exitCode: 0 });
  expect((await run(chain(back('s3://lake/both')))).stdout).toMatch(/^k,id\n(?:([a-f],[12]\n)\1){6}$/);
});

test('a Parquet scan fetches only the columns and partitions that it needs', async () => {
  const split = { ColumnCalculator: { columns: { k: "if(id < 10, 'few', 'many')" } } };
  expect(await run(chain(READ, split, by('s3://lake/wide')), manyRows(200_000))).toMatchObject({ exitCode: 0 });
  const { length } = (await store.get('s3://lake/wide/k=many/data.parquet'))!;
  for (const narrow of [where("k == 'few'"), { ColumnSelector: { columns: 'id' } }]) {
    const { seen, env, close } = await watched(store);
    expect(await run(chain(back('s3://lake/wide'), narrow), '', env)).toMatchObject({ exitCode: 0 });
    close();
    expect(seen.bytes).toBeLessThan(length / 2);
  }
});

test('a run that fails, or is killed in the middle of an upload, leaves the old object', async () => {
  await store.put('s3://lake/kept.csv', 'old');
  const write = csvAt('s3://lake/kept.csv');
  expect(
    await run(chain(READ, write, { CSVParser: { file_path: 's3://lake/absent.csv' } }, csvAt('x.csv'))),
  ).toMatchObject({
    stderr: expect.stringContaining("there is no file 's3://lake/absent.csv'"),
  });
  const rows = manyRows(250_000);
  const { env, stalled, close } = await watched(store, (_, url) => url.includes('partNumber=2'));
  const { process } = await startApp(folder({ 'in.csv': rows }), chain(READ, write), {
    env: { ...env, TMPDIR: folder() },
  });
  await stalled();
  process.kill('SIGKILL');
  await process;
  close();
  expect(await text('s3://lake/kept.csv')).toBe('old');
  await run(chain(READ, write), rows);
  expect((await text('s3://lake/kept.csv')) === rows).toBe(true);
});

test.each([
  ['nowhere', {}, 'there is no such bucket'],
  ['lake', { AWS_SECRET_ACCESS_KEY: 'hush-hush' }, 'does not accept the keys'],
  ['lake', { AWS_ACCESS_KEY_ID: 'hush-hush' }, 'does not accept the keys'],
  ['lake', { AWS_ENDPOINT_URL: 'closed' }, 'cannot be reached'],
])('%s with %j says %s', async (bucket, change: Record<string, string>, words) => {
  const gone = await watched(store);
  gone.close();
  const env = change.AWS_ENDPOINT_URL ? gone.env : change;
  const path = `s3://${bucket}/x.parquet`;
  for (const plan of [chain(back(path)), chain(READ, { ParquetExporter: { output_path: path } })]) {
    const { exitCode, stderr } = await run(plan, SALES, env);
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining(words)]);
    expect(stderr).not.toMatch(/hush|dummy/);
  }
});

test('`plangate run` takes the types of a plan without cases from the store', async () => {
  await store.put('s3://lake/sales.csv', SALES);
  const plan = chain(
    { CSVParser: { file_path: 's3://lake/sales.csv' } },
    { ColumnCalculator: { columns: { amount: 'amount * 2' } } },
  );
  const root = folder({ 'plangate.json': { allow: ['network'] }, 'plan.json': plan });
  expect(await plangate(root, ['run', 'plan.json'], store.env)).toMatchObject({
    stdout: expect.stringContaining('1,north,240'),
  });
});
