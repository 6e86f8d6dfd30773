import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { prepare } from '../../src/prepare/prepare.js';
import { put, read } from '../support/folders.js';
import { registry } from '../support/plans.js';
import { runner } from '../support/running.js';
import { CACHE, programOf, pythonProcess } from './python.js';
import { fastest, geometricMean, measure, type Process, say, timeAndMemory } from './timing.js';

const SCALE = process.env.SCALE ?? '1';
const SOURCES = join(import.meta.dirname, 'tpch');
const DATA = join(CACHE, `tpch-${SCALE}`);
const QUERIES = readdirSync(SOURCES)
  .flatMap((file) => /^(q\d+)\.yaml$/.exec(file)?.[1] ?? [])
  .filter((query) => query.match(process.env.QUERIES ?? ''));
const MEASURES = ['seconds', 'cpuSeconds', 'megabytes'] as const;
const RUN_SQL = 'import duckdb, sys; duckdb.sql(sys.argv[1]).write_parquet("answer.parquet")';

const [polars, duckdb] = await Promise.all([pythonProcess('polars'), pythonProcess('duckdb')]);
const ratios: number[][] = [];

async function generateTables() {
  const partial = `${DATA}.partial`;
  rmSync(partial, { recursive: true, force: true });
  await execa(await programOf('tpchgen', 'tpchgen-cli'), ['parquet', '-s', SCALE, '--output-dir', partial]);
  renameSync(partial, DATA);
}

/** Leaves QUERY/app.py beside the tables, where it can be profiled. */
async function compile(query: string) {
  const source = { file: `${query}.yaml`, text: read(SOURCES, `${query}.yaml`) };
  const { runnable, diagnostics } = await prepare(query, source, { registry, allow: [] }, { runner, inputs: DATA });
  expect(runnable ? [] : diagnostics).toEqual([]);
  put(DATA, { [`${query}/app.py`]: runnable!.program.app });
}

beforeAll(async () => {
  if (!existsSync(DATA)) await generateTables();
  const over = (peer: string) => [`time over ${peer}`, 'CPU time', 'memory'];
  say('query', 'DuckDB, s / MB', 'Polars', 'app.py', ...over("Polars'"), ...over("DuckDB's"));
});

test.each(QUERIES)('%s', async (query) => {
  await compile(query);
  const answerOf = (engine: string) => join(DATA, query, `${engine}.parquet`);
  const answering = (engine: string, program: Process) => async () => {
    const cost = await measure(program);
    renameSync(join(DATA, 'answer.parquet'), answerOf(engine));
    return cost;
  };
  const [inSql, byHand, app] = await fastest([
    answering('duckdb', duckdb(DATA, '-c', RUN_SQL, read(SOURCES, `${query}.sql`))),
    answering('polars', polars(DATA, join(SOURCES, 'by_hand.py'), query)),
    answering('app', polars(DATA, `${query}/app.py`)),
  ]);
  for (const engine of ['polars', 'app'])
    await measure(polars(DATA, join(SOURCES, 'same_answer.py'), answerOf(engine), answerOf('duckdb')));
  ratios.push([byHand, inSql].flatMap((peer) => MEASURES.map((cost) => app[cost] / peer[cost])));
  say(query, ...[inSql, byHand, app].map(timeAndMemory), ...ratios.at(-1)!);
});

afterAll(() => {
  const means = (ratios[0] ?? []).map((_, column) => geometricMean(ratios.map((row) => row[column])));
  say(`geometric mean of ${ratios.length}`, '', '', '', ...means);
});
