import { describe, expect, test } from '@jest/globals';
import { DATABASES } from '../support/databases.js';
import { folder, put, read } from '../support/folders.js';
import { findings, project } from '../support/gating.js';
import { chain, READ, WRITE } from '../support/plans.js';
import { printed, runApp, runPlan } from '../support/running.js';

const columns = { t: 'time', d: 'duration' };
const TYPED = { CSVParser: { file_path: 'in.csv', columns } };
const ROWS = 'id,t,d\n1,00:00:00,37:30:00\n2,23:59:59.250,00:00:01.500\n3,,2400:00:00\n4,09:05:00,\n';
const AWKWARD = 'id,t,d\n1,09:05:00.000001,-37:30:00\n2,,00:00:00\n';
const calculate = (formulas: object) => ({ ColumnCalculator: { columns: formulas } });

async function written(format: string, path: string, csv: string) {
  const { outputs, stderr } = await runPlan(chain(TYPED, { [`${format}Exporter`]: { output_path: path } }), {
    'in.csv': csv,
  });
  expect(stderr).toBe('');
  return outputs;
}

/** What a reader prints of a file that its exporter wrote. */
async function readBack(format: string, path: string, csv: string, params: object) {
  const root = folder({ 'in.csv': csv });
  await runApp(root, chain(TYPED, { [`${format}Exporter`]: { output_path: path } }));
  const { stdout, stderr } = await runApp(root, chain({ [`${format}Parser`]: { file_path: path, ...params } }));
  return { root, text: stdout || stderr };
}

describe.each([
  ['JSON', 'a.json', { t: 'text', d: 'text' }, '37:30:00'],
  ['Parquet', 'a.parquet', { t: 'Time', d: "Duration(time_unit='us')" }, 'P1DT13H30M'],
  ['Excel', 'a.xlsx', { t: 'time', d: 'duration' }, '"1 day, 13:30:00"'],
])('%s', (format, path, types, undeclared) => {
  test.each([ROWS, AWKWARD])('gives back %j', async (csv) => {
    expect((await readBack(format, path, csv, { columns })).text).toBe(csv);
  });

  test('is compared as it is spelt in CSV, with its types', async () => {
    const found: any = [...(await written(format, path, ROWS)).values()].find((one: any) => one.table);
    expect(found.table.rows[1].map((cell: string) => cell.replaceAll('"', ''))).toEqual([
      '2',
      '23:59:59.250',
      '00:00:01.500',
    ]);
    if (format !== 'JSON') expect(found.format.types).toMatchObject(types);
  });

  test('leaves an undeclared column as it finds it', async () => {
    expect((await readBack(format, path, ROWS, {})).text).toContain(`\n1,00:00:00,${undeclared}\n`);
  });
});

test('an undeclared duration goes from Parquet to Parquet in its own unit', async () => {
  const file = Buffer.from((await written('Parquet', 'a.parquet', ROWS)).get('a.parquet')!.base64!, 'base64');
  const plan = chain({ ParquetParser: { file_path: 'a.parquet' } }, { ParquetExporter: { output_path: 'b.parquet' } });
  expect((await runPlan(plan, { 'a.parquet': file })).outputs.get('b.parquet')).toMatchObject({
    format: { types: { t: 'String', d: "Duration(time_unit='us')" } },
  });
});

test.each(['SQLite', 'PostgreSQL'] as const)('%s stores, updates and gives back both', async (kind) => {
  const { root, sql, store } = DATABASES[kind]();
  const query = { QueryEngine: { query: 'SELECT * FROM t ORDER BY id', columns } };
  put(root, { 'in.csv': ROWS });
  expect(await runApp(root, chain(TYPED, store({}), query, WRITE))).toMatchObject({ stderr: '' });
  expect(read(root, 'out.csv')).toBe(ROWS);
  put(root, { 'in.csv': AWKWARD });
  const { stderr } = await runApp(root, chain(TYPED, store({ mode: 'upsert', key: 'id' }), query, WRITE));
  expect(stderr || read(root, 'out.csv')).toBe(`${AWKWARD}3,,2400:00:00\n4,09:05:00,\n`);
  if (kind === 'PostgreSQL')
    expect(sql('SELECT pg_typeof(t), pg_typeof(d) FROM t LIMIT 1')).toBe('time without time zone|interval');
});

test('they are keys, and are filled, stacked and collected', async () => {
  const files = { 'in.csv': 'id,t,d\n1,9:05,1:00\n2,09:05:00,\n' };
  const fill = { NullHandler: { strategy: 'fill', value: { d: '0:30' } } };
  const total = { Aggregator: { group_by: 't', aggregates: { d: 'sum(d)', each: 'collect(d)' } } };
  const plan = chain(
    [
      [TYPED, fill, total],
      [[[TYPED], [TYPED]], { DataUnion: {} }, { ColumnSelector: { columns: ['t'] } }, { DataDeduplicator: {} }],
    ],
    { DataFrameJoin: { on: 't', how: 'inner' } },
  );
  expect(await printed(plan, files)).toBe('t,d,each\n09:05:00,01:30:00,"[""01:00:00"",""00:30:00""]"\n');
});

test('an own node takes and adds them', async () => {
  const { check } = project(chain(TYPED, { Late: {} }, calculate({ t: 't + gap', d: 'd + gap' }), WRITE), {
    'plangate.json': { allow: ['code'] },
    'registry/Late.yaml':
      'summary: Adds.\ninput: DataFrame\noutput: DataFrame\ncolumns: same\nadds: { gap: duration }\n',
    'templates/late.py':
      'import polars as pl\n\ndef late(table):\n    return table.with_columns(gap=pl.duration(minutes=pl.col("id"), time_unit="ms"))\n',
    'plans/p/fixtures/one/in.csv': 'id,t,d\n1,9:05,1:00\n',
    'plans/p/fixtures/one/expected/out.csv': 'id,t,d,gap\n1,09:06:00,01:01:00,00:01:00\n',
  });
  expect(findings(await check())).toEqual([]);
});

describe('now()', () => {
  const plan = chain(READ, calculate({ at: 'now()' }), calculate({ same: 'at == now()' }));
  const files = { 'in.csv': 'id\n1\n' };

  test('is fixed in a case', async () => {
    expect((await runPlan(plan, files)).stdout).toBe('id,at,same\n1,2025-01-15T12:00:00Z,true\n');
    expect((await runPlan(plan, files, { now: '2024-02-29T01:00+02:00' })).stdout).toContain('2024-02-28T23:00:00Z');
  });

  test('is the clock in production, unless it is set', async () => {
    const [root, before] = [folder(files), Date.now()];
    const [, at, same] = (await runApp(root, plan)).stdout.split('\n')[1]!.split(',');
    expect([Date.parse(at!) >= before, same]).toEqual([true, 'true']);
    expect((await runApp(root, plan, { env: { PLANGATE_NOW: '2020-05-06' } })).stdout).toContain(
      '2020-05-06T00:00:00Z',
    );
    expect((await runApp(root, plan, { env: { PLANGATE_NOW: 'today' } })).stderr).toContain('PLANGATE_NOW must be');
  });
});

test('a variable may be a datetime', async () => {
  const plan = {
    variables: { since: { type: 'datetime', default: '2025-01-15T11:30:00+01:00' } },
    ...chain(READ, calculate({ age: 'now() - $since', later: 'at > $since', since: '$since' })),
  };
  expect(await printed(plan, { 'in.csv': 'at\n2025-01-15 11:00\n' })).toBe(
    'at,age,later,since\n2025-01-15 11:00,01:30:00,true,2025-01-15 10:30:00\n',
  );
});
