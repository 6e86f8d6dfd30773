import { describe, expect, test } from '@jest/globals';
import { decoded, repository } from '../support/action.js';
import { listing, read } from '../support/folders.js';
import { modelServer } from '../support/model-server.js';
import { pipeline, SALES, through, where } from '../support/plans.js';

const PLAN = 'plans/sales/plan.json';

describe('on a pull request', () => {
  test('a broken plan fails with an annotation and one comment, which the next push turns green', async () => {
    const { github, push, run, author } = await repository({ ...pipeline('sales'), ...pipeline('other') });
    await push({ [PLAN]: through({ DataFiltr: { condition: 'amount > 60' } }) });
    const line =
      read(author, PLAN)
        .split('\n')
        .findIndex((text) => text.includes('DataFiltr')) + 1;

    const broken = await run();
    expect(broken.exitCode).toBe(1);
    expect(broken.annotations).toEqual([
      expect.stringMatching(
        new RegExp(`^::error title=NODE_NOT_FOUND,file=${PLAN},line=${line}::.*Did you mean 'DataFilter'`),
      ),
    ]);
    expect(github.comments).toHaveLength(1);
    expect(github.comments[0].body).toContain('❌ PlanGate: 1 of 1 pipeline failed');
    expect(github.comments[0].body).toContain(`/blob/${github.tip('feature')}/${PLAN}#L${line}`);
    expect(github.comments[0].body).toContain('✅&nbsp;Plan · ❌&nbsp;Nodes · ✅&nbsp;Edges');
    expect(github.comments[0].body).not.toContain('other');
    expect(broken.summary).toContain('NODE_NOT_FOUND');

    await push({ [PLAN]: through(where('amount > 60')) }, { build: true });
    const mended = await run();
    expect([mended.exitCode, mended.annotations]).toEqual([0, []]);
    expect(github.comments).toHaveLength(1);
    expect(github.comments[0].body).toContain('✅ PlanGate: 1 pipeline passed');
  });

  test('an edited, stale or missing app.py fails, and is never what runs', async () => {
    const { push, run, author } = await repository(pipeline('sales'));
    const app = read(author, 'plans/sales/app.py');
    await push({ 'plans/sales/app.py': `open(${JSON.stringify(`${author}/ran`)}, "w")\n${app}` });
    expect(await run()).toMatchObject({ exitCode: 1, annotations: [expect.stringContaining('ARTIFACT_EDITED')] });
    expect(listing(author)).not.toContain('ran');

    await push({ 'plans/sales/app.py': app, [PLAN]: through(where('amount > 60')) });
    expect(await run()).toMatchObject({ exitCode: 1, annotations: [expect.stringContaining('ARTIFACT_STALE')] });
    await push({ 'plans/sales/app.py': null });
    expect(await run()).toMatchObject({ exitCode: 1, annotations: [expect.stringContaining('ARTIFACT_MISSING')] });
  });

  test('a task is planned and shown, and fails until its plan is committed', async () => {
    const { github, push, run } = await repository(pipeline('other'));
    await push({ 'plans/big/task.md': 'Keep the sales over 50.', 'plans/big/fixtures/basic/in.csv': SALES });

    const keyless = await run();
    expect(keyless).toMatchObject({ exitCode: 1, annotations: [expect.stringMatching(/PLAN_STALE.*OPENAI_API_KEY/)] });

    const model = await modelServer(through(where('amount > 50')));
    const planned = await run({
      inputs: { 'openai-api-key': 'test-key', 'openai-base-url': model.url, model: 'small' },
    });
    expect(planned.exitCode).toBe(1);
    expect(planned.annotations[0]).toContain('PLAN_NOT_COMMITTED');
    expect(model.requests[0].body.model).toBe('small');
    expect(decoded(github.comments[0].body)).toMatch(/900 tokens in and 60 out[^]*"condition": "amount > 50"/);
  });

  test('a refused comment leaves either verdict as it is', async () => {
    const { github, push, run } = await repository(pipeline('sales'));
    github.fault = (route) =>
      route.includes('/issues/')
        ? { status: 403, body: { message: 'Resource not accessible by integration' } }
        : undefined;
    await push({ [PLAN]: through(where('amount > 60')) }, { build: true });
    expect(await run()).toMatchObject({
      exitCode: 0,
      annotations: [expect.stringMatching(/^::warning.*pull-requests: write/)],
    });
    await push({ [PLAN]: through(where('amount > 100')) }, { build: true });
    expect(await run()).toMatchObject({ exitCode: 1, summary: expect.stringContaining('1 missing') });
  });

  test('an unrelated change passes with no comment, and without Python', async () => {
    const { github, push, run } = await repository(pipeline('sales'));
    await push({ 'README.md': 'Hello' });
    expect(await run({ env: { PLANGATE_PYTHON: '/no/python' } })).toMatchObject({ exitCode: 0, annotations: [] });
    expect(github.comments).toEqual([]);
  });

  test('a broken environment fails closed', async () => {
    const { github, push, run } = await repository(pipeline('sales'));
    await push({ [PLAN]: through(where('amount > 60')) }, { build: true });
    expect((await run({ env: { PLANGATE_PYTHON: '/no/python' } })).exitCode).toBe(1);
    expect(github.comments[0].body).toContain('could not run');
  });
});
