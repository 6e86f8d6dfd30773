import { expect, test } from '@jest/globals';
import { prepare } from '../src/prepare/prepare.js';
import { findWitnesses } from '../src/witness/find-witnesses.js';
import { quantityOf, spellingOf } from '../src/witness/spelling.js';
import type { Tree } from './support/folders.js';
import { chain, type Link, READ, registry, sourceOf, through, where, WRITE } from './support/plans.js';
import { fixture, runner } from './support/running.js';

const ORDERS = `id,customer,qty,price,placed,shipped
1,ann,2,19.99,13/01/2024,15/01/2024
2,bo,7,45.50,20/02/2024,21/02/2024
3,cy,40,8.25,05/03/2024,25/03/2024
4,ann,3,310.00,17/04/2024,19/04/2024
`;
const CUSTOMERS = 'customer,region\nann,north\nbo,south\ncy,north\n';

async function witnessOf(
  original: object,
  rival: object,
  files: Tree = { 'in.csv': ORDERS, 'customers.csv': CUSTOMERS },
  trials?: number,
) {
  const cases = [fixture(files)];
  const [ours, theirs] = await Promise.all(
    [original, rival].map(async (plan) => {
      const { runnable, diagnostics } = await prepare(
        'p',
        sourceOf(plan),
        { registry, allow: [] },
        { runner, inputs: cases },
      );
      if (!runnable) throw new Error(diagnostics[0].message);
      return runnable;
    }),
  );
  const [witness] = await findWitnesses(runner, ours, [theirs], cases, { trials });
  const records = witness?.tables.map(({ columns, rows }) =>
    rows.map((row) => Object.fromEntries(columns.map((name, index) => [name, row[index]]))),
  );
  return witness && { ...witness, rows: records![0], records: records! };
}

const totals = (aggregates: object): Link => ({ Aggregator: { group_by: 'customer', aggregates } });
const calculated = (formula: string): Link => ({ ColumnCalculator: { columns: { result: formula } } });
const DATED = { TypeCaster: { mapping: { placed: 'date', shipped: 'date' } } };

/** The same steps, but for a piece of their text. */
function changed(links: Parameters<typeof chain>, from: string, to: string, ...more: [Tree?, number?]) {
  const plan = chain(...links, WRITE);
  return witnessOf(plan, JSON.parse(JSON.stringify(plan).replace(from, to)), ...more);
}

test('a moved constant is shown by one row, with its reason and both results', async () => {
  const { rows, reasons, results } = (await changed([READ, where('qty > 25')], '25', '26'))!;
  expect(rows).toEqual([
    { id: '3', customer: 'cy', qty: '26', price: '8.25', placed: '05/03/2024', shipped: '25/03/2024' },
  ]);
  expect(reasons).toEqual([{ table: 'in.csv', row: 0, text: expect.stringMatching(/^qty is (exactly )?26/) }]);
  expect(results.map(({ outputs }) => outputs.get('out.csv')!.rows.length)).toEqual([1, 0]);
});

test.each<[string, Link[], string, string, (rows: any[]) => unknown, unknown]>([
  ['a product', [where('qty * price > 100')], '>', '>=', ([row]) => row.qty * row.price, 100],
  ['a total', [totals({ spent: 'sum(price)' }), where('spent >= 1000')], '>=', '>', ([row]) => row.price, '1000.00'],
  ['a count', [totals({ orders: 'count()' }), where('orders > 3')], '>', '>=', (rows) => rows.length, 3],
  [
    "a date, in its column's spelling",
    [DATED, where("placed < '2024-06-01'")],
    '<',
    '<=',
    ([row]) => row.placed,
    '01/06/2024',
  ],
  [
    'days between dates',
    [DATED, where("date_diff(placed, shipped, 'day') > 10")],
    '>',
    '>=',
    ([row]) => parseInt(row.shipped) - parseInt(row.placed),
    10,
  ],
  [
    'one side of an or',
    [where("qty > 5 or customer == 'ann'")],
    '>',
    '>=',
    ([row]) => [row.qty, row.customer === 'ann'],
    ['5', false],
  ],
  [
    'tests that no row passes',
    [where("qty > 90 and price < 2 and customer == 'di'")],
    '>',
    '>=',
    ([row]) => [row.qty, row.customer],
    ['90', 'di'],
  ],
  ['a member of a list', [where("customer in ['ann', 'di']")], ", 'di'", '', ([row]) => row.customer, 'di'],
  ['case', [where("lower(customer) == 'bo'")], 'lower(customer)', 'customer', ([row]) => row.customer, 'BO'],
  ['a blank', [calculated('coalesce(qty, 0)')], ', 0', ', 1', ([row]) => row.qty || null, null],
  [
    'a half',
    [calculated('round(price, 1)'), where('qty < 3')],
    'round(',
    'round_even(',
    ([row]) => row.price.at(-1),
    '5',
  ],
  [
    'a duplicate',
    [{ DataDeduplicator: { subset: 'id', keep: 'first' } }],
    'first',
    'last',
    (rows) => rows.map(({ id }) => id),
    ['1', '1'],
  ],
  ['a limit', [{ TopN: { count: 6, by: 'price' } }], ':6', ':7', (rows) => rows.length, 7],
  [
    'a row that a limit would mask',
    [where('qty > 5'), { TopN: { count: 1, by: 'qty' } }],
    '>',
    '>=',
    (rows) => rows.map(({ qty }) => qty),
    ['5'],
  ],
  [
    'a row that must be unique',
    [{ DataAssertion: { unique: 'id', range: { qty: { min: 1 } } } }, where('qty > 5')],
    '>',
    '>=',
    ([row]) => row.qty,
    '5',
  ],
  [
    'a constant in a query',
    [
      { SQLiteConnector: { db_path: 'shop.db', table_name: 'orders' } },
      { QueryEngine: { query: 'SELECT id FROM orders WHERE qty > 25' } },
    ],
    '>',
    '>=',
    ([row]) => row.qty,
    '25',
  ],
])('it finds %s', async (_, links, from, to, read, expected) => {
  const witness = await changed([READ, ...links], from, to);
  expect(witness && read(witness.rows)).toEqual(expected);
});

const queried = (query: string): Link[] => [
  { SQLiteConnector: { db_path: 'shop.db', table_name: 'orders' } },
  { QueryEngine: { query } },
];

test("a boundary on what a query computes is solved by looking at the query's result", async () => {
  const links = [READ, ...queried('SELECT id, qty * 3 + 11 AS weight FROM orders'), where('weight > 500')];
  expect((await changed(links, '>', '>='))!.rows[0].qty).toBe('163');
});

test('columns that an unpivot puts into one are moved together', async () => {
  const links = [READ, { Unpivot: { keep: 'customer' } }, totals({ usual: 'mean(value)' }), where('usual > 70')];
  const { rows } = (await changed(links, '>', '>=', { 'in.csv': 'customer,jan,feb,mar\nann,3,8,20\nbo,90,95,99\n' }))!;
  expect(rows).toEqual([{ customer: 'bo', jan: '70', feb: '70', mar: '70' }]);
});

test('a product within a query is put on its limit', async () => {
  const { rows } = (await changed([READ, ...queried('SELECT id FROM orders WHERE qty * price > 100')], '>', '>='))!;
  expect(rows[0].qty * rows[0].price).toBe(100);
});

test.each([
  [['19.99', '5.00'], 100, '100.00'],
  [['£1,200.50', '£3.10'], -4200, '-£4,200.00'],
  [['1,5', '20,25'], 3.75, '3,75'],
  [['007', '012'], 9, '009'],
  [['1/13/2024'], '2024-06-01', '6/1/2024'],
  [['Mon 15 Jan 2024'], '2024-06-01', 'Sat 01 Jun 2024'],
  [['2024-01-15T08:30:00Z'], '2024-06-01 23:59:59', '2024-06-01T23:59:59Z'],
])('a column with %j spells %s as %s', (cells, value, expected) => {
  const [spelling, quantity] = [spellingOf(cells)!, quantityOf(String(value))!];
  expect([spelling.write(quantity), spelling.read(expected)]).toEqual([expected, quantity]);
});

const joined = (...links: Link[]): Parameters<typeof chain> => [
  [[READ], [{ CSVParser: { file_path: 'customers.csv' } }]],
  { DataFrameJoin: { on: 'customer', how: 'inner' } },
  ...links,
];

test('an unmatched key tells one kind of join from another', async () => {
  const { records, reasons } = (await changed(joined(), 'inner', 'left'))!;
  expect(records.map((rows) => rows.length)).toEqual([1, 1]);
  expect(reasons[0].text).toBe('customer has no match in customers.csv');
});

test('a made row keeps the row that it is joined to', async () => {
  const { records } = (await changed(joined(where("region == 'south'"), where('qty > 5')), '>', '>='))!;
  expect(records).toEqual([
    [expect.objectContaining({ customer: 'bo', qty: '5' })],
    [{ customer: 'bo', region: 'south' }],
  ]);
});

test('a fraction goes into a column of whole numbers only when nothing else will do, and never into a declared one', async () => {
  expect((await changed([READ, where('qty > 25')], '> 25', '>= 26', undefined, 10))!.rows[0].qty).toBe('25.5');
  const declared = { CSVParser: { file_path: 'in.csv', columns: { qty: 'int' } } };
  expect(await changed([declared, where('qty > 25')], '> 25', '>= 26', undefined, 10)).toBeUndefined();
});

test('a row is changed in its place where the plan needs the others', async () => {
  const whole = { DataAssertion: { min_rows: 4, max_rows: 4 } };
  const { rows } = (await changed([READ, whole, where('qty > 5')], '>', '>='))!;
  expect(rows.map(({ qty }) => qty)).toEqual(['2', '5', '40', '3']);
});

test('an input that the original refuses is no witness', async () => {
  const checked = [READ, { DataAssertion: { range: { qty: { max: 50 } } } }, where('qty < 60')];
  expect(await changed(checked, '<', '<=', undefined, 20)).toBeUndefined();
});

test('the same search gives the same witness', async () => {
  const [one, other] = [where('qty > 90 and price < 2'), where('qty > 90 and price <= 2')].map((link) => through(link));
  const [first, second] = await Promise.all([witnessOf(one, other), witnessOf(one, other)]);
  expect(first!.rows).toEqual(second!.rows);
});
