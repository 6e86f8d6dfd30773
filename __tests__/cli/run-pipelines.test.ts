import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { plangate, plangateJson } from '../support/cli.js';
import { folder, put, read } from '../support/folders.js';
import { reads, writes } from '../support/linked.js';
import { chain, SALES, where } from '../support/plans.js';

const COLUMNS = { columns: { id: 'int', region: 'str', amount: 'int' } };
const copying = (from: string, to: string) => chain(reads(from, COLUMNS), writes(to));
const shop = () =>
  folder({
    'in.csv': SALES,
    'plans/stage/plan.json': {
      variables: { least: { type: 'int', default: 0 } },
      ...chain(reads('in.csv', COLUMNS), where('amount > $least'), writes('staged.csv')),
    },
    'plans/mart/plan.json': chain(
      reads('staged.csv', COLUMNS),
      { Aggregator: { group_by: 'region', aggregates: { total: 'sum(amount)' } } },
      writes('mart.csv'),
    ),
    'plans/board/plan.json': chain(reads('mart.csv', { columns: { total: 'int' } }), writes('board.csv')),
    'plans/other/plan.json': copying('other.csv', 'copy.csv'),
  });
const statuses = ({ pipelines }: { pipelines: { name: string; status: string }[] }) =>
  pipelines.map(({ name, status }) => `${name} ${status}`);

test('producers run first, with their own flags, and a failure stops only what lies below it', async () => {
  const root = shop();
  const ran = await plangateJson(root, ['run', '--all', '--least', '50'], { PLANGATE_REPORT: 'report.json' });
  expect([ran.exitCode, statuses(ran)]).toEqual([
    1,
    ['other failed', 'stage succeeded', 'mart succeeded', 'board succeeded'],
  ]);
  expect(read(root, 'board.csv')).toBe('region,total\nnorth,120\nsouth,80\n');
  expect(JSON.parse(read(root, 'report.json'))).toMatchObject({
    ok: false,
    pipelines: [
      { pipeline: 'other', ok: false, error: { step: 'n1' } },
      { pipeline: 'stage', ok: true, steps: [{ rows: 3 }, { rows: 2 }] },
      { ok: true },
      { ok: true },
    ],
  });

  put(root, { 'in.csv': 'id,region,amount\n1,north,much\n' });
  const { stdout, stderr } = await plangate(root, ['run', 'board', 'stage']);
  expect(stdout).toMatch(/board +skipped +stage failed\n2 pipelines: 1 failed, 1 skipped\.$/);
  expect(stderr).toMatch(/stage failed\.\n {2}Error in step 'n1'/);
});

test('nothing runs with an unknown flag, a misspelt value or a faulty plan', async () => {
  const root = shop();
  put(root, { 'prod.toml': '[shared]\nlaest = 5\n', 'plans/other/plan.json': chain(reads('a.csv'), { Nope: {} }) });
  expect(await plangateJson(root, ['run', '--all', '--laest', '5'], { PLANGATE_REPORT: 'report.json' })).toMatchObject({
    exitCode: 2,
    error: expect.stringContaining("Did you mean '--least'?"),
  });
  expect(JSON.parse(read(root, 'report.json'))).toMatchObject({ ok: false, written: 'nothing' });
  expect(await plangateJson(root, ['run', 'stage', '--values', 'prod.toml'])).toMatchObject({
    exitCode: 1,
    error: expect.stringContaining("shares 'laest', which no pipeline declares. Did you mean 'least'?"),
  });
  expect(statuses(await plangateJson(root, ['run', 'stage', 'other']))).toEqual(['other failed', 'stage skipped']);
  expect(existsSync(join(root, 'staged.csv'))).toBe(false);
});

test('pipelines run side by side unless their values lead to one file, and Ctrl-C stops them all', async () => {
  const waiting = (name: string) => ({
    ...copying('in.csv', '${out}'),
    variables: { out: { default: `${name}.csv` } },
    glue_code: `import time\nopen('${name}.started', 'w').close()\ntime.sleep(60)`,
  });
  const root = folder({
    'plangate.json': { allow: ['code'] },
    'in.csv': SALES,
    'dev.toml': '[pipelines.b]\nout = "./a.csv"\n',
    ...Object.fromEntries(['a', 'b', 'c'].map((name) => [`plans/${name}/plan.json`, waiting(name)])),
  });
  const running = plangate(root, ['run', '--all', '--values', 'dev.toml', '--format', 'json'], { PLANGATE_JOBS: '3' });
  let hasEnded = false;
  void running.then(() => (hasEnded = true));
  while (!hasEnded && !['a', 'c'].every((name) => existsSync(join(root, `${name}.started`)))) await sleep(20);
  running.kill('SIGINT');
  const { exitCode, stdout } = await running;
  expect([exitCode, statuses(JSON.parse(stdout))]).toEqual([1, ['a stopped', 'b skipped', 'c stopped']]);
  expect(['a.csv', 'c.csv'].filter((file) => existsSync(join(root, file)))).toEqual([]);
});

test('lineage crosses pipelines, and tells values from rows', async () => {
  const root = shop();
  const { outputs } = await plangateJson(root, ['lineage', 'mart', 'total']);
  expect(outputs).toMatchObject([
    {
      madeOf: [{ input: 'staged.csv', column: 'amount', producers: ['stage'] }],
      steps: [{ step: 'n2', how: 'computed', formula: 'sum(amount)' }],
      rowsChosenBy: [{ column: 'region' }],
      upstream: [
        { pipeline: 'stage', column: 'amount', role: 'value', madeOf: [{ input: 'in.csv' }] },
        { pipeline: 'stage', column: 'region', role: 'rows' },
      ],
      downstream: [{ pipeline: 'board', column: 'total', role: 'value' }],
    },
  ]);
  expect((await plangate(root, ['lineage', 'mart', 'totl'])).stderr).toContain("Did you mean 'total'?");
});
