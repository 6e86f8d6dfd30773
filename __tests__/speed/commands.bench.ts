import { afterAll, expect, test } from '@jest/globals';
import { folder, put } from '../support/folders.js';
import { commit, git } from '../support/git.js';
import { reportPlan, shopInputs, shopProject } from './shop.js';
import { cliProcess, measure, say } from './timing.js';

const PLAN = 'plans/report/plan.json';

/** `steps` counts those of `report`, and `real` the orders that are sampled. */
const SIZES = {
  small: { steps: 12, orders: 30, columns: 7, readers: 1, real: 1000 },
  large: { steps: 20, orders: 50_000, columns: 20, readers: 99, real: 200_000 },
};

const costs = new Map<string, string[]>();

afterAll(() => {
  say('command', ...Object.keys(SIZES).map((size) => `${size}, s / CPU s / MB`));
  for (const [command, cells] of costs) say(`\`${command}\``, ...cells);
});

test.each(Object.entries(SIZES))('every command on a %s project', async (_, size) => {
  const root = folder(shopProject(size));
  async function timed(command: string, args: string[], said: RegExp, cwd = root) {
    const { seconds, cpuSeconds, megabytes, printed } = await measure(cliProcess(cwd, ...command.split(' '), ...args));
    expect(printed).toMatch(said);
    const cell = `${seconds.toFixed(2)} / ${cpuSeconds.toFixed(2)} / ${megabytes.toFixed(0)}`;
    costs.set(command, [...(costs.get(command) ?? []), cell]);
  }
  const pipelines = size.readers + 1;

  await timed('init', [], /plangate\.json/, folder());
  await timed('nodes', [], /DataFrameJoin/);
  await timed('build --accept', [], /plans\/report\/app\.py/);
  await timed('check', [], new RegExp(`${pipelines} pipelines passed`));
  await timed('graph', [], new RegExp(`p${size.readers}\\b`));
  await timed('validate', [PLAN], /valid/);
  await timed('compile', ['--plan', PLAN, '--output', `${folder()}/app.py`], /app\.py/);
  await timed('show', ['report', 'n8'], /region/);
  await timed('lineage', ['report', 'total'], /qty/);
  await timed('run', ['report', 'p1'], /p1/);
  await timed('strength', ['report'], /the cases catch [1-9]/);

  // No order has a quantity of 0, so only a witness shows this change.
  git(root, 'init', '-q', '-b', 'main');
  commit(root);
  put(root, { [PLAN]: reportPlan(size.steps, 0) });
  await measure(cliProcess(root, 'build', 'report'));
  await timed('check --base', ['main'], /It does alter/);

  const real = folder(shopInputs(size.real));
  await timed('sample', ['report', '--from', real, '--case', 'real'], /orders\.csv: \d+ of/);
  put(root, { 'plans/report/fixtures/real': null });
  await timed('strengthen', ['report'], /Added plans\/report\/fixtures\/witness-1/);
});
