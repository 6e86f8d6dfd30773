import { describe, expect, test } from '@jest/globals';
import { plangate, plangateJson } from '../support/cli.js';
import { folder, listing, put, read } from '../support/folders.js';
import { chain, READ, SALES, through, where, WRITE } from '../support/plans.js';

describe('run', () => {
  test("leaves only the plan's outputs", async () => {
    const root = folder({ 'plan.json': through(where('amount > 100')), 'in.csv': SALES });
    expect(await plangate(root, ['run', 'plan.json'])).toMatchObject({
      exitCode: 0,
      all: expect.stringMatching(/^Read in.csv: 3 rows.\nWrote out.csv: 1 row.\nplan finished in [\d.]+ s.$/),
    });
    expect(listing(root)).toEqual(['in.csv', 'out.csv', 'plan.json']);
    expect(read(root, 'out.csv')).toBe('id,region,amount\n1,north,120\n');
  });

  test('publishes nothing when a later step fails', async () => {
    const plan = chain(
      READ,
      WRITE,
      { CSVParser: { file_path: 'out.csv' } },
      { TypeCaster: { mapping: { region: 'int' } } },
      { CSVExporter: { output_path: 'new/x.csv' } },
    );
    const root = folder({ 'plan.json': plan, 'in.csv': SALES, 'out.csv': 'yesterday' });
    const { exitCode, stderr } = await plangate(root, ['run', 'plan.json']);
    expect([exitCode, stderr]).toEqual([
      1,
      expect.stringMatching(/^Error in step 'n4' \(out.csv\): column 'region' has the value 'north'[^\n]*$/),
    ]);
    expect([listing(root), read(root, 'out.csv')]).toEqual([['in.csv', 'out.csv', 'plan.json'], 'yesterday']);
  });
});

describe('compile', () => {
  test('takes a list of nodes with --set', async () => {
    const root = folder();
    const nodes = ['compile', '--nodes', 'CSVParser', 'DataSorter'];
    expect((await plangateJson(root, nodes)).diagnostics.map((one: any) => one.code)).toEqual([
      'MISSING_PARAM',
      'MISSING_PARAM',
    ]);
    expect(listing(root)).toEqual([]);
    const settings = ['CSVParser.file_path=2024', 'DataSorter.by=a', 'DataSorter.ascending=false'];
    const filled = [...nodes, ...settings.flatMap((setting) => ['--set', setting])];
    expect((await plangate(root, filled)).all).toMatch(/TYPE_UNSETTLED.*'a'[^]*`columns`.*sample/);
    expect(listing(root)).toEqual([]);
    put(root, { '2024': 'a\n1\n' });
    await plangate(root, filled);
    expect(listing(root)).toEqual(['2024', 'output/app.py', 'output/requirements.txt']);
    expect(read(root, 'output/app.py')).toMatch(/file_path="2024"[^]*sort\("a", descending=True/);
  });

  test.each(['build', 'new/'])('refuses the folder %s as its output', async (output) => {
    const root = folder({ 'plan.json': through(), 'build/keep.txt': '' });
    const { exitCode, stderr } = await plangate(root, ['compile', '--plan', 'plan.json', '--output', output]);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(`${output} is a folder`)]);
  });

  test("does not replace a project's own files", async () => {
    const root = folder({ 'plan.json': through(), 'requirements.txt': 'django\n' });
    expect((await plangate(root, ['compile', '--plan', 'plan.json', '--output', 'app.py'])).exitCode).toBe(2);
    expect(read(root, 'requirements.txt')).toBe('django\n');
  });
});
