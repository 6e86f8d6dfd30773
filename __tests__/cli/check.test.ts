import { symlinkSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { plangate, plangateJson } from '../support/cli.js';
import { folder, listing, put, read, type Tree } from '../support/folders.js';
import { commit, git } from '../support/git.js';
import { chain, pipeline, READ, SALES, through, where } from '../support/plans.js';

async function built(files: Tree) {
  const root = folder(files);
  await plangate(root, ['build']);
  return root;
}

const withCase = (name: string, settings: object, plan: object = through()) => ({
  [`plans/${name}.json`]: plan,
  [`plans/${name}/fixtures/one/in.csv`]: SALES,
  [`plans/${name}/fixtures/one/case.json`]: settings,
});
const criterion = (type: string, more: object) => ({ success_criteria: [{ type, path: 'out.csv', ...more }] });
const said = (report: any) =>
  Object.fromEntries(
    report.pipelines.map((one: any) => [
      one.name,
      [
        ...one.diagnostics.map((d: any) => d.code),
        ...one.cases.flatMap((c: any) => c.failures.map((f: any) => f.message)),
      ].join(' '),
    ]),
  );

describe('check', () => {
  test.each([{}, { PLANGATE_NO_FORK: '1' }])('passes a built pipeline and writes nothing (%j)', async (env) => {
    const root = await built(pipeline('sales'));
    const before = listing(root);
    const report = await plangateJson(root, ['check'], env);
    expect(report).toMatchObject({
      exitCode: 0,
      ok: true,
      pipelines: [{ name: 'sales', ok: true, diagnostics: [], cases: [{ name: 'basic', ok: true }] }],
    });
    expect(report.pipelines[0].cases[0].steps.map((step: any) => step.rows)).toEqual([3, 2, undefined]);
    expect(listing(root)).toEqual(before);
  });

  test('holds each case to what it expects', async () => {
    const root = await built({
      ...pipeline('cell', 'amount > 50', 'id,region,amount\n1,north,120\n2,south,80.0\n'),
      ...pipeline('order', 'amount > 50', 'id,region,amount\n2,south,80\n1,north,120\n'),
      ...pipeline('unordered', 'amount > 50', 'id;region;amount\r\n2;south;80\r\n1;north;121\r\n'),
      'plans/unordered/fixtures/basic/case.json': { row_order: false, tolerance: 1 },
      ...withCase('count', criterion('file_row_count', { expected: 2 })),
      ...withCase('sorted', criterion('file_column_sorted', { column: 'amount', ascending: false })),
      ...withCase('unsorted', criterion('file_column_sorted', { column: 'region' })),
      ...withCase('absent', criterion('file_exists', { path: 'ou.csv' })),
      ...withCase('prints', { success_criteria: [{ type: 'stdout_contains', expected: '3,north,45' }] }, chain(READ)),
      ...withCase('stops', { error: 'is a divisor' }, through(where('1 / (id - 1) > 0'))),
      ...withCase('does-not-stop', { error: 'is a divisor' }),
      ...withCase('idle', {}),
      ...withCase('misspelt', { timeout: 3 }),
      'plans/no-case.json': through(),
      'plans/no-plan/app.py': '',
    });
    const report = await plangateJson(root, ['check']);
    expect(said(report)).toEqual({
      cell: 'out.csv differs from the expected file in 1 cell.',
      order: expect.stringContaining('in another order'),
      unordered: '',
      count: 'out.csv has 3 rows, and 2 are expected.',
      sorted: '',
      unsorted: "out.csv is not sorted by 'region', ascending, at row 3.",
      absent: "ou.csv was not written. Did you mean 'out.csv'?",
      prints: '',
      stops: 'OUTPUT_NOT_HELD',
      'does-not-stop': expect.stringContaining('expects it to stop'),
      idle: 'NOTHING_TO_COMPARE OUTPUT_NOT_HELD',
      misspelt: 'CASE_INVALID',
      'no-case': 'NO_CASES',
      'no-plan': 'PLAN_MISSING',
    });
    expect(report.pipelines.filter((one: any) => one.ok).map((one: any) => one.name)).toEqual([
      'prints',
      'sorted',
      'unordered',
    ]);
  });

  test.each([{}, { PLANGATE_NO_FORK: '1' }])(
    'gives a case a time limit and no secret, and survives its crash (%j)',
    async (env) => {
      const glue = (code: string) => ({ ...through(), glue_code: code });
      const root = await built({
        'plangate.json': { allow: ['code'] },
        ...withCase(
          'slow',
          { timeout_seconds: 1, ...criterion('file_exists', {}) },
          glue('import time; time.sleep(30)'),
        ),
        ...withCase('crash', criterion('file_exists', {}), glue('import os; os._exit(0)')),
        ...withCase(
          'env',
          {
            success_criteria: [
              { type: 'stdout_contains', expected: 'key: None' },
              { type: 'file_exists', path: 'out.csv' },
            ],
          },
          glue('import os; print("key:", os.environ.get("OPENAI_API_KEY"))'),
        ),
      });
      const report = await plangateJson(root, ['check'], { OPENAI_API_KEY: 'test-key', ...env });
      expect(said(report)).toEqual({
        slow: expect.stringContaining('time limit of 1 s'),
        crash: expect.stringContaining('crashed'),
        env: '',
      });
    },
  );

  test('refuses a link that leaves the repository', async () => {
    const root = await built(pipeline('sales'));
    symlinkSync(`${folder({ 'private.csv': SALES })}/private.csv`, `${root}/plans/sales/fixtures/basic/more.csv`);
    expect(said(await plangateJson(root, ['check']))).toEqual({ sales: 'LINK_OUTSIDE' });
  });

  test('with --base, runs only what the change affects, through links too', async () => {
    const root = await built({ ...pipeline('a'), ...pipeline('b'), ...pipeline('c'), 'data/shared.csv': SALES });
    symlinkSync('../../../../data/shared.csv', `${root}/plans/b/fixtures/basic/more.csv`);
    git(root, 'init', '-q', '-b', 'main');
    commit(root);
    const affected = async () => Object.keys(said(await plangateJson(root, ['check', '--base', 'main'])));
    expect(await affected()).toEqual([]);
    put(root, { 'plans/a/fixtures/new/in.csv': SALES, 'data/shared.csv': 'a\n' });
    expect(await affected()).toEqual(['a', 'b']);
    put(root, { 'plangate.json': {} });
    expect(await affected()).toEqual(['a', 'b', 'c']);
  });

  test('exits with 2 on wrong usage or a broken environment', async () => {
    const root = await built(pipeline('sales'));
    expect(await plangate(root, ['check', 'sale'])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("Did you mean 'sales'"),
    });
    expect(await plangateJson(root, ['check'], { PLANGATE_PYTHON: '/no/python' })).toMatchObject({
      exitCode: 2,
      ok: false,
    });
    expect((await plangate(root, ['check', '--wrong'])).exitCode).toBe(2);
  });
});

test('build --accept records what differs, and leaves a matching file as it was written', async () => {
  const handWritten = 'id;region;amount\n1;north;120\n2;south;80\n';
  const root = folder({ ...pipeline('same', 'amount > 50', handWritten), ...pipeline('changed', 'amount > 100') });
  expect((await plangate(root, ['build', '--accept'])).exitCode).toBe(0);
  expect(read(root, 'plans/same/fixtures/basic/expected/out.csv')).toBe(handWritten);
  expect(read(root, 'plans/changed/fixtures/basic/expected/out.csv')).toBe('id,region,amount\n1,north,120\n');
  expect((await plangate(root, ['check'])).exitCode).toBe(0);
});
