import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { repository } from '../support/action.js';
import { plangate } from '../support/cli.js';
import { folder, put } from '../support/folders.js';
import { commit, git } from '../support/git.js';
import { chain, pipeline, READ, SALES, through, where, WRITE } from '../support/plans.js';
import { say, seconds } from './timing.js';

async function passes(root: string, args: string[], env = {}) {
  const { exitCode, all } = await plangate(root, args, env);
  expect([exitCode, exitCode ? all : '']).toEqual([0, '']);
}

test('the first check, with an empty cache', async () => {
  const root = folder(pipeline('p'));
  await passes(root, ['build']);
  say('one pipeline', await seconds(() => passes(root, ['check'])));
  say('one pipeline, empty cache', await seconds(() => passes(root, ['check'], { PLANGATE_CACHE: folder() }), 1));
});

test('the strength of a pipeline of ten steps, beside its check', async () => {
  const plan = chain(
    [[READ, where("status == 'paid' and amount > 20")], [{ CSVParser: { file_path: 'shops.csv' } }]],
    { DataFrameJoin: { how: 'left', on: 'shop' } },
    { NullHandler: { strategy: 'fill', value: { region: 'none' } } },
    { DataDeduplicator: { subset: 'id', keep: 'last' } },
    { ColumnCalculator: { columns: { net: 'round(amount * if(qty >= 10, 0.9, 1), 2)' } } },
    { Aggregator: { group_by: 'region', aggregates: { orders: 'count()', net: 'sum(net)' } } },
    { DataSorter: { by: 'net', ascending: false } },
    WRITE,
  );
  const orders = Array.from({ length: 20 }, (_, row) => [
    row % 18,
    row % 4,
    row % 3 ? 'paid' : 'open',
    row,
    row * 7.25,
  ]);
  const root = folder({
    'plans/p/plan.json': plan,
    'plans/p/fixtures/basic/in.csv': ['id,shop,status,qty,amount', ...orders, ''].join('\n'),
    'plans/p/fixtures/basic/shops.csv': 'shop,region\n0,north\n1,north\n2,south\n',
  });
  await passes(root, ['build', '--accept']);
  const [check, strength] = [
    await seconds(() => passes(root, ['check'])),
    await seconds(() => passes(root, ['strength'])),
  ];
  say('ten steps', 'check', check, 'strength', strength, 'ratio', strength / check);
});

/** The pipelines form a tree, in which each feeds three others. */
const linkedPlan = (index: number, condition: string) =>
  chain({ CSVParser: { file_path: inputOf(index) } }, where(condition), {
    CSVExporter: { output_path: `p${index}.csv` },
  });
const inputOf = (index: number) => (index === 0 ? 'in.csv' : `p${Math.floor((index - 1) / 3)}.csv`);
const KEPT = 'id,region,amount\n1,north,120\n2,south,80\n';

test('the Action', async () => {
  const { push, run } = await repository(
    Object.assign(
      {},
      ...Array.from({ length: 500 }, (_, index) => ({
        [`plans/p${index}/plan.json`]: linkedPlan(index, 'amount > 50'),
        [`plans/p${index}/fixtures/basic/${inputOf(index)}`]: SALES,
        [`plans/p${index}/fixtures/basic/expected/p${index}.csv`]: KEPT,
      })),
    ),
  );
  async function timed(name: string, options: object) {
    let started = 0;
    const { exitCode, outputs } = await run({ ...options, afterCheckout: () => (started = performance.now()) });
    say(`the Action, 500 linked pipelines: ${name}`, (performance.now() - started) / 1000);
    expect(exitCode).toBe(0);
    return JSON.parse(outputs.pipelines!) as string[];
  }
  await push({ 'README.md': 'No pipeline changes.\n' });
  const cache = join(folder(), 'cache');
  const env = { PLANGATE_CACHE: cache, PLANGATE_PYTHON: join(cache, 'no-python') };
  expect(await timed('none changed (target: under 1 s)', { env })).toEqual([]);
  expect(existsSync(cache)).toBe(false);
  await push({ 'plans/p499/plan.json': linkedPlan(499, 'amount > 60') }, { build: true });
  expect(await timed('a leaf changed', {})).toEqual(['p499']);
  await timed('all, on push', { event: 'push' });
});

test.each([
  ['a witness is found', 'v > 26', 'It does alter'],
  ['there is none, so the whole budget is spent', '25 < v', 'No input was found'],
])('what a changed plan of 8 steps adds to check --base: %s', async (name, condition, said) => {
  const plan = (filter: string) =>
    chain(
      [[READ, { DataDeduplicator: {} }, where(filter)], [{ CSVParser: { file_path: 'shops.csv' } }]],
      { DataFrameJoin: { on: 'shop', how: 'left' } },
      { Aggregator: { group_by: 'region', aggregates: { total: 'sum(v)' } } },
      { DataSorter: { by: 'total' } },
      WRITE,
    );
  const sales = Array.from({ length: 50 }, (_, id) => `${id},${id % 3},${id * 10}\n`);
  const root = folder({
    'plans/p/plan.json': plan('v > 25'),
    'plans/p/fixtures/basic/in.csv': `id,shop,v\n${sales.join('')}`,
    'plans/p/fixtures/basic/shops.csv': 'shop,region\n0,north\n1,south\n2,north\n',
  });
  await passes(root, ['build', '--accept']);
  git(root, 'init', '-q', '-b', 'main');
  commit(root);
  put(root, { 'plans/p/notes.md': 'The plan is as it was.\n' });
  const unchanged = await seconds(() => passes(root, ['check', '--base', 'main']));
  put(root, { 'plans/p/plan.json': plan(condition) });
  await passes(root, ['build']);
  const changed = await seconds(async () =>
    expect((await plangate(root, ['check', '--base', 'main'])).stdout).toContain(said),
  );
  say(name, 'plan unchanged', unchanged, 'changed', changed, 'added (target: under 2 s)', changed - unchanged);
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
