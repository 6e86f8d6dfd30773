import { chain, type Link, where } from '../support/plans.js';

const csv = (header: string, rows: number, cells: (row: number) => unknown[]) =>
  `${header}\n${Array.from({ length: rows }, (_, row) => `${cells(row).join()}\n`).join('')}`;
const read = (file_path: string) => ({ CSVParser: { file_path } });
const write = (output_path: string) => ({ CSVExporter: { output_path } });

/** The inputs of `report`. Some orders have no customer, and only the last one is refunded. */
export function shopInputs(orders: number, columns = 7) {
  const extras = Array.from({ length: columns - 7 }, (_, column) => column);
  const customers = Math.ceil(orders / 10);
  const header = ['order_id,customer_id,sku,day,status,qty,note', ...extras.map((column) => `x${column}`)].join();
  return {
    'orders.csv': csv(header, orders, (row) => [
      row + 1,
      (row * 7) % (customers + 1),
      `S${row % 6}`,
      `2026-0${1 + (row % 9)}-1${row % 10}`,
      row === orders - 1 ? 'refunded' : ['paid', 'paid', 'open'][row % 3],
      1 + (row % 13),
      row % 5 ? `gift wrap ${row % 97}` : '',
      ...extras.map((column) => (row * column) % 101),
    ]),
    'customers.csv': csv('customer_id,email,city', customers, (row) => [row, `c${row}@example.com`, `city${row % 4}`]),
    'products.csv': csv('sku,price', 6, (row) => [`S${row}`, 2.5 + 4 * row]),
    'cities.csv': csv('city,region', 4, (row) => [`city${row}`, row % 2 ? 'north' : 'south']),
  };
}

/** Three joins and a sum by group take 12 steps. The others are pairs of a formula and a filter. */
export function reportPlan(steps: number, least = 1) {
  const rules = (steps - 12) / 2;
  const join = (on: string) => ({ DataFrameJoin: { how: 'left', on } });
  const priced = Array.from({ length: rules }, (_, rule): Link[] => [
    { ColumnCalculator: { columns: { [`net${rule + 1}`]: `net${rule} + if(qty > ${rule % 12}, ${rule + 1}, 0)` } } },
    where(`qty != ${13 - rule} or net${rule + 1} > 100`),
  ]);
  const sold = [read('orders.csv'), where(`status != 'refunded' and qty >= ${least}`)];
  const withCustomers = [[sold, [read('customers.csv')]], join('customer_id')];
  const withProducts = [[withCustomers, [read('products.csv')]], join('sku')];
  return chain(
    [withProducts, [read('cities.csv')]],
    join('city'),
    { ColumnCalculator: { columns: { net0: 'qty * price' } } },
    ...priced.flat(),
    { Aggregator: { group_by: ['region', 'sku'], aggregates: { total: `sum(net${rules})` } } },
    { DataSorter: { by: ['region', 'sku'] } },
    write('p0.csv'),
  );
}

/** `report`, and a tree of pipelines below it, in which each feeds two others. Only `report` has inputs of its own. */
export function shopProject({
  steps,
  orders,
  columns,
  readers,
}: Record<'steps' | 'orders' | 'columns' | 'readers', number>) {
  const inputs = Object.entries(shopInputs(orders, columns));
  const below = Array.from({ length: readers }, (_, index) => [
    [
      `plans/p${index + 1}/plan.json`,
      chain(
        read(`p${index >> 1}.csv`),
        where(`total > ${index % 7}`),
        { ColumnCalculator: { columns: { total: `total + ${index + 1}` } } },
        write(`p${index + 1}.csv`),
      ),
    ],
    [`plans/p${index + 1}/fixtures/basic/case.json`, {}],
  ]);
  return Object.fromEntries([
    ['plangate.json', {}],
    ['plans/report/plan.json', reportPlan(steps)],
    ...inputs.map(([name, text]) => [`plans/report/fixtures/basic/${name}`, text]),
    ...inputs,
    ...below.flat(),
  ]);
}
