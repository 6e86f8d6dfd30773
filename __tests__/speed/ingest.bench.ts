import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { folder, ROOT } from '../support/folders.js';
import { chain } from '../support/plans.js';
import { pythonProcess, pythonWith } from './python.js';
import { cliProcess, fastest, measure, say, timeAndMemory } from './timing.js';

const ROWS = Number(process.env.ROWS ?? 1_000_000);
const [ours, dlt, polars] = await Promise.all([pythonProcess('polars'), pythonProcess('dlt'), pythonWith('polars')]);

const planFor = (url: string) =>
  chain(
    {
      APIReader: {
        url: `${url}/orders`,
        paging: { by: 'cursor', parameter: 'after', next: 'meta.next_cursor' },
        record_path: 'data',
        columns: { id: 'int', amount: 'float', updated_at: 'datetime' },
        max_pages: ROWS,
      },
    },
    { ParquetExporter: { output_path: 'ours.parquet' } },
  );

const dltFor = (url: string) => `
import dlt
from dlt.sources.rest_api import rest_api_source

paginator = {"type": "cursor", "cursor_path": "meta.next_cursor", "cursor_param": "after"}
source = rest_api_source({
    "client": {"base_url": "${url}", "paginator": paginator},
    "resources": [{"name": "orders", "endpoint": {"path": "orders", "data_selector": "data"}}],
})
lake = dlt.destinations.filesystem("peer/lake")
pipeline = dlt.pipeline("orders", pipelines_dir="peer/state", destination=lake, dataset_name="shop")
pipeline.run(source, loader_file_format="parquet")
`;

const SAME_ROWS = `
import polars as pl
from polars.testing import assert_frame_equal

ours = pl.read_parquet("ours.parquet").rename(lambda name: name.replace(".", "__"))
theirs = pl.read_parquet("peer/lake/shop/orders/*.parquet").drop("_dlt_id", "_dlt_load_id")
assert_frame_equal(ours, theirs.sort("id"), check_column_order=False, check_exact=True)
print(ours.height)
`;

/** Serves the rows while `work` runs, in a folder that has both programs. */
async function withApi<Result>(rows: number, page: number, work: (root: string) => Promise<Result>) {
  const server = polars(ROOT, '__tests__/speed/paged_api.py', String(rows), String(page));
  const stopped = server.catch(() => undefined);
  try {
    const url = `http://127.0.0.1:${Number(String(await once(server.stdout, 'data')))}`;
    const root = folder({ 'plangate.json': { allow: ['network'] }, 'plan.json': planFor(url), 'load.py': dltFor(url) });
    await measure(cliProcess(root, 'compile', '--plan', 'plan.json', '--output', 'app.py'));
    return await work(root);
  } finally {
    server.kill();
    await stopped;
  }
}

beforeAll(() => {
  say(
    'rows',
    'in a page',
    'app.py, s / MB',
    'dlt',
    'times faster',
    'in CPU time',
    'app.py on a tenth',
    'times the memory',
  );
});

test.each([1000, 100])('pages of %i rows, to Parquet', async (page) => {
  const app = (root: string) => () => measure(ours(root, 'app.py'));
  const [tenth] = await withApi(ROWS / 10, page, (root) => fastest([app(root)]));
  const [whole, peer] = await withApi(ROWS, page, async (root) => {
    const costs = await fastest([
      app(root),
      () => {
        rmSync(join(root, 'peer'), { recursive: true, force: true });
        return measure(dlt(root, 'load.py'));
      },
    ]);
    expect((await polars(root, '-c', SAME_ROWS)).stdout).toBe(String(ROWS));
    return costs;
  });
  say(
    ...[ROWS, page].map(String),
    ...[whole, peer].map(timeAndMemory),
    peer.seconds / whole.seconds,
    peer.cpuSeconds / whole.cpuSeconds,
    timeAndMemory(tenth),
    whole.megabytes / tenth.megabytes,
  );
});
