import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { folder, put } from '../support/folders.js';
import { chain, where, WRITE } from '../support/plans.js';
import { runnable } from '../support/running.js';
import { COLUMNS, FILE_JOBS, type Job, otherJobs } from './jobs.js';
import { pythonWith } from './python.js';
import { geometricMean, say, seconds } from './timing.js';

const ROWS = Number(process.env.ROWS ?? 3_000_000);
const PARSERS: Record<string, string> = { csv: 'CSVParser', jsonl: 'JSONParser', xlsx: 'ExcelParser' };
const [pandas, polars] = await Promise.all([pythonWith('pandas'), pythonWith('polars')]);

const LIMIT = `import polars as pl
c, types = pl.col, {"int": pl.Int64, "float": pl.Float64, "str": pl.String}
def scan(file):
    schema = {name: types[kind] for name, kind in ${JSON.stringify(COLUMNS)}[file].items()}
    return (pl.scan_csv if file.endswith("csv") else pl.scan_ndjson)(file, schema=schema)`;
// pandas writes whole numbers among blanks as 1.0, so both are read with the plan's types.
const SAME = `import polars as pl
ours, theirs = pl.read_csv("out.csv"), pl.read_csv("pandas.csv")
print(ours.height > 0 and ours.equals(theirs.cast(ours.schema)))`;

async function inputs(files: string[], rows: number) {
  const root = folder();
  for (const file of files) await polars(root, join(import.meta.dirname, 'inputs.py'), file, String(rows));
  return root;
}

function compiled(root: string, plan: Job['plan'], isDeclared: boolean) {
  const read = (file: string) => ({
    [PARSERS[file.split('.')[1]]]: { file_path: file, ...(isDeclared && { columns: COLUMNS[file] }) },
  });
  put(root, { 'app.py': runnable(chain(...plan(read))).program.app });
}

/** Seconds for pandas, then for app.py with and without `columns`, each checked against what pandas wrote. */
async function race(root: string, job: Job) {
  const times = [
    await seconds(
      () => pandas(root, '-c', `import pandas as pd\n${job.pandas}\nt.to_csv("pandas.csv", index=False)`),
      1,
    ),
  ];
  for (const isDeclared of [true, false]) {
    compiled(root, job.plan, isDeclared);
    times.push(await seconds(() => polars(root, 'app.py')));
    expect((await polars(root, '-c', SAME)).stdout).toBe('True');
  }
  return times;
}

const only = (jobs: Record<string, Job>) => Object.entries(jobs).filter(([name]) => name.match(process.env.JOBS ?? ''));

test('files', async () => {
  say('job', 'pandas, s', 'with `columns`', 'without', 'over the limit');
  const all: number[][] = [];
  for (const [name, job] of only(FILE_JOBS)) {
    const root = await inputs(job.files, ROWS);
    const [baseline, declared, plain] = await race(root, job);
    const limit = await seconds(() => polars(root, '-c', `${LIMIT}\n${job.polars}\nt.sink_csv("limit.csv")`));
    all.push([baseline / declared, baseline / plain, declared / limit]);
    say(name, baseline, ...all.at(-1)!);
    put(root, { '.': null });
  }
  const mean = (column: number) => geometricMean(all.map((row) => row[column]));
  say('geometric mean', '', mean(0), mean(1), mean(2));
});

test('databases and Excel', async () => {
  say('job', 'pandas, s', 'with `columns`', 'without');
  for (const [name, job] of only(otherJobs(process.env.PLANGATE_FIXTURE_DATABASE_URL!))) {
    const [baseline, declared, plain] = await race(await inputs(job.files, ROWS / (name === 'Excel in' ? 30 : 6)), job);
    say(name, baseline, baseline / declared, baseline / plain);
  }
});

// RssAnon leaves out the pages of mapped files, which the kernel drops when it needs to.
const PEAK_HEAP = `import pathlib, re, subprocess, sys, time
app, peak = subprocess.Popen([sys.executable, "-S", "app.py"]), 0
while app.poll() is None:
    peak = max([peak, *map(int, re.findall(r"RssAnon:\\s*(\\d+)", pathlib.Path(f"/proc/{app.pid}/status").read_text()))])
    time.sleep(0.02)
print(peak / 1024)
sys.exit(app.returncode)`;

test('memory', async () => {
  say('job', 'GB', 'seconds', 'heap, MiB');
  const plans: Record<string, Job['plan']> = {
    filter: (read) => [read('orders.csv'), where('price > 400'), WRITE],
    group: FILE_JOBS['filter and group'].plan,
  };
  for (const rows of [1.8 * ROWS, 18 * ROWS]) {
    const root = await inputs(['orders.csv'], rows);
    for (const [name, plan] of Object.entries(plans)) {
      compiled(root, plan, false);
      let heap = 0;
      const time = await seconds(async () => (heap = Number((await polars(root, '-c', PEAK_HEAP)).stdout)), 1);
      expect(heap).toBeGreaterThan(0);
      say(name, statSync(join(root, 'orders.csv')).size / 1e9, time, heap.toFixed(0));
    }
  }
});
