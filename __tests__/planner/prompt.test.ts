import { describe, expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { carryOver } from '../../src/edit/carry-over.js';
import { FUNCTIONS } from '../../src/functions/functions.js';
import { parsePlan } from '../../src/parse/parse-plan.js';
import type { Plan } from '../../src/plan/plan.js';
import { plainValue } from '../../src/plan/tree.js';
import { describeTable, maskText } from '../../src/planner/profile.js';
import { describeRepository, fixedPrompt } from '../../src/planner/prompt.js';
import { pipelineNodes, replySchema } from '../../src/planner/reply-schema.js';
import { asReply, assumptionsIn, planInReply } from '../../src/planner/reply.js';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { buildJson } from '../support/building.js';
import { folder, read } from '../support/folders.js';
import { modelServer } from '../support/model-server.js';
import { registry, SALES, sourceOf, through } from '../support/plans.js';

const tableOf = (names: string[], rows: (string | null)[][]) => ({ columns: names.map((name) => ({ name })), rows });
const pairs = (map: object) => Object.entries(map).map(([name, value]) => ({ name, value }));
const step = (node: string, stated: object, options = {}) => ({ node, ...stated, options: pairs(options) });
const reply = (steps: object[], variables: object[] = []) => ({ variables, steps, assumptions: [] });
const planOf = (answer: object, earlier?: Plan) => planInReply(JSON.stringify(answer), registry, earlier) as Plan;
const paramsOf = ({ steps }: Plan) =>
  steps.map(({ params }) => Object.fromEntries(params.map(({ key, value }) => [key, plainValue(value)])));

describe('a profile', () => {
  const VISITS = tableOf(
    ['shop', 'day', 'customer_name', 'note', 'paid'],
    [
      ['a', '2025-01-02', 'Zork Quux', 'mail zq@example.com soon', '9.5'],
      ['a', '2025-01-03', 'Zork Quux', ' ok', null],
      ['b', '2025-01-02', null, '', '10'],
    ],
  );

  test('has counts, ranges, keys and rows, and masks what looks personal', () => {
    expect(describeTable('visits', VISITS, true).split('\n')).toEqual([
      'visits, 3 rows: shop (a|b), day (2 distinct, 2025-01-02 to 2025-01-03), ' +
        'customer_name (1 blank, 1 distinct, masked as <person\'s name>), note (1 blank, mail <e-mail> soon|" ok"), ' +
        'paid (1 blank, 2 distinct, 9.5 to 10)',
      'Likely key: shop with day',
      'shop,day,customer_name,note,paid',
      "a,2025-01-02,<person's name>,mail <e-mail> soon,9.5",
      'a,2025-01-03,<person\'s name>," ok",',
      'b,2025-01-02,,,10',
    ]);
    expect(maskText("'Zork Quux' of shop a", [VISITS])).toBe("'<person's name>' of shop a");
  });

  test('has only counts without values', () => {
    expect(describeTable('visits', VISITS, false)).toBe(
      'visits, 3 rows: shop (2 distinct), day (2 distinct), customer_name (1 blank, 1 distinct), ' +
        'note (1 blank, 2 distinct), paid (1 blank, 2 distinct)\nLikely key: shop with day',
    );
  });

  test('shows a rare spelling that the first rows lack', () => {
    const rows = [...Array.from({ length: 20 }, (_, index) => [`${index} kg`]), ['n/a']];
    expect(describeTable('t', tableOf(['weight'], rows), true)).toContain('such as 0 kg|n/a');
  });

  test('has all of a small table, and more of the cells of a narrow one', () => {
    const linesOf = (rows: string[][]) => describeTable('t', tableOf(['x'], rows), true).split('\n');
    const months = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun'];
    expect(linesOf(months.map((month) => [month])).slice(-6)).toEqual(months);
    const long = `${'word '.repeat(80)}end`;
    expect(linesOf(Array(9).fill([long])).slice(1)).toEqual(['x', long, long, long]);
  });

  test('is bounded', () => {
    const names = Array.from({ length: 500 }, (_, index) => `c${index}`);
    const row = names.map(() => 'x '.repeat(500));
    const text = describeTable('t', { ...tableOf(names, Array(3000).fill(row)), height: 1e6 }, true);
    expect(text).toMatch(/1,000,000 rows, profiled on the first 2,000 rows.*and 300 more columns/);
    expect(text.length).toBeLessThan(13_000);
  });
});

describe('the fixed prompt', () => {
  const text = fixedPrompt(registry)[0]!.content;

  test('explains every function and every parameter, and offers LTP', () => {
    const lines = text.split('\n');
    const lineOf = (name: string) => lines.find((line) => line.startsWith(`${name}(`));
    for (const { name, about } of FUNCTIONS.values()) expect(lineOf(name)).toContain(about);
    for (const { name, parameters } of pipelineNodes(registry))
      for (const [key, { description = '' }] of Object.entries(parameters)) {
        expect(lineOf(name)).toContain(key);
        expect(text.includes(` ${key}: ${description}`)).toBe(true);
      }
    expect(lineOf('round')).toMatch(/^round\(x, places\?\)/);
    expect(text).toContain('?FOREACH');
  });

  test("leaves a repository's nodes and permissions for later", () => {
    const workspace = openWorkspace(
      folder({
        'plangate.json': { allow: ['network', 'code'] },
        'registry/Some.yaml': 'summary: Keeps some.\nsteps: [{ id: a, type: TopN, params: { count: 1 } }]\n',
      }),
    );
    expect(fixedPrompt(workspace.registry)).toEqual(fixedPrompt(registry));
    expect(describeRepository(workspace).match(/^\w+(?=\()/gm)).toEqual(['Some', 'FetchPage', 'WebSearch']);
    expect(describeRepository({ registry, allow: [] })).toBe('');
  });
});

describe('a reply', () => {
  const schema = replySchema(registry);
  const fits = new Ajv({ strict: false }).compile(schema);

  test('has a schema of under 12,000 characters, which knows the nodes', () => {
    expect(JSON.stringify(schema).length).toBeLessThan(12_000);
    const steps = [step('Logger', {}), step('Mailer', {}), step('DataFilter', {}), step('Logger', {}, { loud: true })];
    expect(steps.map((one) => fits(reply([one])))).toEqual([true, false, false, false]);
  });

  test('is all LTP or has none', () => {
    const ltp = { node: 'LTP', lines: ['S1: @RESPOND ("x")'] };
    const mixed = reply([step('CSVParser', { file_path: 'a.csv' }), ltp]);
    expect([fits(reply([ltp])), fits(mixed)]).toEqual([true, false]);
    expect(planOf(mixed)).toContain('LTP beside other steps');
  });

  test('gives maps as names and values, at any depth', () => {
    const answer = reply([
      step('CSVParser', { file_path: 'a.csv' }, { format: pairs({ day: '%d' }), blanks: pairs({ kg: ['-'] }) }),
      step('DataAssertion', {}, { range: pairs({ kg: pairs({ min: 0 }) }), references: pairs({ name: 'value' }) }),
      step('DataTransformer', {}, { operations: pairs({ rename: pairs({ a: 'b' }), filter: 'b > 1' }) }),
      step('NullHandler', { strategy: 'fill' }, { value: 0, columns: [] }),
    ]);
    expect(fits(answer)).toBe(true);
    expect(paramsOf(planOf(answer))).toEqual([
      { file_path: 'a.csv', format: { day: '%d' }, blanks: { kg: ['-'] } },
      { range: { kg: { min: 0 } }, references: [{ name: 'value' }] },
      { operations: [{ rename: { a: 'b' } }, { filter: 'b > 1' }] },
      { strategy: 'fill', value: 0, columns: [] },
    ]);
  });

  test("declares variables, but chooses neither a secret's value nor the environment's variable", () => {
    const variables = { url: { secret: true, env: 'URL', default: 'hush' }, least: { env: 'LEAST', default: '1' } };
    const earlier = parsePlan(sourceOf({ ...through(), variables })).plan!;
    const declared = [
      { name: 'url', secret: false },
      { name: 'least', type: 'int', default: 2 },
      { name: 'key', secret: true, env: 'HOME', default: 'guess' },
    ];
    expect(carryOver(earlier, planOf(reply([], declared), earlier), registry).variables).toMatchObject([
      { name: 'url', secret: true, env: 'URL' },
      { name: 'least', type: 'int', env: 'LEAST', default: { value: 2 } },
      { name: 'key', secret: true, env: 'PLANGATE_VAR_KEY', default: undefined },
    ]);
    expect(asReply(earlier, registry, true)).toContain('{"name":"url","type":"str","default":null,"secret":true}');
    expect(planOf(reply([], [{ name: 'My Key' }]))).toContain('lower_snake_case');
  });

  test('keeps the producer of a reader that reads what it did', () => {
    const reading = (file_path: string, options = {}) => reply([step('CSVParser', { file_path }, options)]);
    const earlier = planOf(reading('a.csv', { producer: false }));
    const answers = [reading('a.csv'), reading('b.csv'), reading('a.csv', { producer: 'clean' })];
    expect(answers.map((one) => paramsOf(carryOver(earlier, planOf(one, earlier), registry))[0]!.producer)).toEqual([
      false,
      undefined,
      'clean',
    ]);
  });

  test('may have assumptions', () => {
    expect(assumptionsIn('{"assumptions":["Ties\\n stay.", "", "Ties stay.", null]}')).toEqual(['Ties stay.']);
    expect(assumptionsIn('S1: @RESPOND ("x")')).toEqual([]);
  });
});

test("a plan may use a variable and another pipeline's output, and no personal cell is shown", async () => {
  const people = 'id,last_name\n1,Quux\n2,Zork\n';
  const root = folder({
    'plans/clean/plan.json': through(),
    'plans/clean/fixtures/basic/in.csv': SALES,
    'plans/clean/fixtures/basic/expected/out.csv': SALES,
    'plans/top/task.md': 'Name the buyers of the cleaned sales over a limit that is given at run time.',
    'plans/top/fixtures/basic/people.csv': people,
    'plans/top/fixtures/basic/shop.db.sql': "CREATE TABLE tills (code TEXT); INSERT INTO tills VALUES ('T-1'), (NULL);",
    'plans/top/fixtures/basic/expected/top.csv': 'id,region,amount,last_name\n1,north,120,Quux\n',
  });
  const over = (limit: number) =>
    reply(
      [
        step('CSVParser', { file_path: 'out.csv' }, { producer: 'clean' }),
        step('DataFilter', { condition: 'amount > $least' }),
        step('CSVParser', { file_path: 'people.csv' }),
        step('DataFrameJoin', { how: 'inner' }, { on: 'id' }),
        step('CSVExporter', { output_path: 'top.csv' }),
      ],
      [{ name: 'least', type: 'int', default: limit, secret: false }],
    );
  const walk = { values: [], result: { rows: 1, columns: ['id', 'region', 'amount', 'last_name'] } };
  const model = await modelServer(over(50), '1. Join.', walk, { objection: '', correct: true }, over(100));
  const { exitCode } = await buildJson(root, model.env);
  const told = model.requests.flatMap(({ body }) => body.messages.map(({ content }: any) => content)).join('\n');
  expect([exitCode, model.requests.length]).toEqual([0, 5]);
  expect(told).toContain('out.csv, from clean: id int, region str, amount int');
  expect(told).toContain('shop.db, table tills, 2 rows: code str (1 blank, T-1)');
  expect(told).toContain("2,south,80,<person's name>");
  expect(told).not.toMatch(/Quux|Zork/);
  expect(JSON.parse(read(root, 'plans/top/plan.json'))).toMatchObject({
    variables: { least: { type: 'int', default: 100 } },
    parameters: { csv_parser: { producer: 'clean' } },
  });
});

test("a personal cell is masked under another name too, and a server's tables are shown without rows", async () => {
  const root = folder({
    'plangate.json': { planner: { rounds: 1 } },
    'plans/p/task.md': 'Give each buyer a column.',
    'plans/p/fixtures/basic/people.csv': 'last_name,zip\nQuux,7\nZork,8\n',
    'plans/p/fixtures/basic/sales.csv': 'by,amount\nQuux,7\nPlugh,8\n',
    'plans/p/fixtures/basic/postgres.sql': `CREATE TABLE tills (\n  code text PRIMARY KEY\n); INSERT INTO tills VALUES ('T-1');
      CREATE TABLE made (code) AS VALUES ('T-2'); create table shop.days(day date);`,
    'plans/p/fixtures/basic/expected/out.csv': 'day,Quux\n1,7\n',
  });
  const model = await modelServer('No plan.');
  await buildJson(root, model.env);
  const told = model.requests[0].body.messages.at(-1).content;
  expect(told).toContain("by,amount\n<person's name>,7\n<person's name>,8");
  expect(told).toContain(
    'The PostgreSQL database has these tables:\nCREATE TABLE tills ( code text PRIMARY KEY );\ncreate table shop.days(day date);\n',
  );
  expect(told).not.toMatch(/Quux|Zork|Plugh|T-\d/);
});

test('each sheet of a workbook has its profile', async () => {
  const sheet = (name: string) => ({
    id: name,
    type: 'ExcelExporter',
    input: 'read',
    params: { output_path: 'book.xlsx', sheet: name },
  });
  const root = folder({
    'plans/book/plan.json': {
      nodes: [{ id: 'read', type: 'CSVParser', params: { file_path: 'in.csv' } }, sheet('may'), sheet('june')],
    },
    'plans/book/fixtures/basic/in.csv': SALES,
    'plans/june/task.md': 'Copy June from book.xlsx to out.csv.',
    'plans/june/fixtures/basic/expected/out.csv': SALES,
  });
  const model = await modelServer(
    reply([
      step('ExcelParser', { file_path: 'book.xlsx' }, { sheet: 'june' }),
      step('CSVExporter', { output_path: 'out.csv' }),
    ]),
  );
  expect((await buildJson(root, model.env)).exitCode).toBe(0);
  expect(model.requests[0].body.messages.at(-1).content).toMatch(
    /book.xlsx, sheet may, 3 rows: id int[^]*book.xlsx, sheet june, 3 rows/,
  );
});
