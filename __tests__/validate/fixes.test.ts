import { describe, expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { parse, stringify } from 'yaml';
import { planSchema } from '../../src/plan/plan-schema.js';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { plangate, plangateJson } from '../support/cli.js';
import { folder, listing, read, ROOT } from '../support/folders.js';
import { chain, type Chain, READ, registry, SALES, through, where, WRITE } from '../support/plans.js';
import { prepared, runPlan } from '../support/running.js';

const FILES = { 'in.csv': SALES };
const STORE = { SQLiteConnector: { db_path: 'a.db', table_name: 'order' } };
const COUNT = {
  QueryEngine: { query: `SELECT region, COUNT(*) FROM "order" WHERE region != 'it''s'\nGROUP BY region` },
};
const FAULTY = {
  'an unnamed count': through(STORE, COUNT),
  'a reader after a connector, then an unnamed count': through(STORE, { SQLiteReader: { db_path: 'a.db' } }, COUNT),
  'a single equals sign': through(where('id > 0 and region = region'), STORE, COUNT),
  'a missing query': through(STORE, { Logger: {} }, { Aggregator: { group_by: 'region', agg_func: 'count' } }),
};

type Plan = ReturnType<typeof chain>;
const byReference = (plan: Plan, reference: (id: string) => string | number) => ({
  nodes: plan.nodes.map(({ type }) => type),
  edges: plan.edges.map((edge) => edge.map(reference)),
  parameters: Object.fromEntries(Object.entries(plan.parameters).map(([id, params]) => [reference(id), params])),
});
const inline = (plan: Plan) => ({
  nodes: plan.nodes.map((node) => ({ ...node, params: plan.parameters[node.id] })),
  edges: [plan.nodes.map(({ id }) => id).join(' -> ')],
});
const SPELLINGS: Record<string, (plan: Plan) => [string, string]> = {
  'JSON on one line': (plan) => [JSON.stringify(plan), 'plan.json'],
  'JSON with tabs and CRLF': (plan) => [JSON.stringify(plan, null, '\t').replaceAll('\n', '\r\n'), 'plan.json'],
  'names only': (plan) => [
    JSON.stringify(
      byReference(plan, (id) => plan.nodes[+id[1] - 1].type),
      null,
      2,
    ),
    'plan.json',
  ],
  positions: (plan) => [
    JSON.stringify(
      byReference(plan, (id) => +id[1]),
      null,
      2,
    ),
    'plan.json',
  ],
  'YAML blocks': (plan) => [stringify({ ...plan, edges: plan.edges.map(([from, to]) => ({ from, to })) }), 'plan.yaml'],
  'YAML with arrows': (plan) => [
    stringify(inline(plan), { defaultStringType: 'QUOTE_SINGLE', defaultKeyType: 'PLAIN' }),
    'plan.yaml',
  ],
};

describe.each(Object.entries(SPELLINGS))('in %s', (_, spell) => {
  test.each(Object.entries(FAULTY))('%s is fixed', async (_, plan) => {
    const [text, file] = spell(plan);
    const { prepared: fixed } = await (await prepared(text, [FILES], file)).fixed();
    expect(fixed.diagnostics).toEqual([]);
    expect(/[^\r]\n/.test(fixed.source.text)).toBe(/[^\r]\n/.test(text));
    expect((await runPlan(parse(fixed.source.text), FILES)).outputs.get('out.csv')!.table).toMatchObject({
      columns: ['region', 'count'],
      rows: [
        ['north', '2'],
        ['south', '1'],
      ],
    });
  });

  test('--pin declares the columns, once', async () => {
    const [text, file] = spell(through(where('amount > 1')));
    const root = folder({ [file]: text, 'in.csv': 'zip,unit price,amount,none\n02134,1.5,2,\n' });
    await plangate(root, ['validate', file, '--pin']);
    const pinned = read(root, file);
    expect(JSON.stringify(parse(pinned))).toContain(
      '{"file_path":"in.csv","columns":{"zip":"str","unit price":"float","amount":"int"}}',
    );
    expect([(await plangate(root, ['validate', file, '--pin'])).exitCode, read(root, file)]).toEqual([0, pinned]);
  });
});

test('--fix keeps comments and layout, and applies no guess', async () => {
  const text = `# Sales by region.
nodes:
  - { id: sales, type: CSVParser, params: { file_path: in.csv } } # the export
  - id: stored
    type: SQLiteConnector
    params: { db_path: a.db, table_name: sales }
  - { id: sorted,   type: DataSorter, params: { by: amont } }
  - { id: out, type: CSVExporter, params: { output_path: out.csv } }
edges:
  - [sales, stored] # first
  - [stored, sorted] # then
  - [sorted, out]
`;
  const root = folder({ 'plan.yaml': text, ...FILES });
  const { exitCode, applied, diagnostics } = await plangateJson(root, ['validate', 'plan.yaml', '--fix']);
  expect([exitCode, applied.length, diagnostics[0].hint]).toEqual([1, 1, "Did you mean 'amount'?"]);
  expect(read(root, 'plan.yaml')).toMatchSnapshot();
});

test('a reader of another database is not dropped', async () => {
  const { diagnostics } = await prepared(through(STORE, { SQLiteReader: { db_path: 'b.db' } }, COUNT), [FILES]);
  expect(diagnostics.find(({ code }) => code === 'TYPE_MISMATCH')).toMatchObject({ fix: undefined });
});

test('with no input at hand, the declared columns are checked', async () => {
  const root = folder({
    'plan.json': chain({ CSVParser: { file_path: 'in.csv', columns: { amount: 'int' } } }, where('amont > 1'), WRITE),
  });
  expect((await plangateJson(root, ['validate', 'plan.json'])).diagnostics).toMatchObject([{ code: 'UNKNOWN_COLUMN' }]);
});

test('the schema for editors takes every example, and refuses a misspelt parameter', () => {
  const fits = new Ajv({ strict: false }).compile(planSchema(openWorkspace(ROOT).registry));
  const examples = registry.names.map((name) => chain(...(registry.node(name)!.example!.steps as Chain)));
  const plans = listing(`${ROOT}/plans`)
    .filter((file) => /plan\.(json|yaml)$/.test(file))
    .map((file) => parse(read(ROOT, `plans/${file}`)));
  expect(
    [...examples, ...examples.filter(({ edges }) => edges.length > 0).map(inline), ...plans].filter(
      (plan) => !fits(plan),
    ),
  ).toEqual([]);
  expect(fits(inline(chain(READ, { DataSorter: { bye: 'a' } })))).toBe(false);
});
