import { describe, expect, test } from '@jest/globals';
import { repository } from '../support/action.js';
import { plangate } from '../support/cli.js';
import { read } from '../support/folders.js';
import { git } from '../support/git.js';
import { modelServer } from '../support/model-server.js';
import { pipeline, SALES, through, where } from '../support/plans.js';

const COMMIT = { inputs: { commit: 'true' } };
const changedPlan = (name = 'sales', least = 60) => ({
  [`plans/${name}/plan.json`]: through(where(`amount > ${least}`)),
});
const lastCommit = (github: any, branch = 'feature') =>
  git(github.origin, 'show', '--name-status', '--format=', branch).split('\n');

describe('with commit: true', () => {
  test('a task added in the browser becomes one commit with a status, and the next run adds nothing', async () => {
    const { github, push, run, author } = await repository(pipeline('other'));
    const head = await push({
      'plans/big/task.md': 'Keep the sales over 50.',
      'plans/big/fixtures/basic/in.csv': SALES,
    });
    const model = await modelServer(through(where('amount > 50')));
    const inputs = { commit: 'true', 'check-name': 'gate', 'openai-api-key': 'test-key', 'openai-base-url': model.url };
    github.user = { login: 'data-app[bot]', type: 'Bot' };

    expect((await run({ inputs })).exitCode).toBe(0);
    const tip = github.tip('feature');
    expect(git(github.origin, 'rev-parse', 'feature~1')).toBe(head);
    expect(lastCommit(github)).toEqual([
      'A\tplans/big/app.py',
      'A\tplans/big/fixtures/basic/expected/out.csv',
      'A\tplans/big/fixtures/basic/expected/plangate-types.json',
      'A\tplans/big/plan.json',
      'A\tplans/big/requirements.txt',
    ]);
    expect(github.statuses).toMatchObject([{ sha: tip, context: 'gate', state: 'success' }]);
    expect(github.comments[0].body).toMatch(/Committed 5 generated files[^]*Planned by/);
    expect(github.comments[0].body).toContain('recorded, not verified');

    expect((await run({ inputs })).exitCode).toBe(0);
    expect([github.tip('feature'), model.requests.length, github.comments.length]).toEqual([tip, 1, 1]);
    expect(github.comments[0].body).toContain('recorded, not verified');
    git(author, 'pull', '-q', 'origin', 'feature');
    expect((await plangate(author, ['check'])).exitCode).toBe(0);
  });

  test("the files are made from the branch's tip, not from the merge", async () => {
    const plan = (condition: string, by: string) => ({
      'plans/sales/plan.json': through(where(condition), { Logger: {} }, { DataSorter: { by } }),
    });
    const { github, push, run } = await repository({ ...pipeline('sales'), ...plan('amount > 50', 'id') });
    await push(plan('amount > 50', 'region'), { branch: 'main' });
    await push(plan('amount > 60', 'id'));
    await run(COMMIT);
    expect(git(github.origin, 'show', 'feature:plans/sales/app.py')).toMatch(/> 60[^]*sort\("id"/);
  });

  test('the status fails when another changed pipeline does', async () => {
    const { github, push, run } = await repository({ ...pipeline('a'), ...pipeline('b') });
    await push({ ...changedPlan('a'), 'plans/b/fixtures/basic/expected/out.csv': 'id,region,amount\n' });
    expect((await run(COMMIT)).exitCode).toBe(1);
    expect(github.statuses).toMatchObject([{ sha: github.tip('feature'), context: 'PlanGate', state: 'failure' }]);
  });

  test('a job that saw only part does not vouch for the whole', async () => {
    const { github, push, run } = await repository({ ...pipeline('a'), ...pipeline('b') });
    await push({ ...changedPlan('a'), ...changedPlan('b', 100) });
    await run({ inputs: { commit: 'true', pipelines: 'a*' } });
    expect(github.statuses).toMatchObject([{ context: 'PlanGate (a*)', state: 'success' }]);
  });

  test('nothing is committed when the head has moved, or from a fork', async () => {
    const { github, push, run } = await repository(pipeline('sales'));
    await push(changedPlan());
    let moved = '';
    const late = await run({ ...COMMIT, afterCheckout: async () => (moved = await push({ 'note.txt': 'more' })) });
    expect(late).toMatchObject({ exitCode: 1, annotations: [expect.stringContaining('The branch has moved')] });
    expect([github.tip('feature'), github.statuses, github.comments]).toEqual([moved, [], []]);

    github.fault = (route) =>
      route.startsWith('GET')
        ? undefined
        : { status: 403, body: { message: 'Resource not accessible by integration' } };
    const fork = await run({
      ...COMMIT,
      pull: { head: { ref: 'feature', sha: moved, repo: { full_name: 'stranger/data' } } },
    });
    const dependabot = await run({ ...COMMIT, env: { GITHUB_ACTOR: 'dependabot[bot]' } });
    for (const outside of [fork, dependabot]) {
      expect(outside).toMatchObject({
        exitCode: 1,
        annotations: [expect.stringContaining('ARTIFACT_STALE')],
        summary: expect.stringContaining('What changes in the plan'),
      });
    }
    expect(await run(COMMIT)).toMatchObject({
      exitCode: 1,
      log: expect.stringMatching(/COMMIT_FAILED.*contents: write/),
    });
  });

  test('a commit that landed before a server error is found, and not made twice', async () => {
    const { github, push, run } = await repository(pipeline('sales'));
    const head = await push(changedPlan());
    github.fault = (route, proceed) =>
      route === 'POST /graphql' ? Promise.resolve(proceed()).then(() => ({ status: 502 })) : undefined;
    expect((await run(COMMIT)).exitCode).toBe(0);
    expect([git(github.origin, 'rev-parse', 'feature~1'), github.statuses[0].sha]).toEqual([
      head,
      github.tip('feature'),
    ]);
  });

  test('the artifacts of a deleted plan are removed', async () => {
    const { github, push, run } = await repository({ ...pipeline('a'), ...pipeline('b') });
    await push({ 'plans/a/plan.json': null, 'plans/a/fixtures': null });
    expect(await run()).toMatchObject({ exitCode: 1, annotations: [expect.stringContaining('PLAN_MISSING')] });
    expect((await run(COMMIT)).exitCode).toBe(0);
    expect(lastCommit(github)).toEqual(['D\tplans/a/app.py', 'D\tplans/a/requirements.txt']);
  });
});

describe('on workflow_dispatch', () => {
  const BRANCH = 'plangate/regenerate-main';
  const dispatch = (inputs: Record<string, string>) => ({ event: 'workflow_dispatch', branch: 'main', inputs });

  test('opens one pull request, updates it, and leaves alone what a person has added to it', async () => {
    const { github, push, run, author } = await repository({ ...pipeline('a'), ...pipeline('b') });
    expect([(await run(dispatch({}))).exitCode, github.pulls]).toEqual([0, []]);

    await push({ ...changedPlan('a'), ...changedPlan('b', 100) }, { branch: 'main' });
    expect((await run(dispatch({ pipelines: 'a' }))).exitCode).toBe(0);
    expect(lastCommit(github, BRANCH)).toEqual(['M\tplans/a/app.py']);
    expect((await run(dispatch({ accept: 'true', replan: 'false' }))).exitCode).toBe(0);
    expect(lastCommit(github, BRANCH)).toEqual([
      'M\tplans/a/app.py',
      'M\tplans/b/app.py',
      'M\tplans/b/fixtures/basic/expected/out.csv',
    ]);
    expect(github.pulls).toMatchObject([
      { head: BRANCH, base: 'main', body: expect.stringContaining('2 pipelines passed') },
    ]);
    expect(github.statuses.at(-1)).toMatchObject({ sha: github.tip(BRANCH), context: 'PlanGate', state: 'success' });
    expect(git(github.origin, 'branch', '--list', 'plangate/*')).toBe(BRANCH);

    git(author, 'fetch', '-q');
    const theirs = await push({ 'note.txt': 'mine' }, { branch: BRANCH });
    expect(await run(dispatch({}))).toMatchObject({
      exitCode: 1,
      log: expect.stringContaining("someone else's commits"),
    });
    expect(github.tip(BRANCH)).toBe(theirs);
  });

  test('strengthens a branch, so that the change which no case showed passes', async () => {
    const { github, push, run } = await repository({
      ...pipeline('a', "amount > 50 or region == 'west'"),
      'plangate.json': { require_tested_changes: true },
    });
    await push(changedPlan('a', 50), { build: true });
    expect((await run()).exitCode).toBe(1);
    expect(github.comments[0].body).toMatch(/\| west \|[^]*plangate strengthen a --base origin\/main/);

    const inputs = { strengthen: 'true', commit: 'true' };
    expect(await run({ ...dispatch(inputs), branch: 'feature' })).toMatchObject({
      exitCode: 0,
      summary: expect.stringContaining('come from the plan'),
    });
    expect((await run()).exitCode).toBe(0);
  });

  test('commits to the branch only what passes, and can plan again', async () => {
    const { github, push, run, author } = await repository({
      ...pipeline('a'),
      'plans/a/task.md': 'Keep the big sales.',
    });
    const head = await push(changedPlan('a', 100), { branch: 'main' });
    expect([(await run(dispatch({ commit: 'true' }))).exitCode, github.tip('main')]).toEqual([1, head]);
    expect(await run(dispatch({ pipelines: 'typo' }))).toMatchObject({
      exitCode: 1,
      log: expect.stringContaining("No pipeline matches 'typo'"),
    });

    const model = await modelServer(through(where('amount > 70')));
    expect(
      (await run(dispatch({ commit: 'true', replan: 'true', 'openai-api-key': 'k', 'openai-base-url': model.url })))
        .exitCode,
    ).toBe(0);
    git(author, 'pull', '-q', 'origin', 'main');
    expect(read(author, 'plans/a/app.py')).toContain('pl.col("amount") > 70');
  });
});
