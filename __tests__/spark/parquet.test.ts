import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { pinsOf } from '../../src/workspace/package-files.js';
import { folder, listing, type Tree } from '../support/folders.js';
import { chain, where } from '../support/plans.js';
import { runner } from '../support/running.js';
import { expectSameOnBoth, onSpark } from '../support/spark.js';

const back = (file_path: string, more = {}) => ({ ParquetParser: { file_path, ...more } });

/** The files that another tool writes. */
async function foreign(script: string): Promise<Tree> {
  const [root, python] = [folder(), await runner.environment.command([pinsOf('pyarrow')])];
  const start = `import datetime as dt, decimal, pathlib, pyarrow as pa, pyarrow.parquet as pq
def write(name, options={}, **columns):
    pathlib.Path(name).parent.mkdir(parents=True, exist_ok=True)
    pq.write_table(pa.table(columns), name, **options)
`;
  await execa(python.executable, [...python.flags, '-c', start + script], { cwd: root, env: python.env });
  return Object.fromEntries(listing(root).map((name) => [name, readFileSync(join(root, name))]));
}

test("other tools' types become the plan's", async () => {
  const files = await foreign(`
at = dt.datetime(1969, 3, 4, 5, 6, 7, 8)
def one(value, kind=None): return pa.array([value, None], kind)
write("in.parquet", small=one(-3, pa.int8()), unsigned=one(2**32 - 1, pa.uint32()), huge=one(2**63 - 1, pa.uint64()),
    single=one(0.1, pa.float32()), nan=one(float("nan")), money=one(decimal.Decimal("1.50"), pa.decimal128(5, 2)),
    label=one("a").dictionary_encode(), nanos=one(at, pa.timestamp("ns")), zoned=one(at, pa.timestamp("ms", "Asia/Tokyo")),
    time=one(at.time(), pa.time64("ns")), short=one(dt.time(5), pa.time32("ms")), wait=one(dt.timedelta(hours=-37), pa.duration("ms")),
    point=one({"x": 1, "y": {"z": at}}), items=one([1, None], pa.list_(pa.int32())), data=one(b"ab"), nothing=one(None),
    pairs=one([("k", 1)], pa.map_(pa.string(), pa.int64())), _metadata=one(1))`);
  const { stdout } = await expectSameOnBoth(
    chain(back('in.parquet', { columns: { wait: 'duration', time: 'time' } })),
    files,
  );
  expect(stdout).toContain('-3,4294967295,9223372036854775807,0.1,,1.50,a,1969-03-04 05:06:07.000008,');
});

test('a part of a microsecond, and a file that is no Parquet, are refused', async () => {
  const files = await foreign('write("in.parquet", at=pa.array([1001], pa.timestamp("ns")))');
  expect((await onSpark(chain(back('in.parquet')), files)).stderr).toMatch(/column 'at' .*finer than the microseconds/);
  expect((await onSpark(chain(back('in.parquet')), { 'in.parquet': 'a,b\n1,2\n' })).stderr).toContain('Parquet');
});

test("another tool's folder comes in the order of its partitions, whatever its files are called", async () => {
  const files = await foreign(`
old = {"use_deprecated_int96_timestamps": True}
write("lake/n=10/a b%é[1]{2}#.parquet", old, id=[5, 4], at=[dt.datetime(1, 1, 1), None])
write("lake/n=9/b:.parquet", old, id=[3, -1], at=[dt.datetime(2025, 1, 1)] * 2)
write("lake/n=9/a.parquet", old, id=[2, 1], at=[dt.datetime(2025, 1, 1)] * 2)
write("lake/n=__HIVE_DEFAULT_PARTITION__/a.parquet", id=pa.array([6], pa.int32()), more=["x "])`);
  const options = { source_column: 'from', allow_missing: true, blanks: ['-1'], trim: true };
  const { stdout } = await expectSameOnBoth(chain(back('lake', options)), { ...files, 'lake/_SUCCESS': '' });
  expect(stdout.split('\n').map((line) => line.split(',')[0])).toEqual(['id', '2', '1', '3', '', '5', '4', '6', '']);
});

test('partitions have the same layout, and replace only what is written', async () => {
  const keys = ['', '%2F', '007', '__HIVE_DEFAULT_PARTITION__', 'a/b', 'é*[', null, 'old', '007'];
  const rows = keys.map((key, index) => [key, 9 - index, '2025-03-04']);
  const files = await foreign(`
write("lake/k=old/day=2025-03-04/part-0.parquet", n=[100])
write("lake/k=kept/day=2025-03-04/part-0.parquet", n=[200])`);
  const plan = chain(
    { InlineTable: { names: ['k', 'n', 'day'], rows } },
    { TypeCaster: { mapping: { day: 'date' } } },
    { ParquetExporter: { output_path: 'lake', partition_by: ['k', 'day'] } },
    back('lake'),
    where('n > 0'),
    { CSVExporter: { output_path: 'out.csv', columns: ['k', 'n'] } },
  );
  const run = await expectSameOnBoth(plan, files);
  expect(run.outputs.get('out.csv')!.table!.rows.map(([, n]) => Number(n))).toEqual([9, 8, 7, 1, 6, 5, 200, 2, 4, 3]);
  expect(run.files.filter((name) => /old|kept|\/\./.test(name))).toEqual([
    'lake/k=kept/day=2025-03-04/part-0.parquet',
    'lake/k=old/day=2025-03-04/data.parquet',
  ]);
});
