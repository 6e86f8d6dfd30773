import { once } from 'node:events';
import { createReadStream, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { DATABASES } from '../support/databases.js';
import { put } from '../support/folders.js';
import { startMySQL } from '../support/mysql.js';
import { startObjectStore } from '../support/object-store.js';
import { chain, type Link } from '../support/plans.js';
import { runnable } from '../support/running.js';
import { api, type Connector, FILES, mysql, postgres, PRELUDE, sqlite } from './connectors.js';
import { CACHE, pythonProcess, pythonWith } from './python.js';
import { type Cost, measure, say } from './timing.js';

const [FEW, ROWS] = [1000, Number(process.env.ROWS ?? 300_000)];
const [python, polars] = await Promise.all([pythonProcess('polars'), pythonWith('polars')]);
const isWanted = (name: string) => name.match(process.env.JOBS ?? '') !== null;
const homeOf = (rows: number | string) => join(CACHE, `connectors-${rows}`);

// Types that were not declared differ, and partitions and Delta keep no order.
const SAME = `import polars as pl
wanted = pl.read_parquet("shipments.parquet")
for file in ["ours.parquet", "theirs.parquet"]:
    found = pl.read_parquet(file).rename(lambda name: name.split(".")[-1]).select(wanted.columns).sort("id")
    if found["scanned"].dtype == pl.String:
        found = found.with_columns(pl.col("sent").str.to_date(), pl.col("scanned").str.to_datetime())
    print(found.cast(wanted.schema).equals(wanted))`;

const s3 = Object.keys(FILES).some((name) => isWanted(name) && name.includes('S3')) && (await startObjectStore());
const mysqld = isWanted('MySQL') && (await startMySQL());
const pages = createServer(({ url }, reply) => {
  const [, rows, page = '1'] = /^\/(\d+)(?:\?page=(\d+))?$/.exec(url!)!;
  createReadStream(join(homeOf(rows), 'pages', page)).pipe(reply.setHeader('content-type', 'application/json'));
});
await once(pages.listen(0, '127.0.0.1'), 'listening');
afterAll(() => Promise.all([s3 && s3.stop(), mysqld && mysqld.stop(), pages.close()]));

const CONNECTORS: Record<string, (rows: number) => Connector> = {
  ...Object.fromEntries(Object.entries(FILES).map(([name, connector]) => [name, () => connector])),
  API: (rows) => api(`http://127.0.0.1:${(pages.address() as AddressInfo).port}/${rows}`),
  SQLite: () => sqlite(DATABASES.SQLite()),
  PostgreSQL: () => postgres(DATABASES.PostgreSQL()),
  ...(mysqld && { MySQL: () => mysql(mysqld.database()) }),
};

const made = new Set<number>();
async function inputs(rows: number) {
  if (!made.has(rows)) {
    rmSync(homeOf(rows), { recursive: true, force: true });
    put(homeOf(rows), { 'same.py': SAME });
    await polars(homeOf(rows), join(import.meta.dirname, 'shipments.py'), String(rows));
    made.add(rows);
  }
  return homeOf(rows);
}

/** The costs of app.py and of the plain program. Both stay in the folder, to be profiled. */
async function race(root: string, job: string, steps: Link[], plain: string) {
  const name = job.replace(/\W+/g, '-');
  const programs = {
    [`${name}.app.py`]: runnable(chain(...steps)).program.app,
    [`${name}.py`]: `${PRELUDE}\n${plain}`,
  };
  put(root, programs);
  const costs: Cost[] = [];
  for (const file of Object.keys(programs)) {
    const program = python(root, file);
    costs.push(await measure({ ...program, env: { ...program.env, ...(s3 && s3.env) } }));
  }
  return costs;
}

/** Parquet to the connector, and the connector to Parquet. What comes back must be the table that went in. */
async function bothWays(name: string, rows: number) {
  const [root, { write, read }] = [await inputs(rows), CONNECTORS[name](rows)];
  const from = { ParquetParser: { file_path: 'shipments.parquet' } };
  const to = { ParquetExporter: { output_path: 'ours.parquet' } };
  const costs = {
    write:
      write &&
      (await race(root, `write ${name}`, [from, ...write[0]], `t = pl.scan_parquet("shipments.parquet")\n${write[1]}`)),
    read: await race(root, `read ${name}`, [...read[0], to], `${read[1]}\nt.sink_parquet("theirs.parquet")`),
  };
  expect((await polars(root, 'same.py')).stdout).toBe('True\nTrue');
  return costs;
}

const cpuAndMemory = ({ cpuSeconds, megabytes }: Cost) => `${cpuSeconds.toFixed(2)} / ${megabytes.toFixed(0)}`;

beforeAll(() => {
  say(
    'connector',
    'way',
    `${FEW} rows: app.py, CPU s`,
    'plain',
    'rows',
    'app.py, CPU s / MB',
    'plain',
    'CPU time',
    'memory',
  );
});

test.each(Object.keys(CONNECTORS).filter(isWanted))('%s', async (name) => {
  const rows = Math.round(ROWS * (CONNECTORS[name](ROWS).share ?? 1));
  const [small, large] = [await bothWays(name, FEW), await bothWays(name, rows)];
  for (const way of ['write', 'read'] as const) {
    if (!small[way] || !large[way]) continue;
    const [ours, plain] = large[way];
    say(
      ...[name, way, ...small[way].map(({ cpuSeconds }) => cpuSeconds), String(rows), ...large[way].map(cpuAndMemory)],
      ours.cpuSeconds / plain.cpuSeconds,
      ours.megabytes / plain.megabytes,
    );
  }
});
