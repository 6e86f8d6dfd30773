import { type Chain, where, WRITE } from '../support/plans.js';

type Reader = (file: string) => Record<string, object>;

/** One job three times: as a plan, as a pandas script, and as Polars with the types given. Each writes out.csv. */
export interface Job {
  files: string[];
  plan: (read: Reader) => Chain;
  pandas: string;
  polars?: string;
}

const ORDERS = { id: 'int', customer: 'int', region: 'str', product: 'str', qty: 'int', price: 'float' };
export const COLUMNS: Record<string, Record<string, string>> = {
  'orders.csv': ORDERS,
  'orders.jsonl': ORDERS,
  'orders.xlsx': ORDERS,
  'customers.csv': { customer: 'int', segment: 'str' },
  'wide.csv': { id: 'int', ...Object.fromEntries(Array.from({ length: 29 }, (_, index) => [`m${index}`, 'int'])) },
  'reviews.csv': { id: 'int', stars: 'int', text: 'str' },
};

function grouping(file: string, pandas: string): Job {
  return {
    files: [file],
    plan: (read) => [
      read(file),
      where('price > 100'),
      { Aggregator: { group_by: 'product', aggregates: { units: 'sum(qty)' } } },
      WRITE,
    ],
    pandas: `t = ${pandas}\nt = t[t.price > 100].groupby("product", as_index=False).agg(units=("qty", "sum"))`,
    polars: `t = scan("${file}").filter(c.price > 100).group_by("product").agg(units=c.qty.sum()).sort("product")`,
  };
}

export const FILE_JOBS: Record<string, Job> = {
  'filter and group': grouping('orders.csv', 'pd.read_csv("orders.csv")'),
  'clean and sort': {
    files: ['orders.csv'],
    plan: (read) => [
      read('orders.csv'),
      { NullHandler: { strategy: 'drop' } },
      { DataDeduplicator: {} },
      where('qty > 2'),
      { DataSorter: { by: 'price', ascending: true } },
      WRITE,
    ],
    pandas:
      't = pd.read_csv("orders.csv").dropna().drop_duplicates().query("qty > 2").sort_values("price", kind="stable")',
    polars:
      't = scan("orders.csv").drop_nulls().unique(maintain_order=True).filter(c.qty > 2).sort("price", maintain_order=True)',
  },
  join: {
    files: ['orders.csv', 'customers.csv'],
    plan: (read) => [
      [[read('orders.csv')], [read('customers.csv')]],
      { DataFrameJoin: { how: 'left', on: 'customer' } },
      WRITE,
    ],
    pandas: 't = pd.read_csv("orders.csv").merge(pd.read_csv("customers.csv"), how="left", on="customer")',
    polars: 't = scan("orders.csv").join(scan("customers.csv"), how="left", on="customer", maintain_order="left")',
  },
  window: {
    files: ['orders.csv'],
    plan: (read) => [
      read('orders.csv'),
      { ColumnCalculator: { columns: { so_far: 'running_sum(customer)' }, group_by: 'product', order_by: 'price' } },
      WRITE,
    ],
    pandas:
      't = pd.read_csv("orders.csv")\nt["so_far"] = t.sort_values("price", kind="stable").groupby("product").customer.cumsum()',
    polars:
      't = scan("orders.csv").with_columns(so_far=c.customer.cum_sum().over("product", order_by=["price", "id"]))',
  },
  'wide table': {
    files: ['wide.csv'],
    plan: (read) => [read('wide.csv'), where('m0 > 800'), WRITE],
    pandas: 't = pd.read_csv("wide.csv").query("m0 > 800")',
    polars: 't = scan("wide.csv").filter(c.m0 > 800)',
  },
  'text-heavy CSV': {
    files: ['reviews.csv'],
    plan: (read) => [read('reviews.csv'), where("contains(text, 'refund')"), WRITE],
    pandas: 't = pd.read_csv("reviews.csv")\nt = t[t.text.str.contains("refund", regex=False)]',
    polars: 't = scan("reviews.csv").filter(c.text.str.contains("refund", literal=True))',
  },
  'JSON Lines': grouping('orders.jsonl', 'pd.read_json("orders.jsonl", lines=True)'),
};

function roundTrip(store: Record<string, object>, connection: string): Job {
  const query = 'SELECT * FROM t WHERE price > 100 ORDER BY id';
  return {
    files: ['orders.csv'],
    plan: (read) => [read('orders.csv'), store, { QueryEngine: { query } }, WRITE],
    pandas: `db = ${connection}\npd.read_csv("orders.csv").to_sql("t", db, index=False, if_exists="replace")\nt = pd.read_sql("${query}", db)`,
  };
}

export const otherJobs = (url: string): Record<string, Job> => ({
  'SQLite round trip': roundTrip(
    { SQLiteConnector: { db_path: 'plan.db', table_name: 't', mode: 'replace' } },
    '__import__("sqlite3").connect("pandas.db")',
  ),
  'PostgreSQL round trip': roundTrip(
    { PostgresConnector: { connection_string: url, table_name: 't', mode: 'replace' } },
    `__import__("sqlalchemy").create_engine("${url.replace('://', '+psycopg://')}")`,
  ),
  'Excel in': grouping('orders.xlsx', 'pd.read_excel("orders.xlsx")'),
});
