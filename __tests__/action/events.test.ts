import { describe, expect, test } from '@jest/globals';
import { stamp } from '../../src/compile/provenance.js';
import { repository } from '../support/action.js';
import { listing, read } from '../support/folders.js';
import { git } from '../support/git.js';
import { pipeline, through, where } from '../support/plans.js';

const TWO = { ...pipeline('a'), ...pipeline('b') };
const checked = ({ outputs }: any) => JSON.parse(outputs.pipelines);

test('push and merge_group verify what changed, and write nothing', async () => {
  const { github, push, run } = await repository(TWO);
  const before = github.tip('main');
  await push({ 'plans/a/plan.json': through(where('amount > 60')) });
  const pushed = await run({ event: 'push', payload: { before }, inputs: { commit: 'true' } });
  const queued = await run({ event: 'merge_group', payload: { merge_group: { base_ref: 'refs/heads/main' } } });
  for (const result of [pushed, queued])
    expect([result.exitCode, result.outputs.verdict, checked(result)]).toEqual([1, 'fail', ['a']]);
  expect(JSON.parse(read('/', queued.outputs.report)).pipelines[0].diagnostics[0].code).toBe('ARTIFACT_STALE');
  for (const unknown of ['0', 'e'])
    expect(checked(await run({ event: 'push', payload: { before: unknown.repeat(40) } }))).toEqual(['a', 'b']);
  expect(github.calls).toEqual([]);
});

test.each(['pull_request_target', 'workflow_run', 'issue_comment'])(
  'under %s nothing runs, and the job fails',
  async (event) => {
    const { github, push, run, author } = await repository({ ...TWO, 'plangate.json': { allow: ['code'] } });
    await push(
      { 'plans/a/plan.json': { ...through(), glue_code: `open(${JSON.stringify(`${author}/ran`)}, "w")` } },
      { branch: 'main' },
    );
    expect(await run({ event, branch: 'main' })).toMatchObject({
      exitCode: 1,
      annotations: [expect.stringContaining(`does not run on ${event}`)],
    });
    expect([listing(author).includes('ran'), github.calls]).toEqual([false, []]);
  },
);

describe('selection', () => {
  test('follows renames, deletions, fixtures, nodes, settings and workflows', async () => {
    const { github, push, run, author } = await repository({ ...TWO, ...pipeline('c') });
    git(author, 'mv', 'plans/a/fixtures/basic/expected/out.csv', 'kept.csv');
    await push({ 'plans/c': null });
    expect(checked(await run())).toEqual(['a']);
    expect(github.comments[0].body).toContain("This change removes 'c'.");
    for (const file of ['templates/mine.py', '.github/workflows/gate.yml']) {
      await push({ [file]: '' });
      expect(checked(await run())).toEqual(['a', 'b']);
      await push({ [file]: null });
    }
  });

  test('runs everything when the list of files is capped or refused', async () => {
    const { github, push, run } = await repository(TWO);
    await push({ 'README.md': '' });
    expect(checked(await run({ pull: { changed_files: 3200 } }))).toEqual(['a', 'b']);
    github.fault = (route) => (route.endsWith('/files') ? { status: 404 } : undefined);
    expect(checked(await run())).toEqual(['a', 'b']);
  });

  test("an older release's app.py is a warning, until its pipeline is touched", async () => {
    const { push, run, author } = await repository(TWO);
    const [, body, plan] = /^([^]*)# plangate: plan (\w+)/.exec(read(author, 'plans/a/app.py'))!;
    await push(
      { 'plans/a/app.py': `# old\n${body}${stamp(plan, `# old\n${body}`, read(author, 'plans/a/requirements.txt'))}` },
      { branch: 'main' },
    );
    await push({ '.github/workflows/gate.yml': '' });
    expect(await run()).toMatchObject({
      exitCode: 0,
      annotations: [expect.stringMatching(/^::warning title=ARTIFACT_OUTDATED/)],
    });
    await push({ 'plans/a/fixtures/basic/case.json': {} });
    expect(await run()).toMatchObject({
      exitCode: 1,
      annotations: [expect.stringMatching(/^::error title=ARTIFACT_OUTDATED/)],
    });
  });
});

test('500 changed pipelines are all checked, within the limits of every surface', async () => {
  const { github, push, run } = await repository(pipeline('first'));
  const names = Array.from({ length: 500 }, (_, index) => `p${index}`);
  await push(Object.assign({}, ...names.map((name) => pipeline(name, 'amount > 100'))));
  const result = await run();
  expect([result.exitCode, checked(result).length, result.annotations.length]).toEqual([1, 500, 10]);
  expect(github.calls.filter((call) => call.endsWith('/files'))).toHaveLength(15);
  expect(github.comments[0].body).toMatch(/500 of 500 pipelines failed[^]*1 missing[^]*Shortened to fit/);
  expect(Buffer.byteLength(result.summary)).toBeLessThan(2 ** 20);
  expect(github.reviews).toHaveLength(1);
});
