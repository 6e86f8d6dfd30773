import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { folder, put } from '../support/folders.js';
import { type ObjectStore, startObjectStore } from '../support/object-store.js';
import { chain, type Link } from '../support/plans.js';
import { runFreshApp } from '../support/running.js';

let store: ObjectStore;
beforeAll(async () => void (store = await startObjectStore()), 120_000);
afterAll(() => store.stop());

const SOURCE = {
  CSVParser: { file_path: 'in.csv', columns: { id: 'int', n: 'int' }, incremental: { column: 'n', target: 'n2' } },
};
const partitions = (path: string): [Link, Link] => [
  { ParquetExporter: { output_path: path, partition_by: 'shop' } },
  { ParquetParser: { file_path: path } },
];
const run = (root: string, ...links: Link[]) => runFreshApp(root, chain(...links), { env: store.env });
const rowsIn = async (root: string, reader: Link) =>
  (await run(root, reader, { DataSorter: { by: 'id' } })).stdout.trim().split('\n').slice(1).join(' ');

test.each(['lake', 's3://lake/shops'])(
  'two runs at once take turns on %s, whose partitions stay whole',
  async (path) => {
    const [root, [writer, reader]] = [
      folder({ 'in.csv': 'id,shop,n,v\n1,a,1,x\n2,b,2,x\n3,c,3,x\n' }),
      partitions(path),
    ];
    expect(await run(root, SOURCE, writer)).toMatchObject({ stderr: '', exitCode: 0 });
    put(root, { 'in.csv': 'id,shop,n,v\n1,a,1,y\n2,b,2,y\n3,c,3,y\n4,a,4,y\n' });
    const both = await Promise.all([run(root, SOURCE, writer), run(root, SOURCE, writer)]);
    expect(both.map(({ report, stderr }) => /from \d/.exec(report)?.[0] ?? stderr).sort()).toEqual([
      'from 3',
      'from 4',
    ]);
    expect(await rowsIn(root, reader)).toBe('1,a,1,y 2,b,2,x 3,c,3,y 4,a,4,y');
  },
  120_000,
);

test('a run that stops between two partitions leaves no gap', async () => {
  const [writer, reader] = partitions('lake');
  const root = folder({ 'in.csv': 'id,shop,n\n1,a,9\n2,b,5\n3,c,1\n' });
  // A file in the place of a partition's folder stops the run as it publishes.
  mkdirSync(join(root, 'lake'));
  const breaks = { ...chain(SOURCE, writer), glue_code: 'open("lake/shop=b", "w").close()' };
  expect((await runFreshApp(root, breaks)).exitCode).toBe(1);
  rmSync(join(root, 'lake/shop=b'));
  expect(await rowsIn(root, reader)).toBe('3,c,1');
  await run(root, SOURCE, writer);
  expect(await rowsIn(root, reader)).toBe('1,a,9 2,b,5 3,c,1');
}, 60_000);

test("a dead run's lease is taken over", async () => {
  await store.put('s3://lake/dead/_plangate_lock', 'held');
  const root = folder({ 'in.csv': 'id,shop,n\n1,a,1\n' });
  expect(await run(root, SOURCE, partitions('s3://lake/dead')[0])).toMatchObject({ stderr: '', exitCode: 0 });
  expect(await store.list('s3://lake/dead')).toEqual(['s3://lake/dead/shop=a/data.parquet']);
}, 120_000);
