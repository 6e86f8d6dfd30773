import type { Link } from '../support/plans.js';

/** One way through a connector: as steps of a plan, and as the plainest Python, in which the table is `t`. */
type Way = [steps: Link[], python: string];

/** A connector that can write reads what its own app.py wrote. */
export interface Connector {
  write?: Way;
  read: Way;
  /** The share of the rows that a slow format gets. */
  share?: number;
}

const PARCEL = { kilos: 'float', fee: 'decimal(2)', insured: 'bool' };
const columns = { id: 'int', sent: 'date', scanned: 'datetime', ...PARCEL, town: 'str', note: 'str' };
const NESTED = { sent: 'date', scanned: 'datetime', 'parcel.fee': 'decimal(2)' };

/** What the plain programs share. */
export const PRELUDE = `import polars as pl
schema = pl.read_parquet_schema("shipments.parquet")
def typed(t):
    return t.with_columns(pl.col("sent").str.to_date(), pl.col("scanned").str.to_datetime()).cast(schema)
def from_rows(rows, **differing):
    return pl.DataFrame(rows, schema | differing, orient="row").lazy()`;

const csv = (file_path: string, python: string, more = {}): Way => [
  [{ CSVParser: { file_path, columns, ...more } }],
  python,
];
const scanCsv = (path: string): Way => csv(path, `t = pl.scan_csv("${path}", schema=schema)`);
const csvFile = (output_path: string, compression: string): Connector => ({
  write: [[{ CSVExporter: { output_path } }], `t.sink_csv("plain.${output_path}", compression="${compression}")`],
  read: scanCsv(output_path),
});
const json = (file_path: string, table: string, more: object = { columns }): Way => [
  [{ JSONParser: { file_path, ...more } }],
  `t = typed(${table})`,
];
const parquet = (path: string, python: string, more = {}): Connector => ({
  write: [[{ ParquetExporter: { output_path: path, ...more } }], python],
  read: [[{ ParquetParser: { file_path: path } }], `t = pl.scan_parquet("${path}")`],
});

export const FILES: Record<string, Connector> = {
  'CSV, quoted': csvFile('out.csv', 'uncompressed'),
  'CSV, no `columns`': { read: csv('quoted.csv', 't = pl.scan_csv("quoted.csv")', { columns: {} }) },
  'CSV, cp1252': {
    read: csv('cp1252.csv', 't = pl.read_csv("cp1252.csv", schema=schema, encoding="cp1252").lazy()', {
      encoding: 'cp1252',
    }),
  },
  'CSV with a footer': {
    read: csv('footer.csv', 't = pl.scan_csv("footer.csv", schema=schema, ignore_errors=True).drop_nulls("id")', {
      skip_footer: 2,
    }),
  },
  'CSV, .gz': csvFile('out.csv.gz', 'gzip'),
  'CSV, .zst': csvFile('out.csv.zst', 'zstd'),
  'CSV, 100 files': { read: scanCsv('days/*.csv') },
  'JSON array': {
    write: [[{ JSONExporter: { output_path: 'out.json' } }], 't.collect().write_json("plain.json")'],
    read: json('out.json', 'pl.read_json("out.json").lazy()'),
  },
  'JSON Lines': {
    write: [[{ JSONExporter: { output_path: 'out.jsonl' } }], 't.sink_ndjson("plain.jsonl")'],
    read: json('out.jsonl', 'pl.scan_ndjson("out.jsonl")'),
  },
  'JSON Lines, nested': {
    read: json('nested.jsonl', 'pl.scan_ndjson("nested.jsonl").unnest("parcel", "to")', { columns: NESTED }),
  },
  'JSON, nested under a key': {
    read: json('nested.json', 'pl.read_json("nested.json")["data"][0].struct.unnest().unnest("parcel", "to").lazy()', {
      columns: NESTED,
      record_path: 'data',
    }),
  },
  Excel: {
    share: 0.1,
    write: [[{ ExcelExporter: { output_path: 'out.xlsx' } }], 't.collect().write_excel("plain.xlsx")'],
    read: [
      [{ ExcelParser: { file_path: 'out.xlsx', columns } }],
      `import python_calamine
names, *rows = python_calamine.load_workbook("out.xlsx").get_sheet_by_index(0).to_python()
cells = ([None if cell == "" else cell for cell in column] for column in zip(*rows))
t = pl.LazyFrame(dict(zip(names, cells)), strict=False).cast(schema)`,
    ],
  },
  Parquet: parquet('out.parquet', 't.sink_parquet("plain.parquet")'),
  'Parquet, 7 partitions': parquet('towns', 't.sink_parquet(pl.PartitionBy("plain-towns", key="town"), mkdir=True)', {
    partition_by: 'town',
  }),
  Delta: {
    write: [
      [{ DeltaExporter: { output_path: 'lake' } }],
      'import deltalake\ndeltalake.write_deltalake("plain-lake", t.collect(), mode="overwrite")',
    ],
    read: [[{ DeltaParser: { file_path: 'lake' } }], 't = pl.scan_delta("lake")'],
  },
  'Parquet on S3': parquet('s3://lake/out.parquet', 't.sink_parquet("s3://lake/plain.parquet")'),
  'CSV on S3': {
    write: [[{ CSVExporter: { output_path: 's3://lake/out.csv' } }], 't.sink_csv("s3://lake/plain.csv")'],
    read: scanCsv('s3://lake/out.csv'),
  },
};

export const api = (url: string): Connector => ({
  read: [
    [{ APIReader: { url, paging: { by: 'page', parameter: 'page' }, columns } }],
    `import itertools, urllib3
pages = (urllib3.request("GET", f"${url}?page={number}").data for number in itertools.count(1))
t = typed(pl.concat(map(pl.read_json, itertools.takewhile(b"[]".__ne__, pages)), how="vertical_relaxed").lazy())`,
  ],
});

interface Database {
  url?: string;
  store: (params: object) => Link;
  open: Link;
}

const QUERY = 'SELECT * FROM t';
const table = (moment: string): string => `db.execute("DROP TABLE IF EXISTS plain")
db.execute("""CREATE TABLE plain (id bigint, sent date, scanned ${moment}, kilos double precision, fee decimal(38, 2),
    insured boolean, town text, note text)""")`;

function database({ store, open }: Database, connect: string, write: string, read: string): Connector {
  return {
    write: [[store({ mode: 'replace' })], `${connect}\n${write}\nconnection.commit()`],
    read: [[open, { QueryEngine: { query: QUERY, columns } }], `${connect}\n${read}`],
  };
}

export const sqlite = (place: Database): Connector =>
  database(
    place,
    'import sqlite3\ndb = connection = sqlite3.connect("shop.db")',
    `${table('text')}
rows = t.cast(dict.fromkeys(["sent", "scanned", "fee"], pl.String)).collect().iter_rows()
db.executemany("INSERT INTO plain VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)`,
    `t = typed(from_rows(db.execute("${QUERY}").fetchall(), sent=pl.String, scanned=pl.String, fee=pl.String))`,
  );

export const postgres = (place: Database): Connector =>
  database(
    place,
    `import psycopg\nconnection = psycopg.connect("${place.url}")\ndb = connection.cursor()`,
    `${table('timestamp')}
with db.copy("COPY plain FROM STDIN (FORMAT csv)") as copy:
    copy.write(t.collect().write_csv(include_header=False))`,
    `with db.copy("COPY (${QUERY}) TO STDOUT (FORMAT csv, HEADER)") as copy:
    t = pl.scan_csv(b"".join(copy), schema=schema | {"insured": pl.String}).with_columns(pl.col("insured") == "t")`,
  );

export function mysql(place: Database): Connector {
  const { port, pathname } = new URL(place.url!);
  return {
    share: 0.3,
    ...database(
      place,
      `import pymysql
connection = pymysql.connect(host="127.0.0.1", port=${port}, user="root", database="${pathname.slice(1)}")
db = connection.cursor()`,
      `${table('datetime(6)')}
db.executemany("INSERT INTO plain VALUES (%s, %s, %s, %s, %s, %s, %s, %s)", t.collect().rows())`,
      `db.execute("${QUERY}")\nt = from_rows(db.fetchall())`,
    ),
  };
}
