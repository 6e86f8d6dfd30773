import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { affectedBy } from '../src/gate/selection.js';
import { measurePipelines } from '../src/gate/strength.js';
import { strengthenPipelines } from '../src/gate/strengthen.js';
import { strengtheningText } from '../src/report/strengthening.js';
import { mergers } from '../src/strengthen/merge.js';
import { openWorkspace } from '../src/workspace/workspace.js';
import { folder, put } from './support/folders.js';
import { CASE, findings, project } from './support/gating.js';
import { chain, through, where, WRITE } from './support/plans.js';
import { runner } from './support/running.js';

async function strengthen(root: string) {
  const workspace = openWorkspace(root);
  const found = await strengthenPipelines({ workspace, runner, selection: affectedBy(workspace, undefined) });
  return { ...found, write: () => found.changes.forEach(({ path, content }) => workspace.files.write(path, content)) };
}

const SALES = 'id,region,amount\n1,north,120\n2,south,20\n3,north,450\n';

test('it adds one case that catches what was missed, and then has nothing to add', async () => {
  const plan = through(where('amount > 100 and amount < 500'));
  const { root, accept, check, change } = project(plan, { [`${CASE}/in.csv`]: SALES });
  await accept();
  const app = readFileSync(join(root, 'plans/p/app.py'), 'utf8');
  const { pipelines, changes, write } = await strengthen(root);
  expect(pipelines[0]).toMatchObject({ missed: 0, added: [{ name: 'witness-1' }] });
  expect(strengtheningText(pipelines)).toContain('Read them');
  expect(changes.map(({ path }) => path.replace('plans/p/fixtures/witness-1/', ''))).toEqual([
    'case.json',
    'in.csv',
    'expected/out.csv',
  ]);
  expect(JSON.parse(String(changes[0]!.content)).description).toMatch(
    /Without row \d of in.csv, [^.]*no case tells `>` from `>=` at amount 100[^.]* \(step 'n2'\)/,
  );
  expect((await strengthen(root)).changes).toEqual(changes);

  write();
  expect((await strengthen(root)).changes).toEqual([]);
  expect(findings(await check())).toEqual([]);
  expect(readFileSync(join(root, 'plans/p/app.py'), 'utf8')).toBe(app);
  for (const wrong of ['amount >= 100 and amount < 500', 'amount > 100 and amount <= 500', 'amount > 100']) {
    change(through(where(wrong)));
    expect((await check()).ok).toBe(false);
  }
});

test("a new case takes its model's variables, and records the types of a table", async () => {
  const plan = {
    ...chain({ CSVParser: { file_path: '${file}' } }, where('amount > 100'), {
      SQLiteConnector: { db_path: 'out.db', table_name: 'big' },
    }),
    variables: { file: { type: 'str', default: 'other.csv' } },
  };
  const { root, accept, check } = project(plan, {
    [`${CASE}/in.csv`]: SALES,
    [`${CASE}/case.json`]: { variables: { file: 'in.csv' } },
  });
  await accept();
  const { changes, write } = await strengthen(root);
  expect(JSON.parse(String(changes[0]!.content)).variables).toEqual({ file: 'in.csv' });
  expect(changes.map(({ path }) => path)).toContain('plans/p/fixtures/witness-1/expected/plangate-types.json');
  write();
  expect(findings(await check())).toEqual([]);
});

test('no row of a hidden case is copied', async () => {
  const { root, accept } = project(through(where('amount > 100')), {
    [`${CASE}/in.csv`]: 'who,amount\nsecret,120\nsecret,20\n',
    [`${CASE}/case.json`]: { hidden: true },
  });
  await accept();
  const alone = await strengthen(root);
  expect(alone.changes).toEqual([]);
  expect(alone.pipelines[0]!.stillMissed[0]!.obstacle).toBe('no visible case');

  put(root, { 'plans/p/fixtures/shown/in.csv': 'who,amount\nann,150\nbob,10\n' });
  await accept();
  const { changes, pipelines } = await strengthen(root);
  expect(pipelines[0]).toMatchObject({ missed: 0, added: [expect.anything()] });
  expect(changes.map(({ content }) => String(content)).join()).not.toContain('secret');
});

test('nothing is recorded from a plan that fails a case', async () => {
  const { root } = project(through(where('amount > 100')), {
    [`${CASE}/in.csv`]: SALES,
    [`${CASE}/expected/out.csv`]: SALES,
  });
  const { changes, pipelines } = await strengthen(root);
  expect(changes).toEqual([]);
  expect(pipelines[0]!.problem).toContain("fails the case 'one'");
});

test('merged witnesses get ids of their own, in every table that has them', () => {
  const tables = (orders: string[][], customers: string[][]) => [
    { name: 'orders', steps: [], columns: ['order', 'customer', 'amount'], rows: orders },
    { name: 'customers', steps: [], columns: ['customer', 'region'], rows: customers },
  ];
  const held = tables([['1', 'C09', '100']], [['C09', 'north']]);
  const keys = { joined: new Set(['customer']), grouped: new Set<string>() };
  expect(mergers(held, tables([['1', 'C09', '7']], [['C09', 'north']]), held, keys)[0]).toEqual(
    tables(
      [
        ['1', 'C09', '100'],
        ['2', 'C09', '7'],
      ],
      [['C09', 'north']],
    ),
  );
  expect(mergers(held, tables([['1', 'C09', '100']], [['C09', 'west']]), held, keys)[0]).toEqual(
    tables(
      [
        ['1', 'C09', '100'],
        ['2', 'C10', '100'],
      ],
      [
        ['C09', 'north'],
        ['C10', 'west'],
      ],
    ),
  );
});

test('a witness keeps the rows that hold a column to its type', async () => {
  const files = { [`${CASE}/in.csv`]: 'code,day,amount\n7,02/03/2026,120\nA1,25/03/2026,20\n' };
  const reader = { CSVParser: { file_path: 'in.csv', columns: { day: 'date' } } };
  const { root, accept, check } = project(
    chain(reader, where("amount > 100 and code != 'X' and month(day) == 3"), WRITE),
    files,
  );
  await accept();
  const app = readFileSync(join(root, 'plans/p/app.py'), 'utf8');
  const { pipelines, write } = await strengthen(root);
  expect(pipelines[0]).toMatchObject({ missed: 0, added: [expect.anything()] });
  write();
  expect(findings(await check())).toEqual([]);
  expect(readFileSync(join(root, 'plans/p/app.py'), 'utf8')).toBe(app);
});

test('the examples and the starter catch every wrong change', async () => {
  const [root, repository] = [folder(), join(import.meta.dirname, '..')];
  for (const name of ['plans', 'registry/shared', 'plangate.json'])
    cpSync(join(repository, name), join(root, name), { recursive: true });
  cpSync(join(repository, 'starter/example'), join(root, 'plans/starter'), { recursive: true });
  const workspace = openWorkspace(root);
  const pipelines = await measurePipelines({ workspace, runner, selection: affectedBy(workspace, undefined) });
  expect(pipelines.filter(({ caught }) => caught === 0)).toEqual([]);
  expect(pipelines.flatMap(({ mutants }) => mutants.filter(({ caught }) => !caught))).toEqual([]);
});

test("an id is renamed in the columns that are named for its table, and not in another table's id", () => {
  const tables = (customers: string[][], orders: string[][]) => [
    { name: 'shop.db/customers', steps: [], columns: ['id', 'name'], rows: customers },
    { name: 'shop.db/orders', steps: [], columns: ['id', 'customer_id'], rows: orders },
  ];
  const held = tables([['1', 'Ann']], [['7', '1']]);
  const keys = { joined: new Set<string>(), grouped: new Set<string>() };
  expect(mergers(held, tables([['1', 'Bob']], [['1', '1']]), held, keys)[0]).toEqual(
    tables(
      [
        ['1', 'Ann'],
        ['2', 'Bob'],
      ],
      [
        ['7', '1'],
        ['1', '2'],
      ],
    ),
  );
});

test('it writes cases for a reader that describes an untidy file', async () => {
  const untidy = { header_contains: 'id', header_rows: 2, blanks: ['-'], trim: true };
  const plan = chain({ CSVParser: { file_path: 'in.csv', ...untidy } }, where('`net eur` > 100'), WRITE);
  const { root, accept } = project(plan, { [`${CASE}/in.csv`]: 'Sales\nid,net\n,eur\n1,120\n2,-\n3,20\n' });
  await accept();
  const { pipelines, changes } = await strengthen(root);
  expect(pipelines[0]).toMatchObject({ missed: 0 });
  expect(String(changes.find(({ path }) => path.endsWith('/in.csv'))!.content)).toMatch(
    /^Sales\nid,net\n,eur\n[^]*,100\n/,
  );
});
