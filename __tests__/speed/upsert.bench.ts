import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { DATABASES } from '../support/databases.js';
import { put } from '../support/folders.js';
import { chain } from '../support/plans.js';
import { pythonProcess, pythonWith } from './python.js';
import { cliProcess, fastest, measure, type Process, say, timeAndMemory } from './timing.js';

const ROWS = Number(process.env.ROWS ?? 1_000_000);
const [ours, dlt, polars] = await Promise.all([pythonProcess('polars'), pythonProcess('dlt'), pythonWith('polars')]);

/** Half of tonight's rows are new, and the other half change a row that is there. */
const inputsOf = (rows: number) => `
import polars as pl

for name, first, raised in [("before", 0, 0), ("tonight", ${rows / 2}, 1)]:
    id = pl.col("id")
    pl.LazyFrame({"id": pl.int_range(first, first + ${rows}, eager=True).shuffle(seed=1)}).with_columns(
        customer="customer " + (id * 7919 % 50_000).cast(pl.String),
        quantity=id % 17 + raised,
        amount=id * 104_729 % 100_000 / 4,
        updated_at=pl.from_epoch(1_700_000_000 + id + raised).dt.replace_time_zone("UTC"),
    ).sink_parquet(f"{name}.parquet")
`;

/** Arrow batches, loaded with COPY, are dlt's fast path. STRATEGY=upsert tries its other way to merge. */
const dltFor = ({ pathname, searchParams }: URL) => `
import sys
import dlt
import pyarrow.parquet as pq

merge = {"disposition": "merge", "strategy": "${process.env.STRATEGY ?? 'delete-insert'}"}

@dlt.resource(name="t", primary_key="id", write_disposition=merge)
def rows():
    yield from pq.ParquetFile(sys.argv[1]).iter_batches(100_000)

socket = "${encodeURIComponent(searchParams.get('host')!)}"
server = dlt.destinations.postgres({"host": socket, "database": "${pathname.slice(1)}", "username": "test", "password": "none"})
pipeline = dlt.pipeline("orders", pipelines_dir="peer", destination=server, dataset_name="shop")
pipeline.run(rows, loader_file_format="csv")
`;

const COLUMNS = 'id, customer, quantity, amount, updated_at';

/** A database, and a timed night for each tool. Every round starts from the same table, which that tool has made. */
async function nights(rows: number) {
  const { root, sql, store, open } = DATABASES.PostgreSQL();
  await polars(root, '-c', inputsOf(rows));
  const plan = chain({ ParquetParser: { file_path: '${file}' } }, store({ mode: 'upsert', key: 'id' }));
  put(root, {
    'plan.json': { variables: { file: { type: 'str', default: 'before.parquet' } }, ...plan },
    'load.py': dltFor(new URL(open.PostgresReader.connection_string)),
  });
  await measure(cliProcess(root, 'compile', '--plan', 'plan.json', '--output', 'app.py'));
  const night = (table: string, load: (file: string) => Process) => async () => {
    sql(`SET client_min_messages = warning; DROP TABLE IF EXISTS ${table}`);
    await measure(load('before.parquet'));
    sql(`VACUUM ANALYZE ${table}`);
    sql('CHECKPOINT');
    return measure(load('tonight.parquet'));
  };
  const peer = night('shop.t', (file) => dlt(root, 'load.py', file));
  return {
    sql,
    app: night('public.t', (file) => ours(root, 'app.py', '--file', file)),
    peer: () => {
      sql('SET client_min_messages = warning; DROP SCHEMA IF EXISTS shop, shop_staging CASCADE');
      rmSync(join(root, 'peer'), { recursive: true, force: true });
      return peer();
    },
  };
}

beforeAll(() => {
  say('rows', 'app.py, s / MB', 'dlt', 'times faster', 'app.py on ten times the rows', 'times the memory');
});

test('an upsert from Parquet into PostgreSQL', async () => {
  const { sql, app, peer } = await nights(ROWS);
  const [own, theirs] = await fastest([app, peer]);
  const differing = `SELECT ${COLUMNS} FROM public.t EXCEPT ALL SELECT ${COLUMNS} FROM shop.t`;
  const counts = ['public.t', 'shop.t', `(${differing}) AS d`].map((rows) =>
    Number(sql(`SELECT count(*) FROM ${rows}`)),
  );
  expect(counts).toEqual([ROWS * 1.5, ROWS * 1.5, 0]);

  const larger = await nights(ROWS * 10);
  const tenfold = await larger.app();
  expect(larger.sql('SELECT count(*) FROM t')).toBe(String(ROWS * 15));
  say(
    String(ROWS),
    ...[own, theirs].map(timeAndMemory),
    theirs.seconds / own.seconds,
    timeAndMemory(tenfold),
    tenfold.megabytes / own.megabytes,
  );
});
