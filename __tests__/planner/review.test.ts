import { describe, expect, test } from '@jest/globals';
import { pipelineSections } from '../../src/report/markdown-pipeline.js';
import { planningText } from '../../src/report/planning.js';
import { buildJson } from '../support/building.js';
import { folder, read, type Tree } from '../support/folders.js';
import { completion, modelServer, type Scripted } from '../support/model-server.js';
import { SALES, through, where } from '../support/plans.js';

const CASE = 'plans/p/fixtures/basic';
const reader = (file_path: string) => ({ node: 'CSVParser', file_path });
const steps = (...middle: object[]) => ({
  steps: [reader('in.csv'), ...middle, { node: 'CSVExporter', output_path: 'out.csv' }],
});
const filter = (condition: string) => steps({ node: 'DataFilter', condition });
const join = (how: string, more = {}) => steps(reader('to.csv'), { node: 'DataFrameJoin', how, on: 'id', ...more });
const GOOD = filter('amount > 50');
const IDLE = filter('amount > 1');
const REMOVED_NOTHING = "The filter in step 'data_filter' removed nothing.";

async function planned(files: Tree, replies: Scripted[], options = {}) {
  const root = folder({ 'plans/p/task.md': 'Keep the big sales.', [`${CASE}/in.csv`]: SALES, ...files });
  const model = await modelServer(...replies);
  const [pipeline] = (await buildJson(root, model.env, options)).pipelines;
  const asked: string[] = model.requests.map(({ body }) => body.messages.at(-1).content);
  const comment = pipelineSections(pipeline, {})[0]!;
  return { ...pipeline, asked, comment, plan: () => JSON.parse(read(root, 'plans/p/plan.json')) };
}

test('a reply that goes round in circles is sent back as a fault, and not asked for again with more room', async () => {
  const content = JSON.stringify(GOOD).slice(0, -2) + ',{"node":"Logger","options":[]}'.repeat(80);
  const { asked, plan } = await planned({}, [() => completion({ content }, 'length'), GOOD]);
  expect([asked.length, plan().parameters.data_filter.condition]).toEqual([2, 'amount > 50']);
  expect(asked[1]).toContain('The reply holds no plan.');
});

describe('a plan with no expected file', () => {
  test('takes one call, is not called verified, and is shown with its assumptions and first rows', async () => {
    const { asked, planning, comment, plan } = await planned(
      {
        'plans/p/fixtures/a-secret/in.csv': 'id,region,amount\n9,atlantis,55\n',
        'plans/p/fixtures/a-secret/case.json': { hidden: true },
        'plans/p/fixtures/all-big/in.csv': 'id,region,amount\n1,north,120\n',
      },
      [{ ...GOOD, assumptions: ['Big is <b>over</b> 50, @all.'] }],
    );
    expect([asked.length, planning.doubts]).toEqual([1, []]);
    for (const said of [comment, planningText(planning), planning.result, plan().origin]) {
      expect(said).toContain('ran on the sample; not compared');
      expect(said).not.toMatch(/verified|atlantis/);
    }
    expect(comment).toMatch(/- Big is &#60;b&#62;over.*&#64;[^]*\| 1 \| north \| 120 \|/);
    expect(planningText(planning)).toMatch(/- Big is <b>[^]*1 +north +120/);
  });

  const [UNMATCHED, TWICE] = ['id,boss\n7,x\n', 'id,boss\n2,x\n2,y\n'];
  test.each<[string, object, string, RegExp]>([
    ['no rows', filter('amount > 999'), '', /^The output 'out.csv' has no rows.$/],
    [
      'an idle filter',
      steps({ node: 'DataTransformer', operations: { filter: 'amount > 1' } }),
      '',
      /^The filter.*nothing.$/,
    ],
    ['a left join with no match', join('left'), UNMATCHED, /^The join.*matched nothing.*1 column with only blanks/],
    ['an anti join with no match', join('anti'), UNMATCHED, /^The join.*matched nothing.$/],
    ['a join that both drops and repeats', join('inner'), TWICE, /^The join.*multiplied rows.*1 extra row.$/],
    ['a join that is meant to repeat', join('inner', { relationship: 'one_to_many' }), TWICE, /^$/],
    [
      'no duplicates to remove',
      steps({ node: 'DataDeduplicator', subset: ['id'] }, { node: 'TopN', count: 9 }),
      '',
      /^$/,
    ],
  ])('is judged by its result: %s', async (_, reply, other, doubts) => {
    const { asked, planning } = await planned(other ? { [`${CASE}/to.csv`]: other } : {}, [reply]);
    const messages = planning.doubts.map(({ message }: any) => message);
    expect(messages.join(' ')).toMatch(doubts);
    expect(asked.slice(1)).toEqual(messages.slice(0, 1).map((message: string) => expect.stringContaining(message)));
  });

  test('is repaired once the model has seen its output, with what looks personal masked', async () => {
    const { asked, planning, plan } = await planned(
      { [`${CASE}/in.csv`]: 'email,amount\nann@example.com,120\nbo@example.com,7\n' },
      [IDLE, GOOD],
    );
    expect(asked[1]).toMatch(/out.csv, 2 rows[^]*<e-mail>,120/);
    expect(asked[1]).not.toContain('example.com');
    expect([planning.rounds, planning.doubts, plan().parameters.data_filter.condition]).toEqual([2, [], 'amount > 50']);
  });

  test.each<[string, Tree, Scripted[], number, string]>([
    ['it confirms with no steps', {}, [IDLE, { steps: [] }], 2, 'confirmed'],
    ['it confirms after a faulty repair', {}, [IDLE, filter('amont > 1'), IDLE], 3, 'confirmed'],
    ['it goes back to it', {}, [IDLE, filter('amount > 2'), IDLE], 3, 'confirmed'],
    [
      'no repair runs',
      {},
      [IDLE, ...['a', 'b', 'c', 'd'].map((name) => filter(`${name} > 1`))],
      4,
      'has not confirmed',
    ],
    ['the budget is spent', { 'plangate.json': { planner: { rounds: 1 } } }, [IDLE], 1, 'has not confirmed'],
    ['one call is all', { 'plangate.json': { planner: { mode: 'single' } } }, [IDLE], 1, 'has not confirmed'],
  ])('stays, with its doubt in the report, when %s', async (_, files, replies, calls, answer) => {
    const { asked, comment, plan } = await planned(files, replies);
    expect([asked.length, plan().parameters.data_filter.condition]).toEqual([calls, 'amount > 1']);
    expect(comment).toContain(`the model ${answer} that it is right:\n\n- ${REMOVED_NOTHING}`);
  });

  test('shows no cell to the model without `values`, nor in the report with `counts_only`', async () => {
    const pivot = { node: 'Pivot', group_by: ['id'], names_from: 'region', values_from: 'amount' };
    const { asked, planning, comment } = await planned(
      {
        'plangate.json': { counts_only: true, planner: { values: false } },
        [`${CASE}/in.csv`]: 'id,region,amount\n1,north,7531\n2,south,\n',
      },
      [{ ...steps(pivot), assumptions: ['Blanks stay, and so does 7531.'] }],
    );
    expect(asked[1]).toContain('1 column with only blanks');
    expect(comment).toContain('made 1 assumption');
    expect(JSON.stringify([asked, planning, comment]).match(/.{0,60}(north|south|7531)/g)).toBeNull();
  });

  test('nor the names that a pivot made of cells, when the plan fails its case', async () => {
    const pivot = { node: 'Pivot', group_by: ['id'], names_from: 'region', values_from: 'amount' };
    const { asked } = await planned(
      {
        'plangate.json': { planner: { values: false, rounds: 2 } },
        [`${CASE}/in.csv`]: 'id,region,amount\n1,north,7531\n2,south,\n',
        [`${CASE}/expected/out.csv`]: 'id,amount\n1,2\n',
      },
      [steps(pivot), '1. Add them up.'],
    );
    expect(asked[1]).toContain("has the columns 'id', '#1'");
    expect(asked.join()).not.toMatch(/north|south/);
  });
});

describe('what was shown of a plan', () => {
  const expected = { [`${CASE}/expected/out.csv`]: SALES };
  test.each<[string, Tree, object, number]>([
    ["matches the expected files ('basic')", expected, {}, 1],
    ["ran on the sample; not compared ('basic')", expected, { accept: true }, 2],
  ])('is that it %s', async (result, files, options, calls) => {
    const { planning, asked } = await planned(files, [IDLE], options);
    expect([planning.result, asked.length]).toEqual([result, calls]);
  });

  test('is nothing when there is no case', async () => {
    const model = await modelServer(GOOD);
    const { pipelines } = await buildJson(folder({ 'plans/p/task.md': 'Keep the big sales.' }), model.env);
    expect(pipelines[0].planning.result).toBe('not run, as there is no case');
  });

  test('is not overstated for a stored plan that says "verified"', async () => {
    const origin = "m in 1 round, with 9 tokens in and 6 out, verified on 'basic'";
    const { ok, comment } = await planned({ 'plans/p/plan.json': { origin, ...through(where('amount > 50')) } }, []);
    expect([ok, comment]).toEqual([true, expect.stringContaining("6 out, run on 'basic'.")]);
  });
});
