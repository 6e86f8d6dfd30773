import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { repository } from '../support/action.js';
import { plangate } from '../support/cli.js';
import { folder, put } from '../support/folders.js';
import { pipeline, through, where } from '../support/plans.js';
import { pandasScript } from './baseline.js';
import { pythonWith, ROUNDS, say, seconds } from './timing.js';

async function passes(root: string, args: string[], env = {}) {
  const { exitCode, all } = await plangate(root, args, env);
  expect([exitCode, exitCode ? all : '']).toEqual([0, '']);
}

(process.env.OUTSIDE_DATA ? test : test.skip)('the recorded pipelines', async () => {
  const good = (await import('../outside/recorded.js')).TASKS.filter(({ passed }) => passed);
  const [root, pandas] = [folder(), await pythonWith('pandas')];
  for (const { task_id, plan, files } of good) {
    put(join(root, 'plans', task_id), { 'plan.json': plan });
    put(join(root, 'plans', task_id, 'fixtures/basic'), files);
  }
  await passes(root, ['build', '--accept']);
  const baselines = [];
  for (const { plan, files } of good) {
    const place = folder(files);
    baselines.push(await seconds(() => pandas(place, '-c', pandasScript(plan)), baselines.length ? 1 : ROUNDS));
  }
  const total = baselines.reduce((sum, time) => sum + time);
  const [all, one] = [
    await seconds(() => passes(root, ['check'])),
    await seconds(() => passes(root, ['check', good[0].task_id])),
  ];
  say('check', 'pandas, s', 'PlanGate, s', 'times faster');
  say(`${good.length} pipelines`, total, all, total / all);
  say('one pipeline', baselines[0], one, baselines[0] / one);
  say(
    'one pipeline, empty cache',
    '',
    await seconds(() => passes(root, ['check', good[0].task_id], { PLANGATE_CACHE: folder() }), 1),
    '',
  );
});

test('the Action', async () => {
  const { push, run } = await repository(
    Object.assign({}, ...Array.from({ length: 500 }, (_, index) => pipeline(`p${index}`))),
  );
  async function timed(name: string, options: object) {
    let started = 0;
    const { exitCode } = await run({ ...options, afterCheckout: () => (started = performance.now()) });
    say(`the Action, 500 pipelines: ${name}`, (performance.now() - started) / 1000);
    expect(exitCode).toBe(0);
  }
  await push({ 'README.md': 'No pipeline changes.\n' });
  const cache = join(folder(), 'cache');
  await timed('none changed', { env: { PLANGATE_CACHE: cache, PLANGATE_PYTHON: join(cache, 'no-python') } });
  expect(existsSync(cache)).toBe(false);
  await push({ 'plans/p7/plan.json': through(where('amount > 60')) }, { build: true });
  await timed('one changed', {});
  await timed('all, on push', { event: 'push' });
});

test.each([
  [10_000, 3],
  [100_000, 3],
  [10, 100],
  [10, 1000],
])('commands on %i rows of %i columns', async (rows, width) => {
  const line = (cell: (column: number) => unknown) => Array.from({ length: width }, (_, column) => cell(column)).join();
  const csv = (shift: number) =>
    [
      line((column) => `c${column}`),
      ...Array.from({ length: rows }, (_, row) => line((column) => row + column * shift)),
      '',
    ].join('\n');
  const plan = through(where('c0 > 0'), { DataDeduplicator: {} }, { DataSorter: { by: 'c1', ascending: false } });
  const root = folder({ 'plans/p/plan.json': plan, 'plans/p/fixtures/basic/in.csv': csv(1), 'in.csv': csv(1) });
  const times = [];
  for (const args of [
    ['build', '--accept'],
    ['validate', 'plans/p/plan.json'],
    ['run', 'plans/p/plan.json'],
    ['check'],
  ])
    times.push(args[0], await seconds(() => passes(root, args), 1));
  put(root, { 'plans/p/fixtures/basic/in.csv': csv(2) });
  const differs = async () => expect((await plangate(root, ['check'])).exitCode).toBe(1);
  say(`${rows} rows, ${width} columns`, ...times, 'check, all rows differ', await seconds(differs, 1));
});
