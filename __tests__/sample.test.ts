import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from '@jest/globals';
import { plangate, plangateJson } from './support/cli.js';
import { DATABASES } from './support/databases.js';
import { folder, listing, put, read, type Tree } from './support/folders.js';

const CASE = 'plans/p/fixtures/real';
const rowsOf = (root: string, name: string) =>
  parse<Record<string, string>>(read(root, `${CASE}/${name}`), { columns: true });
const lines = (header: string, amount: number, line: (index: number) => string) =>
  [header, ...Array.from({ length: amount }, (_, index) => line(index + 1)), ''].join('\n');

function repository(nodes: [id: string, type: string, params: object, ...inputs: string[]][], more: object = {}) {
  const plan = {
    ...more,
    nodes: nodes.map(([id, type, params]) => ({ id, type, params })),
    edges: nodes.flatMap(([id, , , ...inputs]) => inputs.map((input) => [input, id])),
  };
  return folder({ 'plangate.json': {}, 'plans/p/plan.json': plan });
}

const sample = (root: string, from: string, args: string[] = [], env = {}) =>
  plangateJson(root, ['sample', 'p', '--from', from, '--case', 'real', ...args], env);

async function accept(root: string) {
  expect(await plangate(root, ['build', '--accept'])).toMatchObject({ exitCode: 0 });
}

const SHOP: Tree = {
  'orders.csv': `Orders of Secret Corp\n\n${lines('id,buyer,quantity,price,note,margin', 3000, (id) => {
    const buyer = id === 1500 ? 'gone@real.org' : `user${id % 400}@real.org`;
    return `${id},${buyer},${id === 2777 ? 900 : 1 + (id % 5)},${id === 1900 ? '' : '2.50'},ask boss${id}@real.org today,hush${id}`;
  })}`,
  'people.json': {
    token: 'Secret',
    data: Array.from({ length: 401 }, (_, id) => ({
      login: `user${id}@real.org`,
      tier: id === 377 ? 'gold' : 'plain',
      home: { phone: `+44 20 7946 ${1000 + id}` },
    })),
  },
};

const shop = () =>
  repository([
    ['orders', 'CSVParser', { file_path: 'orders.csv' }],
    ['people', 'JSONParser', { file_path: 'people.json', record_path: 'data' }],
    ['joined', 'DataFrameJoin', { left_on: 'buyer', right_on: 'login', how: 'left' }, 'orders', 'people'],
    ['total', 'ColumnCalculator', { columns: { total: 'quantity * price' } }, 'joined'],
    ['large', 'DataFilter', { condition: "total > 1000 and tier == 'gold'" }, 'total'],
    ['some', 'ColumnSelector', { columns: ['id', 'buyer', 'total', 'note'] }, 'large'],
    ['out', 'CSVExporter', { output_path: 'out.csv' }, 'some'],
  ]);

test('a sample of files joins, has the rare side of a filter, and leaks nothing', async () => {
  const [root, from] = [shop(), folder(SHOP)];
  const made = await sample(root, from, ['--rows', '12']);
  expect(made).toMatchObject({ exitCode: 0, warnings: [] });
  const orders = rowsOf(root, 'orders.csv');
  const logins = JSON.parse(read(root, `${CASE}/people.json`)).data.map(({ login }: any) => login);
  expect(orders).toHaveLength(12);
  expect(orders.map(({ id }) => id)).toEqual(expect.arrayContaining(['1500', '1900', '2777']));
  expect(orders.filter(({ buyer }) => !logins.includes(buyer)).map(({ id }) => id)).toEqual(['1500']);
  for (const { buyer, note } of orders) expect(`${buyer} ${note}`).toMatch(/^\w+@\w+\.org ask \w+@\w+\.org today$/);
  expect(read(root, `${CASE}/orders.csv`) + read(root, `${CASE}/people.json`)).not.toMatch(/Secret|@real|hush|7946 1/);
  expect(made.tables[0].columns).toEqual(
    expect.arrayContaining([
      { name: 'id', masked: 'no' },
      { name: 'note', masked: 'partly' },
      { name: 'margin', masked: 'wholly', reason: 'the plan does not read it' },
    ]),
  );
  expect(listing(from)).toEqual(['orders.csv', 'people.json']);
  await accept(root);
  expect(await plangate(root, ['check'])).toMatchObject({ exitCode: 0 });
  expect(rowsOf(root, 'expected/out.csv').map(({ id }) => id)).toEqual(['2777']);
  expect(await sample(root, from)).toMatchObject({ exitCode: 2, error: expect.stringContaining('is there already') });

  const again = await sample(root, from, ['--rows', '12', '--case', 'again', '--mask', 'tier']);
  const other = rowsOf(root, '../again/orders.csv');
  expect(other.map(({ id }) => id)).toEqual(orders.map(({ id }) => id));
  expect(other[0]!.buyer).not.toBe(orders[0]!.buyer);
  expect(again.warnings).toEqual([
    expect.stringContaining("'large' compares 'tier' with a constant"),
    "Once masked, the sample lacks a row that 'large' keeps.",
  ]);
});

test.each([
  [['--mask', 'teir'], SHOP, 2, "Did you mean 'tier'?"],
  [['--keep', 'login'], SHOP, 2, 'Keep both or neither'],
  [[], { ...SHOP, 'orders.csv': 'ann@real.org,4711\nbob@real.org,4712\neve@real.org,4713\n' }, 1, 'looks like data'],
])('nothing is written or quoted after a mistake: %j', async (args, files, exitCode, message) => {
  const root = shop();
  const made = await sample(root, folder(files), args);
  expect(made).toMatchObject({ exitCode, error: expect.stringContaining(message) });
  expect(made.error).not.toMatch(/real|471/);
  expect(existsSync(join(root, 'plans/p/fixtures'))).toBe(false);
});

test.each(['SQLite', 'PostgreSQL'] as const)(
  'a sample of %s has both sides of a query, and only its tables',
  async (kind) => {
    const { root: from, sql, open } = DATABASES[kind]();
    sql(`CREATE TABLE people (id integer PRIMARY KEY, full_name text DEFAULT 'Secret', born date, land text);
    CREATE TABLE orders (id integer PRIMARY KEY, person integer, amount numeric(8,2));
    CREATE TABLE pay (what text); INSERT INTO pay VALUES ('Secret');
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 900)
    INSERT INTO orders SELECT i, 1000 + i % 300, i FROM n;
    INSERT INTO people SELECT person, 'Real O''Person', '1980-02-29', CASE person WHEN 1222 THEN 'IS' ELSE 'DE' END FROM orders WHERE id <= 300`);
    const [[reader, where]] = Object.entries(open) as [[string, { connection_string?: string }]];
    const query =
      "SELECT o.id, p.full_name, p.born, amount FROM orders o JOIN people p ON p.id = o.person WHERE p.land = 'IS' AND amount > 400";
    const root = repository(
      [
        ['db', reader, where.connection_string ? { connection_string: '${url}' } : where],
        ['rare', 'QueryEngine', { query }, 'db'],
        ['large', 'DataFilter', { condition: 'amount * 2 > 1600' }, 'rare'],
        ['out', 'CSVExporter', { output_path: 'out.csv' }, 'large'],
      ],
      where.connection_string ? { variables: { url: { type: 'str', secret: true, env: 'SHOP_URL' } } } : {},
    );
    const before = listing(from).map((name) => [name, readFileSync(join(from, name))]);
    const made = await sample(root, from, ['--rows', '8', '--mask', 'person'], { SHOP_URL: where.connection_string });
    expect(made).toMatchObject({
      exitCode: 0,
      warnings: [],
      files: [kind === 'SQLite' ? 'shop.db.sql' : 'postgres.sql'],
    });
    expect(read(root, `${CASE}/${made.files[0]}`)).not.toMatch(/Secret|Real|pay|1980-02-29|1222/);
    expect(listing(from).map((name) => [name, readFileSync(join(from, name))])).toEqual(before);
    await accept(root);
    expect(rowsOf(root, 'expected/out.csv')).toEqual([
      {
        id: '822',
        amount: expect.stringMatching(/^822/),
        full_name: expect.stringMatching(/^[A-Z][a-z]{3} [A-Z]'[A-Z][a-z]{5}$/),
        born: expect.stringMatching(/^19\d\d-\d\d-\d\d$/),
      },
    ]);
  },
);

test('a workbook and a glob of Parquet files keep their types, and a total gets the rows that it takes', async () => {
  const from = repository([
    ['staff', 'CSVParser', { file_path: 'staff.csv', columns: { dob: 'date' } }],
    ['sheet', 'ExcelExporter', { output_path: 'book.xlsx', sheet: 'Staff' }, 'staff'],
    ['other', 'ExcelExporter', { output_path: 'book.xlsx', sheet: 'Pay' }, 'staff'],
    ['costs', 'CSVParser', { file_path: 'costs.csv', columns: { cost: 'decimal(2)' } }],
    ['first', 'ParquetExporter', { output_path: 'logs/1.parquet' }, 'costs'],
    ['second', 'ParquetExporter', { output_path: 'logs/2.parquet' }, 'costs'],
  ]);
  put(from, {
    'staff.csv': lines('badge,dob', 50, (id) => `${100 + id},1980-02-29`),
    'costs.csv': lines('who,cost', 250, (id) => `${101 + (id % 50)},${id % 50 === 40 ? '20.50' : '1.10'}`),
  });
  expect(await plangate(from, ['run', 'plans/p'])).toMatchObject({ exitCode: 0 });
  const root = repository([
    ['staff', 'ExcelParser', { file_path: 'book.xlsx', sheet: 'Staff' }],
    ['logs', 'ParquetParser', { file_path: 'logs/*.parquet' }],
    ['joined', 'DataFrameJoin', { left_on: 'who', right_on: 'badge', how: 'inner' }, 'logs', 'staff'],
    ['totals', 'Aggregator', { group_by: ['who', 'dob'], aggregates: { total: 'sum(cost)' } }, 'joined'],
    ['large', 'DataFilter', { condition: 'total > 200' }, 'totals'],
    ['out', 'CSVExporter', { output_path: 'out.csv' }, 'large'],
  ]);
  const made = await sample(root, from, ['--rows', '3', '--mask', 'who']);
  expect(made.error ?? made.diagnostics).toBeUndefined();
  expect(made.warnings).toEqual([]);
  expect(readFileSync(join(root, CASE, 'book.xlsx'), 'latin1')).not.toContain('sheet2.xml');
  await accept(root);
  expect(read(root, `${CASE}/expected/out.csv`)).toMatch(
    /^who,dob,total\n(?!141)\d{3},(?!1980-02-29)19\d\d-\d\d-\d\d,205.00\n$/,
  );
});

test('a sample keeps a described header and the spellings of a blank, and not the notes above', async () => {
  const untidy = { header_contains: 'id', header_rows: 2, blanks: ['n.a.'] };
  const root = repository([
    ['sales', 'CSVParser', { file_path: 'in.csv', ...untidy }],
    ['out', 'CSVExporter', { output_path: 'out.csv' }, 'sales'],
  ]);
  const from = folder({ 'in.csv': 'Secret\nid,net\n,eur\n1,n.a.\n2,731\n' });
  expect(await sample(root, from, ['--mask', 'net eur'])).toMatchObject({ exitCode: 0 });
  expect(read(root, `${CASE}/in.csv`)).toMatch(/^id,net\n,eur\n1,n\.a\.\n2,(?!731)\d{3}\n$/);
});
