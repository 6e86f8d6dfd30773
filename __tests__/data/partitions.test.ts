import { linkSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { compile } from '../../src/compile/compile.js';
import { execute } from '../../src/run/execute.js';
import { readInputs, writeInputs } from '../../src/run/inputs.js';
import { plangateJson } from '../support/cli.js';
import { folder, listing, put, type Tree } from '../support/folders.js';
import { CASE, findings, project } from '../support/gating.js';
import { chain, codesOf, type Link, READ, registry, validated, where, WRITE } from '../support/plans.js';
import { fixture, printed, runApp, runnable, runner, runPlan } from '../support/running.js';

const by = (partition_by: string | string[], output_path = 'lake') => ({
  ParquetExporter: { output_path, partition_by },
});
const back = (file_path = 'lake', more = {}) => ({ ParquetParser: { file_path, ...more } });
const filesOf = (root: string) =>
  Object.fromEntries(listing(root).map((name) => [name, readFileSync(join(root, name))]));

/** The files that a plan writes from a CSV text. */
async function written(csv: string, ...links: Link[]) {
  const { outputs, stderr } = await runPlan(chain(READ, ...links), { 'in.csv': csv });
  expect(stderr).toBe('');
  return Object.fromEntries([...outputs].map(([name, { base64 }]) => [name, Buffer.from(base64!, 'base64')]));
}
const plain = async (csv: string) => (await written(csv, { ParquetExporter: { output_path: 'a' } })).a!;

test('awkward values come back as they were, in the order of the partitions', async () => {
  const keys = ['', '%2F', '..', '007', '7', '__HIVE_DEFAULT_PARTITION__', 'a b', 'a/b', 'a=b', 'é*[', null];
  const rows = keys.map((k, n) => ({ k, n }));
  const source = { JSONParser: { file_path: 'in.json', columns: { k: 'str' } } };
  const plan = chain(source, by('k'), back(), { JSONExporter: { output_path: 'out.json' } });
  const { outputs, files } = await runPlan(plan, { 'in.json': rows.toReversed() });
  expect(JSON.parse(atob(outputs.get('out.json')!.base64!).replace('Ã©', 'é'))).toEqual(rows);
  expect(files).toEqual(expect.arrayContaining(['lake/k=a%2Fb/data.parquet', 'lake/k=../data.parquet']));
});

test.each(['lake', 'lake/', 'lake/**/*.parquet', 'lake/code=*'])(
  '%s has the types and columns that were written',
  async (path) => {
    const csv =
      'code,n,day,id,at,ok,price\n1,9,2024-02-29,2,2024-01-01 10:00:00,true,1.50\n1,10,2024-02-29,1,,false,\n';
    const columns = { code: 'str', day: 'date', at: 'datetime', price: 'decimal(2)' };
    const source = { CSVParser: { file_path: 'in.csv', columns } };
    const plan = chain(source, by(['code', 'n', 'day', 'at', 'ok', 'price']), back(path), WRITE);
    const { stderr, outputs, steps } = await runPlan(plan, { 'in.csv': csv });
    expect(stderr).toBe('');
    expect(atob(outputs.get('out.csv')!.base64!)).toBe(csv);
    expect(steps[2]!.columns).toEqual(steps[0]!.columns);
  },
);

test("another tool's folder is read without its bookkeeping, and a partition may gain a column", async () => {
  const files: Tree = {
    'env=prod/t.parquet/_SUCCESS': '',
    'env=prod/t.parquet/_temporary/0/part-9.parquet': 'half',
    'env=prod/t.parquet/n=10/zip=007/.000000_0.crc': 'x',
    'env=prod/t.parquet/n=10/zip=007/000000_0': await plain('id,note\n1,new\n'),
    'env=prod/t.parquet/n=9/zip=a b/part-0.snappy.parquet': await plain('id\n2\n'),
  };
  expect(await printed(chain(back('env=prod/t.parquet', { allow_missing: true })), files)).toBe(
    'id,n,zip,note\n2,9,a b,\n1,10,007,new\n',
  );
  expect(await printed(chain(back('env=prod/t.parquet')), files)).toContain("has no column 'note'");
  expect(await printed(chain(back()), { 'lake/_delta_log/0.json': '' })).toContain('is a Delta table');
});

test('a run replaces only its partitions, and files that a killed run did not remove are passed over', async () => {
  const root = folder({
    'in.csv': 'month,id\n1,7\n',
    'lake/month=01/part-0.parquet': await plain('id\n1\n'),
    'lake/month=2/part-0.parquet': await plain('id\n2\n'),
  });
  const foreign = join(root, 'lake/month=01/part-0.parquet');
  const kept = join(folder(), 'kept');
  linkSync(foreign, kept);
  expect(await runApp(root, chain(READ, by('month')))).toMatchObject({ exitCode: 0 });
  expect(listing(root)).toEqual(['in.csv', 'lake/month=1/data.parquet', 'lake/month=2/part-0.parquet']);
  linkSync(kept, foreign);
  expect((await runApp(root, chain(back()))).stdout).toBe('month,id\n1,7\n2,2\n');
  const refused = await runPlan(chain(READ, by('id')), filesOf(root));
  expect(refused.stderr).toContain('is not in a partition by id, so its rows could come twice');
});

test('a filter on a partition column reads no rows of the other partitions', async () => {
  const files = await written('k,id\na,1\nb,2\n', by('k'));
  files['lake/k=b/data.parquet']!.fill(255, 4, 30);
  const only = async (key: string) => {
    const root = folder(files);
    return runApp(root, chain(back('lake', { columns: { k: 'str', id: 'int' } }), where(`k == '${key}'`)));
  };
  expect(await only('a')).toMatchObject({ stdout: 'k,id\na,1\n' });
  expect(await only('b')).toMatchObject({ exitCode: 1 });
});

test('the witness search can move rows between partitions', async () => {
  const given = fixture(await written('k,id\n1,1\n', { TypeCaster: { mapping: { k: 'str' } } }, by('k')));
  const plan = runnable(chain(back()));
  const [table] = await readInputs(runner, plan, given);
  const files = await writeInputs(runner, plan, given, [
    {
      ...table!,
      rows: [
        ['3', '5'],
        ['2', '6'],
      ],
    },
  ]);
  expect(await printed(chain(back(), where("k != '0'")), Object.fromEntries(files))).toBe('k,id\n2,6\n3,5\n');
});

test('in the gate a bucket is a folder, whose partitions are expected and reach the pipeline that reads them', async () => {
  const { root, accept, check } = project(
    chain({ CSVParser: { file_path: 's3://raw/*.csv' } }, by('k', 's3://lake/t')),
    {
      'plangate.json': { allow: ['network'] },
      [`${CASE}/s3/raw/a.csv`]: 'k,id\na,1\nb,2\n',
      'plans/q/plan.json': chain(back('s3://lake/t/k=*/*.parquet'), { CSVExporter: { output_path: 'gs://out/q.csv' } }),
      'plans/q/fixtures/one/expected/gs/out/q.csv': 'k,id\na,1\nb,2\n',
    },
  );
  await accept();
  expect(listing(join(root, CASE, 'expected/s3'))).toEqual(['lake/t/k=a/data.parquet', 'lake/t/k=b/data.parquet']);
  expect(await check()).toMatchObject({
    ok: true,
    pipelines: [{ name: 'p' }, { name: 'q', cases: [{ failures: [] }] }],
  });
  put(root, { [`${CASE}/s3/raw/a.csv`]: 'k,id\na,1\nb,3\n' });
  expect(findings(await check()).join()).toContain('s3/lake/t/k=b/data.parquet');
  put(root, { [`${CASE}/s3/raw/a.csv`]: 'k,id\na,1\nb,2\nc,3\n' });
  expect(findings(await check())).toEqual([
    's3/lake/t/k=c/data.parquet was written, but the case expects no such partition.',
  ]);
  await accept();
  expect(findings(await check())).toEqual([]);
});

test("a sample of a bucket's partitions has masked values in its folders' names", async () => {
  const real = await written('email,id\nann@real.org,1\nbob@real.org,50\n', by('email', 's3/lake/t'));
  const { root } = project(chain(back('s3://lake/t'), where('id > 40'), WRITE), {
    'plangate.json': { allow: ['network'] },
  });
  const made = await plangateJson(root, ['sample', 'p', '--from', folder(real), '--case', 'one']);
  expect(made).toMatchObject({ exitCode: 0, warnings: [] });
  const masked = expect.stringMatching(/^s3\/lake\/t\/email=\w+%40(?!real)[\w.]+\/data.parquet$/);
  expect(listing(join(root, CASE))).toEqual([masked, masked]);
});

test.each<[object, string]>([
  [chain(READ, by('k', 's3://lake/t')), 'EFFECT_NOT_ALLOWED'],
  [{ variables: { to: { default: 's3://lake/t' } }, ...chain(READ, by('k', '${to}')) }, 'EFFECT_NOT_ALLOWED'],
  [chain(back('lake/*/*.parquet'), by('k')), 'PATH_CLASH'],
  [chain({ CSVParser: { file_path: 'in.csv', columns: { k: 'float' } } }, by('k')), 'INVALID_PARAM'],
])('%j is refused', (plan, code) => expect(codesOf(plan)).toEqual([code]));

test.each(['s3://lake', 's3://lake/../x', 's3://lake/a//b', 's3://id:hush@lake/x'])('%s names no object', (path) => {
  const { diagnostics } = validated(chain(back(path)), undefined, undefined, ['network']);
  expect(diagnostics[0]!.message).toContain('is a bucket and a name');
});

test('a variable does not get round `allow`', async () => {
  const plan = { variables: { from: { default: 'in.csv' } }, ...chain({ CSVParser: { file_path: '${from}' } }) };
  const { checked } = validated(plan);
  const { program } = compile('test', checked!, registry);
  const given = fixture({ 's3/lake/in.csv': 'id\n1\n' }, { variables: { from: 's3://lake/in.csv' } });
  expect(program!.requirements).not.toContain('obstore');
  expect(await execute(runner, { plan: checked!, program: program! }, given)).toMatchObject({
    stderr: expect.stringContaining('not supported without "allow": ["network"]'),
  });
  expect(await execute(runner, runnable(plan), given)).toMatchObject({ stdout: 'id\n1\n' });
});
