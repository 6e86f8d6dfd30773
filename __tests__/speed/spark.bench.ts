import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { folder, read, ROOT } from '../support/folders.js';
import { pythonProcess } from './python.js';
import { fastest, geometricMean, measure, ROUNDS, say } from './timing.js';
import { compile, DATA, QUERIES, SCALE, SOURCES, tablesAt } from './tpch.js';

const [pyspark, polars, duckdb] = await Promise.all((['spark', 'polars', 'duckdb'] as const).map(pythonProcess));
const RUN_SQL = 'import duckdb, sys; duckdb.sql(sys.argv[1]).write_parquet(sys.argv[2])';
/** Those that app.py sets, so that the hand-written SQL has them too. */
const SETTINGS = [...read(ROOT, 'templates/spark/session.py').matchAll(/"(spark\.sql\.[\w.]+)": "(\w+)"/g)];
const EVERY_ITEM = `nodes:
  - { id: lineitem, type: ParquetParser, params: { file_path: lineitem.parquet } }
  - { id: orders, type: ParquetParser, params: { file_path: orders.parquet } }
  - { id: items, type: DataFrameJoin, params: { how: inner, left_on: l_orderkey, right_on: o_orderkey } }
  - { id: answer, type: ParquetExporter, params: { output_path: answer.parquet, columns: [l_orderkey, l_comment, o_clerk] } }
edges:
  - lineitem -> items
  - orders -> items -> answer
`;

const onSpark = (plan: string) => `engine: spark\n${plan}`;
const jobsOf = (query: string) => [join(SOURCES, `${query}.sql`), `spark-${query}/app.py`];

/** Runs the jobs one after another, in a process with a Spark of its own. */
async function session(data: string, jobs: string[], options = '--master local[*] --driver-memory 3g') {
  const own = ['ui.enabled=false', 'ui.showConsoleProgress=false', 'log.level=ERROR'].map((one) => `spark.${one}`);
  const settings = [...own, ...SETTINGS.map(([, key, value]) => `${key}=${value}`)].map((one) => `--conf ${one}`);
  const process = pyspark(data, join(SOURCES, 'on_spark.py'), ...jobs);
  const cost = await measure({
    ...process,
    env: {
      ...process.env,
      PYSPARK_PYTHON: process.command[0],
      PYSPARK_SUBMIT_ARGS: `${options} ${settings.join(' ')} pyspark-shell`,
      SPARK_LOCAL_IP: '127.0.0.1',
    },
  });
  const inside: { seconds: number[]; megabytes: number } = JSON.parse(/^\{"seconds".*/m.exec(cost.printed)![0]);
  return { ...cost, inside };
}

/** Spark's own mean of decimals has six places, so the hand-written answer is held to fewer digits. */
async function expectRight(query: string, job: number, isByHand: boolean) {
  const right = join(DATA, `spark-${query}`, 'duckdb.parquet');
  const answer = join(DATA, 'answers', `${job}.parquet`);
  await measure(polars(DATA, join(SOURCES, 'same_answer.py'), answer, right, isByHand ? '1e-4' : '1e-9'));
}

function sayRatios(title: string, rows: [query: string, byHand: number, app: number][]) {
  say(title, 'by hand, s', 'app.py', 'ratio');
  for (const [query, byHand, app] of rows) say(query, byHand, app, app / byHand);
  say(`geometric mean of ${rows.length}`, '', '', geometricMean(rows.map(([, byHand, app]) => app / byHand)));
}

async function compileQueries() {
  await tablesAt(SCALE);
  for (const query of QUERIES) {
    await compile(`spark-${query}`, onSpark(read(SOURCES, `${query}.yaml`)), DATA);
    await measure(duckdb(DATA, '-c', RUN_SQL, read(SOURCES, `${query}.sql`), `spark-${query}/duckdb.parquet`));
  }
}

test('in one session', async () => {
  await compileQueries();
  // The first of a pair warms the JVM for the second, so they take turns at going first.
  const runs = Array.from({ length: ROUNDS }, (_, round) =>
    QUERIES.flatMap((query, index) => ((round + index) % 2 ? [1, 0] : [0, 1]).map((rival) => ({ query, rival }))),
  ).flat();
  const warming = jobsOf(QUERIES[0]);
  const { inside } = await session(DATA, [...warming, ...runs.map(({ query, rival }) => jobsOf(query)[rival])]);
  const seconds = inside.seconds.slice(warming.length);
  for (const [job, { query, rival }] of runs.slice(0, 2 * QUERIES.length).entries())
    await expectRight(query, warming.length + job, rival === 0);
  const best = (query: string, rival: number) =>
    Math.min(...seconds.filter((_, job) => runs[job].query === query && runs[job].rival === rival));
  sayRatios(
    'in one session',
    QUERIES.map((query) => [query, best(query, 0), best(query, 1)]),
  );
});

test('whole processes', async () => {
  await compileQueries();
  const rows: [string, number, number][] = [];
  for (const query of QUERIES) {
    const [byHand, app] = await fastest(
      jobsOf(query).map((job, rival) => async () => {
        const cost = await session(DATA, [job]);
        await expectRight(query, 0, rival === 0);
        return cost;
      }),
    );
    rows.push([query, byHand.seconds, app.seconds]);
  }
  sayRatios('whole processes', rows);
});

test("the driver's memory", async () => {
  say('scale factor', 'seconds', 'Python, MB', "JVM's heap after a collection, MB");
  for (const scale of [String(Number(SCALE) / 10), SCALE]) {
    const [data, logs] = [await tablesAt(scale), folder({})];
    await compile('spark-items', onSpark(EVERY_ITEM), data);
    // With a small young generation, the heap is collected, and so measured, often.
    const java = `--driver-java-options "-XX:+UseSerialGC -Xmn32m -Xlog:gc:file=${join(logs, 'gc.log')}"`;
    const { seconds, inside } = await session(data, ['spark-items/app.py'], `--master local-cluster[2,1,1024] ${java}`);
    const heaps = [...read(logs, 'gc.log').matchAll(/->(\d+)M/g)].map(([, megabytes]) => Number(megabytes));
    expect(heaps).not.toEqual([]);
    say(scale, seconds, inside.megabytes, Math.max(...heaps));
  }
});
