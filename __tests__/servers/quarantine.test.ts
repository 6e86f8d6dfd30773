import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { folder, put } from '../support/folders.js';
import { type ObjectStore, startObjectStore } from '../support/object-store.js';
import { chain } from '../support/plans.js';
import { runApp } from '../support/running.js';

let store: ObjectStore;
beforeAll(async () => void (store = await startObjectStore()), 120_000);
afterAll(() => store.stop());

test('an incremental load adds to a quarantine file on S3', async () => {
  const plan = chain(
    { CSVParser: { file_path: 'in.csv', columns: { at: 'int' }, incremental: { column: 'at', target: 'n3' } } },
    { DataAssertion: { not_blank: 'id', on_failure: 'quarantine', quarantine_path: 's3://lake/bad.csv' } },
    { SQLiteConnector: { db_path: 'shop.db', table_name: 'orders', mode: 'upsert', key: 'id' } },
  );
  const root = folder();
  for (const csv of ['id,at\n,1\na,2\n', 'id,at\nb,3\n,3\n', 'id,at\nb,3\n,3\n']) {
    put(root, { 'in.csv': csv });
    expect(await runApp(root, plan, { env: store.env })).toMatchObject({ exitCode: 0 });
  }
  expect(String(await store.get('s3://lake/bad.csv'))).toBe(
    'id,at,quarantine_reason\n,1,id is blank\n,3,id is blank\n',
  );
});
