import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { affectedBy } from '../../src/gate/selection.js';
import { readCases } from '../../src/workspace/cases.js';
import { baseSnapshot } from '../../src/workspace/snapshot.js';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { repository } from '../support/action.js';
import { plangate } from '../support/cli.js';
import { folder } from '../support/folders.js';
import { commit, git } from '../support/git.js';
import { pipeline, SALES, through, where } from '../support/plans.js';

const TWO = { ...pipeline('a'), ...pipeline('b') };
const failing = (words: string) => ({ exitCode: 1, log: expect.stringContaining(words) });

describe('a gate with nothing to check fails', () => {
  test('after plans/ has moved, until the settings follow', async () => {
    const { push, run, author } = await repository(TWO);
    git(author, 'mv', 'plans', 'pipelines');
    await push({});
    for (const event of ['pull_request', 'push'])
      expect(await run({ event })).toMatchObject(failing('no pipelines in plans/'));
    expect((await plangate(author, ['check', '--base', 'main'])).exitCode).toBe(2);
    await push({ 'plangate.json': { plans: 'pipelines' } }, { build: true });
    expect((await run()).exitCode).toBe(0);
  });

  test('when `pipelines` matches nothing, but not when its share is unaffected', async () => {
    const { push, run } = await repository(TWO);
    await push({ 'README.md': '' });
    expect(await run({ inputs: { pipelines: 'a typo' } })).toMatchObject(failing("No pipeline matches 'typo'"));
    expect(await run({ inputs: { pipelines: '!a !b' } })).toMatchObject(failing('No pipeline matches'));
    expect((await run({ inputs: { pipelines: 'a !old' } })).exitCode).toBe(0);
  });

  test("when the Action's own commit would delete the last pipeline", async () => {
    const { github, push, run } = await repository(pipeline('a'));
    await push({ 'plans/a/plan.json': null, 'plans/a/fixtures': null });
    expect(await run({ inputs: { commit: 'true' } })).toMatchObject(failing('no pipelines in plans/'));
    expect(github.statuses).toEqual([]);
  });
});

describe('links', () => {
  const IN = 'plans/a/fixtures/basic/in.csv';
  function linked(links: Record<string, string>) {
    const root = folder({
      ...TWO,
      'data/v1/in.csv': SALES,
      'data/v1/other.csv': SALES,
      'lib/mine.py': '',
      'lib/settings.json': { counts_only: true },
    });
    for (const [path, target] of Object.entries(links)) {
      rmSync(join(root, path), { force: true, recursive: true });
      mkdirSync(dirname(join(root, path)), { recursive: true });
      symlinkSync(target, join(root, path));
    }
    return openWorkspace(root);
  }
  const throughFolder = { [IN]: '../../../../data/now/in.csv', 'data/now': 'v1' };

  test.each<[string, Record<string, string>, string, string[]]>([
    ['a folder on the way', throughFolder, 'data/now', ['a']],
    ['the file at the end', throughFolder, 'data/v1/in.csv', ['a']],
    ['a file beside it', throughFolder, 'data/v1/other.csv', []],
    ['a submodule on the way', throughFolder, 'data', ['a']],
    ['the middle of a chain', { [IN]: '../../../../now.csv', 'now.csv': 'data/v1/in.csv' }, 'now.csv', ['a']],
    ['a link before ..', { [IN]: '../../../../now/../v1/in.csv', now: 'data/v1' }, 'data/v1/in.csv', ['a']],
    [
      'a link in a folder that two share',
      {
        'plans/a/fixtures': '../../cases',
        'plans/b/fixtures': '../../cases',
        'cases/one/in.csv': '../../data/v1/in.csv',
      },
      'data/v1/in.csv',
      ['a', 'b'],
    ],
    ['the settings', { 'plangate.json': 'lib/settings.json' }, 'lib/settings.json', ['a', 'b']],
    ['a node in a linked folder', { templates: 'lib' }, 'lib/mine.py', ['a', 'b']],
    ['a node deleted from it', { templates: 'lib' }, 'lib/gone.py', ['a', 'b']],
    ['the way to that folder', { templates: 'now', now: 'lib' }, 'now', ['a', 'b']],
    ['anything, given a loop', { [IN]: 'in.csv' }, 'README.md', ['a']],
    ["a checkout's line endings", {}, '.gitattributes', ['a', 'b']],
  ])('a change to %s', (_, links, changed, names) => {
    expect(affectedBy(linked(links), [changed]).names).toEqual(names);
  });

  test.each(['plans/a/fixtures/second', 'plans/a/fixtures/basic/expected/out.csv'])('%s may not dangle', (path) => {
    expect(() => readCases(linked({ [path]: 'gone' }).files, 'plans/a')).toThrow('is a link that leads nowhere');
  });

  test("the base's links are followed too", async () => {
    const workspace = linked({ 'plangate.json': 'lib/settings.json' });
    git(workspace.files.root, 'init', '-q');
    const base = await baseSnapshot(workspace, commit(workspace.files.root), folder());
    expect(base?.settings.counts_only).toBe(true);
  });
});

test("a merge queue's last entry answers for those before it", async () => {
  const { push, run } = await repository(TWO);
  const earlier = await push({ 'plans/a/plan.json': through(where('amount > 100')) }, { build: true });
  await push({ 'README.md': '' });
  const { exitCode, outputs } = await run({
    event: 'merge_group',
    payload: { merge_group: { base_sha: earlier, base_ref: 'refs/heads/main' } },
  });
  expect([exitCode, outputs.pipelines]).toEqual([1, '["a"]']);
});

test('every run on a regenerating commit renews its status, and no other commit gets one', async () => {
  const { github, push, run, author } = await repository(TWO);
  await push({ 'plans/a/plan.json': through(where('amount > 60')) });
  await run();
  await run({ event: 'workflow_dispatch', inputs: { commit: 'true' } });
  await run({ env: { PLANGATE_PYTHON: join(author, 'no-python') } });
  await run();
  expect(github.statuses).toMatchObject(
    ['success', 'failure', 'success'].map((state) => ({ state, context: 'PlanGate', sha: github.tip('feature') })),
  );
});
