import { expect, test } from '@jest/globals';
import { folder, put, read } from '../support/folders.js';
import { startObjectStore } from '../support/object-store.js';
import { chain, WRITE } from '../support/plans.js';
import { runApp } from '../support/running.js';
import { runSparkApp } from '../support/spark-app.js';
import { expectSameOnBoth, onSpark } from '../support/spark.js';

const TEXT = 't/table.delta.csv';
const READ_BACK = { DeltaParser: { file_path: 't' } };
const OLD = 'id: int,day: str partition,v: float\n1,a,1.5\n2,"o\'k\\",2.5\n3,,3.5\n';
const load = (params: object, columns: object = {}) =>
  chain(
    { CSVParser: { file_path: 'in.csv', columns } },
    { DeltaExporter: { output_path: 't', ...params } },
    READ_BACK,
    WRITE,
  );

test.each([
  [{ mode: 'append' }, 'v,id\n9,1\n', "1,a,1.5 1,,9.0 2,o'k\\,2.5 3,,3.5"],
  [{ mode: 'upsert', key: 'id' }, 'id,v\n4,4\n1,\n', "1,a, 2,o'k\\,2.5 3,,3.5 4,,4.0"],
  [{ mode: 'replace' }, 'id,day\n7,z\n', '7,z,'],
  [{ mode: 'replace_partitions', partition_by: 'day' }, "id,day\n7,o'k\\\n8,\n", "1,a,1.5 7,o'k\\, 8,,"],
])('%j is stored as a later step saw it', async (params, csv, rows) => {
  const { stderr, outputs } = await expectSameOnBoth(load(params), { 'in.csv': csv, [TEXT]: OLD });
  expect(stderr).toBe('');
  for (const name of [TEXT, 'out.csv']) expect(outputs.get(name)!.table!.rows.join(' ')).toBe(rows);
});

test('a new column comes last', async () => {
  const plan = load({ mode: 'upsert', key: 'id', new_columns: 'add' });
  const { outputs } = await onSpark(plan, { 'in.csv': 'id,N.b\n1,x\n', [TEXT]: OLD });
  for (const name of [TEXT, 'out.csv'])
    expect(outputs.get(name)!.table!.rows.join(' ')).toBe("1,a,1.5,x 2,o'k\\,2.5, 3,,3.5,");
});

test('runs that upsert one key at once store it once', async () => {
  const root = folder({ 'in.csv': 'id,v\n1,a\n' });
  const plan = chain(
    { CSVParser: { file_path: 'in.csv' } },
    { DeltaExporter: { output_path: 't', mode: 'upsert', key: 'id' } },
  );
  const runs = await Promise.all([1, 2, 3].map(() => runSparkApp(root, plan)));
  expect(runs.map(({ stderr }) => stderr)).toEqual(['', '', '']);
  expect((await runApp(root, chain(READ_BACK))).stdout).toBe('id,v\n1,a\n');
});

test('a new table has the types of its rows, and times as text', async () => {
  const columns = { d: 'decimal(2)', at: 'datetime', z: 'datetime', t: 'time' };
  const csv = 'p.q,d,at,z,t,none\nx,1.50,2025-01-02 03:04:05.123456,2025-01-02T03:04:05Z,09:05:00,\n';
  const { stderr, outputs } = await expectSameOnBoth(load({ partition_by: 'p.q' }, columns), { 'in.csv': csv });
  expect(stderr).toBe('');
  expect(outputs.get(TEXT)!.table!.rows.join()).toBe(csv.split('\n')[1]);
});

test.each([
  [{}, 'id\n1\n', 'this pipeline did not create it'],
  [{ mode: 'append' }, 'id\n1.5\n', 'value 1.5, which a column of bigint'],
  [{ mode: 'append', new_columns: 'add' }, 'id,a b\n1,1\n', "Rename 'a b'"],
])('%j with %j stops', async (params, csv, words) =>
  expect((await onSpark(load(params), { 'in.csv': csv, [TEXT]: OLD })).stderr).toContain(words),
);

test('an old version is read', async () => {
  const plan = chain({ DeltaParser: { file_path: 't', version: 2 } });
  const run = await expectSameOnBoth(plan, { 't/v2.delta.csv': 'id: int\n2\n1\n', [TEXT]: OLD });
  expect(run.stdout).toBe('id\n1\n2\n');
});

test('a run that fails commits nothing, and its own table follows new columns', async () => {
  const root = folder({ 'in.csv': 'id\n1\n' });
  const plan = chain(
    { CSVParser: { file_path: 'in.csv' } },
    { DeltaExporter: { output_path: 't' } },
    READ_BACK,
    { DataAssertion: { not_blank: 'id' } },
    WRITE,
  );
  expect(await runApp(root, plan)).toMatchObject({ exitCode: 0 });
  put(root, { 'in.csv': 'id,v\n,a\n' });
  expect(await runSparkApp(root, plan)).toMatchObject({ exitCode: 1 });
  expect((await runApp(root, chain(READ_BACK))).stdout).toBe('id\n1\n');
  put(root, { 'in.csv': 'v,id\nb,x\n' });
  expect(await runSparkApp(root, plan)).toMatchObject({ stderr: '', exitCode: 0 });
  expect((await runApp(root, chain(READ_BACK))).stdout).toBe('v,id\nb,x\n');
});

const NIGHTS = [
  'id,day,at\n1,a,2025-01-01T08:00Z\n2,b,2025-01-02T12:00:00+02:00\n',
  'id,day,at\n9,a,2025-01-02T09:59Z\n2,b,2025-01-02T12:00:00+02:00\n3,b,2025-01-02 10:00\n4,c,\n',
];
const nightly = (writer: Record<string, object>) =>
  chain(
    { CSVParser: { file_path: 'in.csv', columns: { at: 'str' }, incremental: { column: 'at', target: 'n2' } } },
    writer,
  );

test('a folder of partitions is loaded from its watermark', async () => {
  const root = folder();
  for (const night of NIGHTS) {
    put(root, { 'in.csv': night });
    const run = await runSparkApp(root, nightly({ ParquetExporter: { output_path: 'lake', partition_by: 'day' } }));
    expect(run).toMatchObject({ stderr: '', exitCode: 0 });
  }
  await runApp(root, chain({ ParquetParser: { file_path: 'lake' } }, WRITE));
  expect(read(root, 'out.csv').match(/^\d/gm)).toEqual(['1', '2', '3', '4']);
});

test('a Delta table on S3 is loaded from its watermark', async () => {
  const [root, store, path] = [folder(), await startObjectStore(), 's3://lake/orders'];
  try {
    for (const night of NIGHTS) {
      put(root, { 'in.csv': night });
      const run = await runSparkApp(
        root,
        nightly({ DeltaExporter: { output_path: path, mode: 'upsert', key: 'id' } }),
        store,
      );
      expect(run).toMatchObject({ stderr: '', exitCode: 0 });
    }
    const { stdout } = await runApp(root, chain({ DeltaParser: { file_path: path } }), store);
    expect(stdout.match(/^\d/gm)).toEqual(['1', '2', '3', '4']);
  } finally {
    await store.stop();
  }
});
