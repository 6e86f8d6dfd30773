import { describe, expect, test } from '@jest/globals';
import { plangate } from '../support/cli.js';
import { folder, listing, put, read } from '../support/folders.js';
import { completion, modelServer, type Scripted } from '../support/model-server.js';
import { SALES, through, where } from '../support/plans.js';

const TASK = { 'plans/big/task.md': 'Keep the sales over 50.\n', 'plans/big/fixtures/basic/in.csv': SALES };
const STEPS = {
  steps: [
    { node: 'CSVParser', file_path: 'in.csv' },
    { node: 'DataFilter', condition: 'amount > 50' },
    { node: 'CSVExporter', output_path: 'out.csv' },
  ],
};
const failing = (status: number) => () => ({
  status,
  headers: { 'retry-after-ms': '1' },
  body: { error: { message: 'No: test-key' } },
});

describe('build with a task', () => {
  test('plans it once, and again only when it changes', async () => {
    const root = folder(TASK);
    const model = await modelServer(`Here it is:\n\`\`\`json\n${JSON.stringify(STEPS)}\n\`\`\``);
    expect((await plangate(root, ['build'], model.env)).stdout).toContain('900 tokens in and 60 out');
    expect(read(root, 'plans/big/plan.json')).toMatchSnapshot();

    put(root, {
      'plans/big/task.md': 'Keep the sales over 50.\r\n',
      'plans/big/plan.json': read(root, 'plans/big/plan.json').replace('> 50', '> 51'),
    });
    await plangate(root, ['build'], model.env);
    expect([model.requests.length, read(root, 'plans/big/app.py').includes('pl.col("amount") > 51')]).toEqual([
      1,
      true,
    ]);

    put(root, { 'plans/big/task.md': 'Keep the sales over 70.' });
    expect(await plangate(root, ['check'])).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(/PLAN_STALE[^]*OPENAI_API_KEY/),
    });
  });

  test.each<[string, Scripted]>([
    ['refused the key', failing(401)],
    ["no model 'gpt-6-luna'", failing(404)],
    ['throttling', failing(429)],
    ['The model refused', () => completion({ refusal: 'I cannot.' })],
    ['cut off', () => completion({ content: '{"steps": [' }, 'length')],
    ['holds no plan', 'I would use pandas.'],
    ['glue_code', { ...through(), glue_code: 'import os' }],
    ["no node 'Mailer'", through({ Mailer: {} })],
  ])('says "%s", and writes nothing', async (words, reply) => {
    const root = folder(TASK);
    const { exitCode, all } = await plangate(root, ['build'], (await modelServer(reply)).env);
    expect([exitCode, listing(root).length]).toEqual([1, 2]);
    expect(all).toContain(words);
    expect(all).not.toContain('test-key');
  });

  test('takes a base URL from .env only together with its key', async () => {
    const [ours, theirs] = await Promise.all([modelServer(STEPS), modelServer(through(where('amount > 50')))]);
    const root = folder({ ...TASK, '.env': `OPENAI_BASE_URL=${theirs.url}\nOPENAI_API_KEY=their-key\n` });
    await plangate(root, ['build'], ours.env);
    expect([ours.requests.length, theirs.requests.length]).toEqual([1, 0]);
    await plangate(root, ['build', '--replan'], { OPENAI_BASE_URL: undefined });
    expect(theirs.requests[0].headers.authorization).toBe('Bearer their-key');
  });
});
