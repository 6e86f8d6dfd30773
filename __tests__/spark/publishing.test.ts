import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { folder, listing, put, read } from '../support/folders.js';
import { type ObjectStore, startObjectStore } from '../support/object-store.js';
import { chain, type Link, READ } from '../support/plans.js';
import { runApp } from '../support/running.js';
import { runSparkApp } from '../support/spark-app.js';

const GOOD = { 'in.csv': 'id,k\n3,a\n1,b\n2,a\n' };
const BAD = { 'in.csv': 'id,k\n4,a\n-1,c\n' };

/** Each form of output, read back by the next step. A bad row is found only once all the others are staged. */
function throughEveryForm(place: string, ...last: Link[]) {
  return chain(
    READ,
    { CSVExporter: { output_path: `${place}/parts.csv`, parts: true } },
    { CSVParser: { file_path: `${place}/parts.csv/`, columns: { id: 'int', k: 'str' } } },
    { ParquetExporter: { output_path: `${place}/split`, partition_by: 'k' } },
    { ParquetParser: { file_path: `${place}/split`, columns: { id: 'int', k: 'str' } } },
    { DataAssertion: { range: { id: { min: 0 } } } },
    ...last,
    { JSONExporter: { output_path: `${place}/all.json` } },
  );
}
const ALL = '[{"id":3,"k":"a"},{"id":2,"k":"a"},{"id":1,"k":"b"}]\n';

test('a run reports its rows, and a failed one leaves the old outputs whole and nothing else', async () => {
  const root = folder(GOOD);
  const plan = throughEveryForm('out');
  const first = await runSparkApp(root, plan);
  expect([first.stderr, read(root, 'out/all.json')]).toEqual(['', ALL]);
  expect(first.report).toMatch(
    /Read in.csv: 3 rows.\nWrote out\/parts.csv: 3 rows[^]*Wrote out\/split: 3 rows.\nRead out\/split: 3 rows[^]*json: 3 rows/,
  );

  put(root, BAD);
  const state = () => [readdirSync(root, { recursive: true }).sort(), listing(root).map((name) => read(root, name))];
  const before = state();
  expect((await runSparkApp(root, plan)).stderr).toContain("column 'id' has the value -1");
  expect(state()).toEqual(before);
  expect(listing(root).filter((name) => /(^|\/)\./.test(name))).toEqual([]);
});

test.each(['bad.csv', 'bad.parquet'])('an incremental load adds to %s', async (quarantine_path) => {
  const plan = chain(
    {
      CSVParser: { file_path: 'in.csv', columns: { id: 'int', k: 'str' }, incremental: { column: 'id', target: 'n3' } },
    },
    { DataAssertion: { allowed: { k: ['a'] }, on_failure: 'quarantine', quarantine_path } },
    { ParquetExporter: { output_path: 'lake', partition_by: 'id' } },
  );
  const root = folder({ 'in.csv': 'id,k\n1,x\n2,a\n3,"y,\nz"\n' });
  expect((await runApp(root, plan)).exitCode).toBe(0);
  put(root, { 'in.csv': 'id,k\n1,x\n2,a\n3,"y,\nz"\n4,w\n5,a\n' });
  const { stderr, report } = await runSparkApp(root, plan);
  expect(stderr).toMatch(/^Step 'n2' quarantined 2 of \d rows[^\n]*\n$/);
  expect(report).toContain('Read in.csv: starting from 2.');
  const reader = quarantine_path.endsWith('.csv') ? 'CSVParser' : 'ParquetParser';
  const kept = await runApp(
    root,
    chain({ [reader]: { file_path: quarantine_path } }, { ColumnSelector: { columns: ['id', 'k'] } }),
  );
  expect(kept.stdout).toBe('id,k\n1,x\n3,"y,\nz"\n4,w\n');
});

describe('on S3', () => {
  // Hadoop keeps its client for a bucket's name as long as the JVM lives.
  const bucket = `lake-${process.pid}`;
  let store: ObjectStore;
  beforeAll(async () => void (store = await startObjectStore([bucket])));
  afterAll(() => store.stop());

  test('outputs are published whole or not at all, and Polars reads them', async () => {
    const [root, place, options] = [folder(GOOD), `s3://${bucket}/out`, { env: store.env }];
    const plan = throughEveryForm(place);
    expect((await runSparkApp(root, plan, options)).stderr).toBe('');
    const before = await store.list(`s3://${bucket}`);
    expect(before.map((name) => name.slice(place.length + 1).replace(/[0-9a-f]{16}/, ''))).toEqual([
      'all.json',
      'parts.csv/_parts-',
      'parts.csv/part-000000-.csv',
      'split/k=a/data.parquet',
      'split/k=b/data.parquet',
    ]);

    put(root, BAD);
    expect((await runSparkApp(root, plan, options)).stderr).toContain("column 'id' has the value -1");
    expect([await store.list(`s3://${bucket}`), String(await store.get(`${place}/all.json`))]).toEqual([before, ALL]);
    const back = await runApp(root, chain({ CSVParser: { file_path: `${place}/parts.csv/` } }), options);
    expect(back.stdout).toBe(GOOD['in.csv']);
  });
});
