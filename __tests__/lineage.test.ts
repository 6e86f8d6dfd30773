import { expect, test } from '@jest/globals';
import { restingOn } from '../src/lineage/downstream.js';
import { choosingIn } from '../src/lineage/mentions.js';
import { originsOf } from '../src/lineage/origins.js';
import { lineageOf } from '../src/lineage/outputs.js';
import { usesOf } from '../src/lineage/uses.js';
import { relationsIn } from '../src/relations/relation.js';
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

test('lineage goes through a reader that tidies', () => {
  const untidy = { CSVParser: { ...ORDERS.CSVParser, blanks: ['-'], header_rows: 2 } };
  expect(traced([untidy, TOTAL], 'total')).toBe('made of n1.price, n1.qty');
});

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
  [
    'an unpivot of several measures',
    [{ Unpivot: { measures: { a: ['qty', 'price'], b: ['id', 'customer'] } } }],
    'a',
    'made of n1.price, n1.qty',
  ],
  ['a hash', [{ ColumnCalculator: { columns: { key: 'md5(customer)' } } }], 'key', 'made of n1.customer'],
  [
    'a duration',
    [{ ColumnCalculator: { columns: { due: "now() + make_duration(qty, 'day')" } } }],
    'due',
    'made of n1.qty',
  ],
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

test("the rows of a join go by its condition's columns, on both sides", () => {
  const bands = reader('bands.csv', { qty: 'int', label: 'str' });
  const { plan } = runnable(
    chain([[ORDERS], [bands]], { DataFrameJoin: { how: 'semi', condition: 'price * 2 > qty_right' } }, WRITE),
  );
  const origins = originsOf(plan);
  const sources = relationsIn(plan.lowered[2]!.relation)
    .flatMap(choosingIn)
    .flatMap(({ table, names = [] }) => names.flatMap((name) => origins.within(table, name).sources));
  expect(sources.map(({ step, column }) => `${step}.${column}`).sort()).toEqual(['n1.price', 'n2.qty']);
});

const LOOSE = { CSVParser: { file_path: 'orders.csv', columns: { qty: 'int' } } };
const planOf = (...links: Parameters<typeof chain>) => runnable(chain(...links, WRITE)).plan;
const queried = (query: string): Link[] => [{ SQLiteReader: { db_path: 'shop.db' } }, { QueryEngine: { query } }];

test.each<[string, Link[], string[], boolean]>([
  ['declares', [LOOSE], ['qty'], true],
  ['selects', [LOOSE, { ColumnSelector: { columns: ['id'] } }], ['id', 'qty'], false],
  [
    'renames and then selects',
    [LOOSE, { DataTransformer: { operations: [{ rename: { id: 'key' } }] } }, { ColumnSelector: { columns: ['key'] } }],
    ['id', 'qty'],
    false,
  ],
  ['filters by', [LOOSE, { DataFilter: { condition: 'not is_blank(note)' } }], ['note', 'qty'], true],
])('a plan uses the columns that it %s', (_, links, columns, passesRest) => {
  const uses = usesOf(planOf(...links))('n1');
  expect([[...uses.columns].sort(), uses.passesRest]).toEqual([columns, passesRest]);
});

test("a query uses its tables' columns wherever it names them", () => {
  const uses = usesOf(planOf(...queried('SELECT o.id FROM orders o JOIN people p ON p.key = o.who WHERE o.qty > 1')));
  expect(uses('n2', 'shop.db/orders')).toEqual({ columns: new Set(['id', 'who', 'qty']), passesRest: false });
  expect(uses('n2', 'shop.db/people').columns).toEqual(new Set(['key']));
  expect(usesOf(planOf(...queried('SELECT * FROM orders')))('n2').passesRest).toBe(true);
});

test('what rests on a column is followed all the way down', () => {
  const plans = {
    marts: planOf(ORDERS, TOTAL, { ColumnSelector: { columns: ['id', 'total'] } }),
    report: planOf(reader('in.csv', { id: 'int', total: 'float' }), {
      Aggregator: { group_by: 'id', aggregates: { spent: 'sum(total)' } },
    }),
  };
  const link = (producer: string, step: string, consumer: string) => ({
    producer,
    consumer,
    writer: { step, name: 'x.csv' },
    reader: { step: 'n1', name: 'x.csv' },
  });
  const links = [link('staging', 'n2', 'marts'), link('marts', 'n4', 'report')];
  const resting = (column: string) =>
    restingOn({ links }, (name) => plans[name as keyof typeof plans], 'staging', 'n2', column).map(
      (one) => `${one.pipeline}.${one.column}`,
    );
  expect(resting('price')).toEqual(['marts.total', 'report.spent']);
  expect(resting('customer')).toEqual([]);
});

test('a query tells the columns that choose its rows from those that it gives', () => {
  const query = 'SELECT customer, SUM(price) AS spent FROM orders WHERE qty > 1 GROUP BY 1';
  const { outputs, rowsOf, valueOf } = lineageOf(planOf(ORDERS, STORED[0]!, { QueryEngine: { query } }));
  const result = outputs.at(-1)!;
  expect(valueOf(result, 'spent').sources).toEqual([{ step: 'n1', column: 'price' }]);
  expect(rowsOf(result).map(({ source }) => source.column)).toEqual(['qty', 'customer']);
});
