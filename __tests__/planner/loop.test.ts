import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { getEncoding } from 'js-tiktoken';
import { fixedPrompt } from '../../src/planner/prompt.js';
import { replySchema } from '../../src/planner/reply-schema.js';
import { buildJson } from '../support/building.js';
import { plangate, plangateJson } from '../support/cli.js';
import { folder, put, read, type Tree } from '../support/folders.js';
import { completion, modelServer, type Scripted } from '../support/model-server.js';
import { registry, SALES, through, where } from '../support/plans.js';

const FIXED = fixedPrompt(registry);
const FILES = {
  'plans/big/task.md': 'Keep the sales over 50.',
  'plans/big/fixtures/basic/in.csv': SALES,
  'plans/big/fixtures/basic/expected/out.csv': 'id,region,amount\n1,north,120\n2,south,80\n',
};
const hidden = (expected: string) => ({
  'plans/big/fixtures/unseen/in.csv': 'id,region,amount,classified\n9,atlantis,55,x\n',
  'plans/big/fixtures/unseen/expected/out.csv': `id,region,amount,classified\n${expected}`,
  'plans/big/fixtures/unseen/case.json': { hidden: true },
});
const steps = (...middle: object[]) => ({
  steps: [{ node: 'CSVParser', file_path: 'in.csv' }, ...middle, { node: 'CSVExporter', output_path: 'out.csv' }],
});
const filter = (condition: string) => steps({ node: 'DataFilter', condition, options: [{ id: 'big' }] });
const sized = (rows: number) => ({ rows, columns: ['id', 'region', 'amount'] });
const walk = (rows: number) => ({ values: [{ name: 'big', value: sized(rows) }], result: sized(rows) });
const RIGHT = '2 rows: id, region, amount';
const LPW = [
  filter('amount > 100'),
  '1. Keep big ones.',
  walk(1),
  '1. Keep over 50.',
  walk(2),
  { objection: '', correct: true },
  filter('amount > 90'),
  'The limit is too high.',
  filter('amount > 50'),
];

async function planned(files: Tree, ...replies: Scripted[]) {
  const root = folder({ ...FILES, ...files });
  const model = await modelServer(...replies);
  const { pipelines, exitCode } = await buildJson(root, model.env);
  const prompts: string[] = model.requests.map(({ body }) =>
    body.messages
      .slice(FIXED.length)
      .map(({ content }: any) => content)
      .join('\n'),
  );
  return { root, model, prompts, exitCode, ...pipelines[0] };
}

describe('the first call', () => {
  test('has a fixed part under 9,000 tokens, whose examples fit a schema that strict mode takes', () => {
    const [prompt, schema] = [FIXED.map(({ content }) => content).join('\n'), replySchema(registry)];
    expect(getEncoding('o200k_base').encode(prompt).length).toBeLessThan(9000);
    const fits = new Ajv({ strict: false }).compile(schema);
    expect(prompt.match(/^\{"variables".*/gm)!.map((example) => fits(JSON.parse(example)))).toEqual([true, true, true]);
    JSON.stringify(schema, (_, part) => {
      if (part?.type === 'object')
        expect(part).toMatchObject({ additionalProperties: false, required: Object.keys(part.properties) });
      return part;
    });
  });

  test('is grounded in the columns, and its plan declares them and says how it came about', async () => {
    const reply = steps(
      { node: 'ColumnCalculator', columns: [{ name: 'amount', value: 'amount + 0' }] },
      { node: 'DataFilter', condition: 'amount > 50' },
    );
    const { prompts, root, model } = await planned({}, reply);
    expect(prompts).toEqual([
      expect.stringContaining(
        'in.csv, 3 rows: id int (3 distinct, 1 to 3), region str (north|south), amount int (3 distinct, 45 to 120)',
      ),
    ]);
    expect(model.requests[0].body).toMatchObject({
      messages: [...FIXED, {}],
      response_format: { type: 'json_schema' },
    });
    expect(JSON.parse(read(root, 'plans/big/plan.json'))).toMatchObject({
      origin: "gpt-6-luna in 1 round, with 900 tokens in and 60 out: matches the expected files ('basic')",
      parameters: {
        csv_parser: { columns: { id: 'int', region: 'str', amount: 'int' } },
        column_calculator: { columns: { amount: 'amount + 0' } },
      },
    });
  });

  test('gives up a temperature or a schema that the endpoint refuses', async () => {
    const refuse = (message: string) => () => ({ status: 400, body: { error: { message } } });
    const { model, planning } = await planned(
      { 'plangate.json': { model: 'another' } },
      refuse('Unsupported value: temperature'),
      refuse('response_format is unavailable'),
      filter('amount > 50'),
    );
    expect([planning.rounds, Object.keys(model.requests[2].body)]).toEqual([
      1,
      ['model', 'messages', 'max_completion_tokens'],
    ]);
  });

  test('says when the model times out', async () => {
    const slow = async () => (await setTimeout(1500), completion({ content: '{}' }));
    const root = folder({ ...FILES, 'plangate.json': { planner: { timeout_seconds: 1 } } });
    const { pipelines } = await plangateJson(root, ['build'], (await modelServer(slow)).env);
    expect(pipelines[0].diagnostics[0].message).toContain('timed out after 1 s');
  });

  test('reaches the model with a time-out longer than that of fetch', async () => {
    const { exitCode } = await planned(
      { 'plangate.json': { planner: { timeout_seconds: 900 } } },
      filter('amount > 50'),
    );
    expect(exitCode).toBe(0);
  });

  test('starts a changed task from its plan, whose ids and syntax stay', async () => {
    const earlier = `task_digest: old\nnodes: [{id: n1, type: CSVParser}, {id: n2, type: DataFilter}, {id: n3, type: CSVExporter}]\nedges: [n1 -> n2 -> n3]\nparameters: ${JSON.stringify(through(where('amount > 7')).parameters)}`;
    const { prompts, root } = await planned(
      { 'plans/big/plan.yaml': earlier },
      steps({ node: 'DataFilter', condition: 'amount > 50' }),
    );
    expect(prompts[0]).toContain('{"node":"DataFilter","condition":"amount > 7","options":[{"id":"n2"}]}');
    expect(read(root, 'plans/big/plan.yaml')).toContain('"n2":{"condition":"amount > 50"}');
  });
});

describe('the loop', () => {
  test('fixes what is certain with no second call, unless it is set to a single call', async () => {
    const reply = steps(
      { node: 'DataFilter', condition: 'amount > 50' },
      { node: 'SQLiteConnector', db_path: 'a.db', table_name: 't' },
    );
    expect(await planned({}, reply)).toMatchObject({
      exitCode: 0,
      planning: { rounds: 1, fixes: [expect.stringContaining('QueryEngine')] },
    });
    expect(await planned({ 'plangate.json': { planner: { mode: 'single' } } }, reply)).toMatchObject({
      exitCode: 1,
      planning: { rounds: 1 },
    });
  });

  test('repairs from diagnostics', async () => {
    const { planning, prompts } = await planned({}, filter('amont > 50'), filter('amount > 50'));
    expect([planning.stage, prompts[1]]).toEqual(['repair', expect.stringContaining("Did you mean 'amount'")]);
  });

  test('goes on to LPW, where code judges the walk-through and finds the first departure', async () => {
    const { planning, prompts, exitCode } = await planned(hidden('9,atlantis,55,x\n'), ...LPW);
    expect([exitCode, planning]).toMatchObject([
      0,
      { stage: 'LPW', rounds: 9, evidence: { matched: ['basic', 'unseen'] } },
    ]);
    expect(prompts[3]).toContain('The steps give 1 row: id, region, amount, and 2 rows are expected');
    expect(prompts[7]).toContain(`first departs from the steps at big: it should be ${RIGHT}, and is 1 row`);
    expect(prompts[8]).toContain('The limit is too high.');
    expect(prompts.join()).toContain('2,south,80');
    expect(prompts.join()).not.toMatch(/atlantis|classified|unseen/);
  });

  test('goes on to LPW when a diagnostic only brings the same plan back', async () => {
    const { planning, exitCode } = await planned(
      {},
      filter('amont > 1'),
      filter('amont > 1'),
      ...LPW.slice(3, 6),
      LPW[8],
    );
    expect([exitCode, planning]).toMatchObject([0, { stage: 'LPW', rounds: 6 }]);
  });

  test('finds a predicted column whose name has a comma, and misses one that is left out', async () => {
    const predicted = (...columns: string[]) => ({ values: [], result: { rows: 1, columns } });
    const { prompts, exitCode } = await planned(
      {
        'plans/big/fixtures/basic/in.csv': 'amount,"tax, EUR"\n80,8\n20,2\n',
        'plans/big/fixtures/basic/expected/out.csv': 'amount,"tax, EUR"\n80,8\n',
      },
      filter('amount > 100'),
      '1. Keep big ones.',
      predicted('amount', 'tax', 'EUR'),
      '1. Keep over 50.',
      predicted('amount', 'tax, EUR'),
      { objection: '', correct: true },
      filter('amount > 50'),
    );
    expect(prompts[3]).toContain("without the columns 'tax, EUR'");
    expect([exitCode, prompts.length]).toEqual([0, 7]);
  });

  test("passes the reviewer's objection on", async () => {
    const { prompts } = await planned(
      {},
      LPW[0],
      LPW[3],
      LPW[4],
      { objection: 'Row 3 is wrong.', correct: false },
      ...LPW.slice(3),
    );
    expect(prompts[4]).toContain('A reviewer objects: Row 3 is wrong.');
  });

  test('can withhold every cell', async () => {
    const { prompts, exitCode } = await planned(
      { 'plangate.json': { planner: { values: false } } },
      filter('region > 1'),
      ...LPW,
    );
    expect([exitCode, prompts.length]).toEqual([0, 10]);
    expect(prompts.join()).not.toMatch(/north|south|120/);
  });

  test.each<[string, Tree, Scripted[], number]>([
    ['the same candidate again', { 'plangate.json': { planner: { mode: 'loop' } } }, [filter('amont > 1')], 7],
    ['budget of 2 rounds', { 'plangate.json': { planner: { rounds: 2 } } }, [filter('a > 1'), filter('b > 1')], 2],
    [
      'budget of 1,000 tokens',
      { 'plangate.json': { planner: { tokens: 1000 } } },
      [filter('a > 1'), filter('b > 1')],
      2,
    ],
    ["fails the hidden 'unseen'", hidden(''), [filter('amount > 50')], 1],
  ])('stops at %s, and leaves the good plan as it is', async (words, files, replies, calls) => {
    const good = JSON.stringify({ task_digest: 'old', ...through(where('amount > 60')) });
    const { root, diagnostics, prompts, exitCode } = await planned(
      { ...files, 'plans/big/plan.json': good },
      ...replies,
    );
    expect([exitCode, prompts.length, diagnostics[0].message, read(root, 'plans/big/plan.json')]).toEqual([
      1,
      calls,
      expect.stringContaining(words),
      good,
    ]);
    expect(existsSync(`${root}/plans/big/app.py`)).toBe(false);
  });
});

test('bench needs every run to pass, and goes on from its results', async () => {
  const task = (task_id: string) => ({
    task_id,
    description: 'Keep the sales over 50.',
    fixtures: { 'in.csv': 'sales.csv' },
    success_criteria: [{ type: 'file_row_count', path: 'out.csv', expected: 2 }],
  });
  const root = folder({ 'tasks.json': [task('set_a_1'), task('set_b_1')], 'sales.csv': SALES });
  const command = [
    'bench',
    'tasks.json',
    '--mode',
    'single',
    '--runs',
    '2',
    '--jobs',
    '1',
    '--results',
    'results.jsonl',
  ];
  const good = filter('amount > 50');
  const down = await modelServer(good, good, () => ({ status: 404 }));
  expect((await plangate(root, command, down.env)).exitCode).toBe(2);

  const up = await modelServer(good, filter('amount > 100'));
  const { rates } = await plangateJson(root, command, up.env);
  expect(up.requests).toHaveLength(2);
  expect(rates.map(({ set, passed, tasks }: any) => [set, passed, tasks])).toEqual([
    ['A', 1, 1],
    ['B', 0, 1],
    ['all', 1, 2],
  ]);
  expect(rates[2].interval).toEqual([expect.closeTo(0.0945, 4), expect.closeTo(0.9055, 4)]);

  put(root, { 'results.jsonl': null });
  const ablated = await modelServer(good);
  await plangate(
    root,
    [
      'bench',
      'tasks.json',
      '--only',
      'set_a*',
      '--jobs',
      '1',
      '--mode',
      'no-registry',
      'no-types',
      'no-columns',
      'paper',
    ],
    ablated.env,
  );
  const has = (words: string) => ablated.requests.map(({ body }) => JSON.stringify(body.messages).includes(words));
  expect([has('PostgresConnector'), has('->'), has('region str')]).toEqual([
    [false, true, true, true],
    [false, false, true, false],
    [true, true, false, false],
  ]);
});
