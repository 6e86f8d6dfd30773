import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { execute } from '../../src/run/execute.js';
import { folder, put } from '../support/folders.js';
import { chain, READ, through, where } from '../support/plans.js';
import { fixture, printed, runnable, runner, runPlan } from '../support/running.js';

test('inspections that follow one another in a process share no connection', async () => {
  const place = folder();
  const python = await runner.environment.command([]);
  for (const table of ['first', 'second', 'third']) {
    put(place, { 'shop.db': '' });
    const create = `import sqlite3; sqlite3.connect("shop.db").execute("CREATE TABLE ${table} (id INTEGER)")`;
    await execa(python.executable, ['-c', create], { cwd: place });
    const readers = [{ node: 'sqlite', is_database: true, parameters: { db_path: 'shop.db' } }];
    const job = { kind: 'inspect', timeout: 60, packages: [], inputs: new Map(), place, readers, headRows: 0 };
    expect((await runner.run({ ...job, isPlain: true })).result).toMatchObject([
      { tables: [[table, [['id', expect.anything()]]]] },
    ]);
  }
});

test('a case finds none of the files of the cases before it', async () => {
  const files = { 'in.csv': 'a\n1\n', 'old/in.csv': 'a\n2\n', '.hidden': '' };
  expect(await runPlan(through(where('a > 0')), files)).toMatchObject({ exitCode: 0 });
  expect(await runPlan(chain(READ), { 'in.csv': 'a\n3\n' })).toMatchObject({ stdout: 'a\n3\n', files: ['in.csv'] });
});

test('each of many programs runs its own statements, whichever process takes it', async () => {
  const numbers = [1, 2, 3, 4, 5, 6, 7, 8];
  const files = { 'in.csv': `a\n${numbers.join('\n')}\n` };
  const found = await Promise.all(numbers.map((number) => printed(chain(READ, where(`a == ${number}`)), files)));
  expect(found).toEqual(numbers.map((number) => `a\n${number}\n`));
});

test('a run that skips the counts still tells the columns of each step', async () => {
  const [plan, given] = [runnable(chain(READ)), fixture({ 'in.csv': 'a\nx\n' })];
  const step = { id: 'n1', columns: [{ name: 'a', type: 'str' }] };
  expect(await execute(runner, plan, given)).toHaveProperty('steps', [{ ...step, rows: 1 }]);
  expect(await execute(runner, plan, given, { skipsCounts: true })).toHaveProperty('steps', [step]);
});
