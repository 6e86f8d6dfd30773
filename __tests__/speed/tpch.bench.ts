import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, test } from '@jest/globals';
import { read } from '../support/folders.js';
import { pythonProcess } from './python.js';
import { fastest, geometricMean, measure, type Process, say, timeAndMemory } from './timing.js';
import { compile, DATA, QUERIES, SCALE, SOURCES, tablesAt } from './tpch.js';

const MEASURES = ['seconds', 'cpuSeconds', 'megabytes'] as const;
const RUN_SQL = 'import duckdb, sys; duckdb.sql(sys.argv[1]).write_parquet("answer.parquet")';

const [polars, duckdb] = await Promise.all([pythonProcess('polars'), pythonProcess('duckdb')]);
const ratios: number[][] = [];

beforeAll(async () => {
  await tablesAt(SCALE);
  const over = (peer: string) => [`time over ${peer}`, 'CPU time', 'memory'];
  say('query', 'DuckDB, s / MB', 'Polars', 'app.py', ...over("Polars'"), ...over("DuckDB's"));
});

test.each(QUERIES)('%s', async (query) => {
  await compile(query, read(SOURCES, `${query}.yaml`), DATA);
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
