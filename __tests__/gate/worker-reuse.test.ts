import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { folder, put } from '../support/folders.js';
import { runner } from '../support/running.js';

test('inspections that follow one another in a process share no connection', async () => {
  const place = folder();
  const python = await runner.environment.command([]);
  for (const table of ['first', 'second', 'third']) {
    put(place, { 'shop.db': '' });
    const create = `import sqlite3; sqlite3.connect("shop.db").execute("CREATE TABLE ${table} (id INTEGER)")`;
    await execa(python.executable, ['-c', create], { cwd: place });
    const readers = [{ node: 'sqlite', parameters: { db_path: 'shop.db' } }];
    const job = { kind: 'inspect', timeout: 60, packages: [], inputs: new Map(), place, readers, headRows: 0 };
    expect((await runner.run(job)).result).toMatchObject([{ tables: [[table, [['id', expect.anything()]]]] }]);
  }
});
