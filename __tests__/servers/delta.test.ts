import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { folder, listing, put } from '../support/folders.js';
import { type ObjectStore, startObjectStore } from '../support/object-store.js';
import { chain, type Link, READ, WRITE } from '../support/plans.js';
import { runApp, runFreshApp } from '../support/running.js';

let s3: ObjectStore;
beforeAll(async () => void (s3 = await startObjectStore()), 120_000);
afterAll(() => s3?.stop());

const PASSED = { exitCode: 0, stderr: expect.not.stringContaining('Error') };
const stopped = (words: string) => ({ exitCode: 1, stderr: expect.stringContaining(words) });

describe.each(['local', 's3'])('a %s table', (where) => {
  let tables = 0;
  function table() {
    const [root, path] = [folder(), `${where === 's3' ? 's3://' : ''}lake/t${++tables}`];
    const store = (params: object = {}) => ({ DeltaExporter: { output_path: path, ...params } });
    const run = (links: Link[], name = 'test') => runApp(root, chain(...links), { env: s3.env, name });
    return {
      root,
      path,
      store,
      run,
      load(csv: string, params?: object, name?: string) {
        put(root, { 'in.csv': csv });
        return run([READ, store(params)], name);
      },
      async rows(params: object = {}) {
        const { stdout, stderr } = await run([{ DeltaParser: { file_path: path, ...params } }]);
        return stdout || stderr;
      },
    };
  }

  test('takes each mode in turn, and keeps its versions', async () => {
    const { load, rows } = table();
    const by = { partition_by: 'day' };
    expect(await load('id,day,v\n1,a/%b,\n2,c,\n', { mode: 'append', ...by })).toMatchObject(PASSED);
    expect(await load('id,day,v\n2,c,5\n', { mode: 'upsert', key: 'id' })).toMatchObject(PASSED);
    expect(await load('id,day,v\n2,c,5\n3,c,6\n', { mode: 'upsert', key: 'id' })).toMatchObject(PASSED);
    expect(await rows()).toBe('id,day,v\n1,a/%b,\n2,c,5\n3,c,6\n');
    const adds = { mode: 'replace_partitions', new_columns: 'add', ...by };
    expect(await load('id,day,w\n4,c,x\n', adds)).toMatchObject(PASSED);
    expect(await rows()).toBe('id,v,day,w\n1,,a/%b,\n4,,c,x\n');
    expect(await load('id,v\n1,0.5\n', { mode: 'append' })).toMatchObject(stopped('would change'));
    expect(await rows({ version: 0 })).toBe('id,day,v\n1,a/%b,\n2,c,\n');
  });

  test('is replaced without a mode only by the pipeline that created it', async () => {
    const { load, rows } = table();
    await load('a,b\n1,2\n');
    expect(await load('b\nx\n')).toMatchObject(PASSED);
    expect(await load('b\ny\n', {}, 'other')).toMatchObject(stopped('did not create it'));
    expect(await rows()).toBe('b\nx\n');
  });

  test('is not there after a run that fails later', async () => {
    const { root, path, store, run, rows } = table();
    put(root, { 'in.csv': 'a\n0\n' });
    const reads = { DeltaParser: { file_path: path, columns: { a: 'int' } } };
    const fails = { ColumnCalculator: { columns: { b: '1 / a' } } };
    expect(await run([READ, store(), reads, fails, WRITE])).toMatchObject(stopped('is a divisor'));
    expect(listing(root)).toEqual(['in.csv']);
    expect(await rows()).toContain('there is no Delta table');
  });

  test('is the target of an incremental load, and the source of another', async () => {
    const { root, path, store, run, rows } = table();
    const UPSERT = { mode: 'upsert', key: 'id' };
    const incremental = { column: 'at', target: 'n2' };
    const night = async (csv: string) => {
      put(root, { 'in.csv': `id,at,v\n${csv}` });
      const source = { CSVParser: { file_path: 'in.csv', columns: { at: 'datetime' }, incremental } };
      expect(await run([source, store(UPSERT)])).toMatchObject(PASSED);
      const copy = store({ ...UPSERT, output_path: `${path}-copy` });
      return (await run([{ DeltaParser: { file_path: path, incremental } }, copy])).report;
    };
    const [early, late] = ['2025-01-01 00:00:00', '2025-01-02 00:00:00.000456'];
    expect(await night(`1,${early},a\n2,${late},a\n`)).toContain('-copy: 2 rows');
    expect(await night(`1,${early},b\n3,${late},b\n`)).toContain('-copy: 2 rows, 1 inserted, 1 updated');
    const all = `id,at,v\n1,${early},a\n2,${late},a\n3,${late},b\n`;
    expect([await rows(), await rows({ file_path: `${path}-copy` })]).toEqual([all, all]);
  });

  /** Both runs check their rows against the same version, and wait for each other before they commit. */
  async function together({ root }: { root: string }, plans: Link[][]) {
    const meet = (index: number) =>
      `import os, time\nopen("ready${index}", "w").close()\nfor _ in range(3000): os.path.exists("ready${1 - index}") or time.sleep(0.01)`;
    const runs = plans.map((links, index) =>
      runFreshApp(root, { ...chain(...links), glue_code: meet(index) }, { env: s3.env }),
    );
    return (await Promise.all(runs)).toSorted((one, other) => one.exitCode! - other.exitCode!);
  }

  test.each([
    ['is created', undefined],
    ['exists', 'id\n1\n'],
  ])('that %s loses and doubles nothing in two upserts at once', async (_, before) => {
    const one = table();
    const upsert = { mode: 'upsert', key: 'id' };
    if (before) await one.load(before, upsert);
    put(one.root, { 'a.csv': 'id\n1\n2\n3\n', 'b.csv': 'id\n3\n4\n' });
    const plans = ['a.csv', 'b.csv'].map((file_path) => [{ CSVParser: { file_path } }, one.store(upsert)]);
    expect(await together(one, plans)).toMatchObject([PASSED, PASSED]);
    expect(await one.rows()).toBe('id\n1\n2\n3\n4\n');
  });

  test('stops the later of two runs that append what they read from it', async () => {
    const one = table();
    await one.load('id\n1\n');
    const reads = { DeltaParser: { file_path: one.path, columns: { id: 'int' } } };
    const plan = [reads, { ColumnCalculator: { columns: { id: 'id + 1' } } }, one.store({ mode: 'append' })];
    expect(await together(one, [plan, plan])).toMatchObject([PASSED, stopped('another run changed')]);
    expect(await one.rows()).toBe('id\n1\n2\n');
  });
});

test('a wrong key stops the run, and is not shown', async () => {
  const env = { ...s3.env, AWS_SECRET_ACCESS_KEY: 'not-the-secret' };
  const plan = chain(READ, { DeltaExporter: { output_path: 's3://lake/denied' } });
  const run = await runApp(folder({ 'in.csv': 'a\n1\n' }), plan, { env });
  expect(run).toMatchObject(stopped('does not accept the keys'));
  expect(run.stderr).not.toContain('not-the-secret');
});

test('objects may be compressed', async () => {
  await s3.put('s3://lake/in/a.csv.gz', gzipSync('a\n1\n'));
  const plan = chain(
    { CSVParser: { file_path: 's3://lake/in/*.csv.gz' } },
    { JSONExporter: { output_path: 's3://lake/out.jsonl.gz' } },
  );
  expect(await runApp(folder(), plan, { env: s3.env })).toMatchObject(PASSED);
  expect(String(gunzipSync((await s3.get('s3://lake/out.jsonl.gz'))!))).toBe('{"a":1}\n');
});
