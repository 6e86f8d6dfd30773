import { expect, test } from '@jest/globals';
import { originsOf } from '../src/lineage/origins.js';
import { chain, type Link, WRITE } from './support/plans.js';
import { runnable } from './support/running.js';

const reader = (file_path: string, columns: object) => ({ CSVParser: { file_path, columns } });
const ORDERS = reader('orders.csv', { id: 'int', customer: 'str', qty: 'int', price: 'float' });
const CUSTOMERS = reader('customers.csv', { customer: 'str', region: 'str' });

function traced(links: Parameters<typeof chain>, column: string) {
  const { plan } = runnable(chain(...links, WRITE));
  const { sources, isCopy } = originsOf(plan)(plan.steps.at(-1)!.id, column);
  return `${isCopy ? 'copy of' : 'made of'} ${sources
    .map((one) => `${one.step}.${one.column}`)
    .sort()
    .join(', ')}`;
}

const TOTAL = { ColumnCalculator: { columns: { total: 'qty * price' } } };
const STORED: Link[] = [
  { SQLiteConnector: { db_path: 'shop.db', table_name: 'orders' } },
  { QueryEngine: { query: 'SELECT Customer AS who, SUM(qty) AS qty FROM orders GROUP BY customer' } },
];

test.each<[string, Link[], string, string]>([
  ['a rename', [{ DataTransformer: { operations: [{ rename: { qty: 'units' } }] } }], 'units', 'copy of n1.qty'],
  ['a formula', [TOTAL], 'total', 'made of n1.price, n1.qty'],
  [
    'an aggregate',
    [TOTAL, { Aggregator: { group_by: 'customer', aggregates: { spent: 'sum(total)' } } }],
    'spent',
    'made of n1.price, n1.qty',
  ],
  ['an unpivot', [{ Unpivot: { columns: ['qty', 'price'] } }], 'value', 'copy of n1.price, n1.qty'],
  ['a query', STORED, 'who', 'copy of n1.customer'],
  ['a sum in a query', STORED, 'qty', 'made of n1.qty'],
])('a column is traced through %s', (_, links, column, expected) => {
  expect(traced([ORDERS, ...links], column)).toBe(expected);
});

test("a join's key comes from the sides whose rows it keeps", () => {
  const joined = (how: string, column: string) =>
    traced([[[ORDERS], [CUSTOMERS]], { DataFrameJoin: { on: 'customer', how } }], column);
  expect(joined('left', 'customer')).toBe('copy of n1.customer');
  expect(joined('outer', 'customer')).toBe('copy of n1.customer, n2.customer');
  expect(joined('left', 'region')).toBe('copy of n2.region');
});
