import { expect, test } from '@jest/globals';
import { readInputs, writeInputs } from '../../src/run/inputs.js';
import { read, put } from '../support/folders.js';
import { CASE, findings, project } from '../support/gating.js';
import { chain, READ, validated, WRITE } from '../support/plans.js';
import { fixture, printed, runnable, runner, runPlan } from '../support/running.js';

const TEXT = 't/table.delta.csv';
const READ_BACK = { DeltaParser: { file_path: 't' } };
const store = (params: object) => ({ DeltaExporter: { output_path: 't', ...params } });
const OLD = 'id: int,day: str partition,v: float\n1,a,1.5\n2,"o\'k\\",2.5\n3,,3.5\n';

/** The rows after a load, which a later step must have seen just as they were then stored; or the error. */
async function loaded(params: object, csv: string, table: string | null = OLD, columns: object = {}) {
  const plan = chain({ CSVParser: { file_path: 'in.csv', columns } }, store(params), READ_BACK, WRITE);
  const run = await runPlan(plan, { 'in.csv': csv, ...(table && { [TEXT]: table }) });
  if (run.exitCode !== 0) return run.stderr;
  const { columns: names, rows } = run.outputs.get(TEXT)!.table!;
  expect(run.outputs.get('out.csv')!.table).toMatchObject({ columns: names, rows });
  return [names, ...rows].map((row) => row.join()).join(' ');
}

test.each([
  [{ mode: 'append' }, 'v,id\n9,1\n', "id,day,v 1,a,1.5 1,,9.0 2,o'k\\,2.5 3,,3.5"],
  [{ mode: 'upsert', key: 'id' }, 'id,v\n4,4\n1,\n', "id,day,v 1,a, 2,o'k\\,2.5 3,,3.5 4,,4.0"],
  [{ mode: 'upsert', key: 'id', new_columns: 'add' }, 'id,N.b\n1,x\n', "id,v,day,N.b 1,1.5,a,x 2,2.5,o'k\\, 3,3.5,,"],
  [{ mode: 'upsert', key: 'id' }, 'id,v\n', "id,day,v 1,a,1.5 2,o'k\\,2.5 3,,3.5"],
  [{ mode: 'replace' }, 'id,day\n7,z\n', 'id,day,v 7,z,'],
  [{ mode: 'replace_partitions', partition_by: 'day' }, "id,day\n7,o'k\\\n8,\n", "id,day,v 1,a,1.5 7,o'k\\, 8,,"],
])('%j with %j', async (params, csv, rows) => expect(await loaded(params, csv)).toBe(rows));

test.each([
  [{}, 'id\n1\n', 'this pipeline did not create it'],
  [{ mode: 'upsert', key: 'id' }, 'id,v\n1,1\n1,2\n', 'is blank or repeated'],
  [{ mode: 'upsert', key: 'id' }, 'id,v\n,1\n2,2\n', 'is blank or repeated'],
  [{ mode: 'append' }, 'id,w\n1,1\n', "has no column 'w'"],
  [{ mode: 'append', new_columns: 'add' }, 'ID\n1\n', 'differ only in their capitals'],
  [{ mode: 'append' }, 'id\n1.5\n', 'value 1.5, which a column of Int64'],
  [{ mode: 'append' }, 'id\n02134\n', 'would store as a number'],
  [{ mode: 'append' }, 'v\n9007199254740993\n', 'would change'],
  [{ mode: 'append', partition_by: 'id' }, 'id\n1\n', "is partitioned by 'day'"],
])('%j with %j stops', async (params, csv, words) => expect(await loaded(params, csv)).toContain(words));

test.each([
  ['decimal(2)', '1.005', 'decimal(3)'],
  ['decimal(2)', '1.005', 'float'],
  ['decimal(2)', '1.005', 'str'],
  ['date', '2025-01-02 03:04:05', 'datetime'],
  ['datetime(UTC)', '2025-01-02 03:04:05', 'datetime'],
])('a column of %s refuses %s as %s', async (type, value, given) =>
  expect(await loaded({ mode: 'append' }, `a\n${value}\n`, `a: ${type}\n`, { a: given })).toMatch(
    /^Error.*has the value/,
  ),
);

test('a new table keeps the types that Delta has, and times as text', async () => {
  const columns = { d: 'decimal(2)', at: 'datetime', t: 'time' };
  const csv = 'd,at,t,none\n1.50,2025-01-02 03:04:05.123456,09:05:00,\n';
  expect(await loaded({}, csv, null, columns)).toBe(csv.trim().replace('\n', ' '));
});

test('a new column follows the partitions', async () =>
  expect(
    await loaded({ mode: 'append', new_columns: 'add' }, 'n\nx\n', 'b: int partition,a: int partition,v\n1,2,3\n'),
  ).toBe('v,b,a,n 3,1,2, ,,,x'));

test('in a case, a table in a bucket is a folder', async () => {
  const plan = chain({ DeltaParser: { file_path: 's3://lake/a' } }, store({ output_path: 's3://lake/b' }));
  const { outputs } = await runPlan(plan, { 's3/lake/a/table.delta.csv': 'v\n1\n' });
  expect([...outputs].map(([name, { table }]) => [name, table!.rows])).toEqual([
    ['s3/lake/b/table.delta.csv', [['1']]],
  ]);
});

test('an earlier version can be read', async () => {
  const files = { 't/v3.delta.csv': 'a\n2\n1\n', [TEXT]: 'a\n5\n' };
  const at = (version: number) => printed(chain({ DeltaParser: { file_path: 't', version } }), files);
  expect(await at(3)).toBe('a\n1\n2\n');
  expect(await at(9)).toContain('cannot be read at version 9');
});

test('a case expects a table as text, in any order, and in its types', async () => {
  const expected = `${CASE}/expected/${TEXT}`;
  const { root, accept, check } = project(chain(READ, store({ mode: 'upsert', key: 'id' })), {
    [`${CASE}/in.csv`]: 'id,v\n2,b\n',
    [`${CASE}/${TEXT}`]: 'id,v\n1,a\n2,a\n',
  });
  await accept();
  expect(read(root, expected)).toBe('id,v\n1,a\n2,b\n');
  expect(read(root, `${CASE}/expected/plangate-types.json`)).toContain('"id": "Int64"');
  put(root, { [expected]: 'id,v\n2,b\n1,a\n' });
  expect(findings(await check())).toEqual([]);
  put(root, { [expected]: 'id,v\n2,a\n1,a\n' });
  expect(findings(await check())).toEqual([expect.stringContaining('1 missing, 1 unexpected')]);
});

test("a case's table can be given other rows", async () => {
  const [program, given] = [runnable(chain(READ_BACK)), fixture({ [TEXT]: 'a: int\n1\n' })];
  const [table] = await readInputs(runner, program, given);
  const files = await writeInputs(runner, program, given, [{ ...table!, rows: [['7']] }]);
  expect([...files].map(([name, text]) => [name, String(text)])).toEqual([[TEXT, 'a: int\n7\n']]);
});

test.each([
  [{ mode: 'upsert' }, "takes a 'key'"],
  [{ mode: 'replace_partitions' }, "needs 'partition_by'"],
])('%j is refused', (params, words) =>
  expect(validated(chain(READ, store(params))).diagnostics[0]!.message).toContain(words),
);
