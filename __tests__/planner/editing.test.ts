import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { carryOver } from '../../src/edit/carry-over.js';
import { editPlan } from '../../src/edit/edit-plan.js';
import { parsePlan } from '../../src/parse/parse-plan.js';
import { printJson } from '../../src/plan/print-json.js';
import { buildJson } from '../support/building.js';
import { folder, read } from '../support/folders.js';
import { modelServer } from '../support/model-server.js';
import { registry, SALES } from '../support/plans.js';

const YAML = `# yaml-language-server: $schema=plan.schema.json
$schema: plan.schema.json
description: Big sales. # for finance
engine: polars
variables:
  least: { type: int, default: 7 } # agreed in March
nodes:
  # From the shop.
  - id: sales
    type: CSVParser
    params:
      file_path: 'in.csv'
      producer: false
      columns: { id: int, region: str, amount: decimal(2) } # money

  # Only what matters.
  - id: big
    type: DataFilter
    description: Drops the small ones.
    input: sales
    params:
      # Net of tax.
      condition: "amount > 7" # not >=
      # condition: amount > 6

  - id: sorted
    type: DataSorter
    params: { by: amount }

  # For the board.
  - id: out
    type: CSVExporter
    params:
      output_path: out.csv
# The end.
`;
const SORTED = '  - id: sorted\n    type: DataSorter\n    params: { by: amount }\n\n';
const BIG = YAML.slice(YAML.indexOf('  # Only'), YAML.indexOf(SORTED));
const ALIASED = `nodes:
  - { id: a, type: CSVParser, params: &read { file_path: a.csv, delimiter: ';' } } # first
  - id: b
    type: CSVParser
    params:
      <<: *read
      file_path: b.csv # second
  - { id: c, type: CSVParser, params: *read }
`;
const QUERY = `nodes:
- id: q
  type: QueryEngine
  params:
    query: | # reviewed
      select a
      from t
- id: out # last
  type: CSVExporter
`;
const JSON_PLAN = `{
\t"$schema": "plan.schema.json",
\t"nodes": [
\t\t{ "id": "a", "type": "CSVParser" },
\t\t{ "id": "c", "type": "CSVExporter" }
\t],
\t"edges": [ {"from": "a", "to": "c"} ],
\t"parameters": {
\t\t"c": { "output_path": "out.csv" },
\t\t"a": { "file_path": "in.csv" }
\t}
}`;
const LTP = `# Nightly.
PLAN_START {"description": "Sales"}
# Read.
S1: @CSV_PARSER ( file_path = 'in.csv' ) > $sales  # all of it
S2: ?IF ($sales.rows > 0) THEN {
    # Narrow.
    S3: @DATA_FILTER ($sales,   condition="amount > 7") > $big # net
}
# Write.
S5: @CSV_EXPORTER ($big, output_path="out.csv")
PLAN_END
`;

const planIn = (file: string, text: string) => {
  const { plan, faults } = parsePlan({ file, text });
  expect(faults).toEqual([]);
  return plan!;
};

test.each<[string, string, string, ...[string, string][]]>([
  ['nothing', 'plan.yaml', YAML],
  ['a value', 'plan.yaml', YAML, ['amount > 7', 'amount > 50']],
  ['a value that needs quotes', 'plan.yaml', YAML, ['by: amount', 'by: "a, b"'], [': out.csv', ': "true"']],
  [
    'a new parameter',
    'plan.yaml',
    YAML,
    ['out.csv\n', 'out.csv\n      delimiter: ;\n'],
    ['amount }', 'amount, ascending: false }'],
  ],
  ['a lost parameter', 'plan.yaml', YAML, ['      producer: false\n', ''], ['id: int, ', '']],
  ['a value of another kind', 'plan.yaml', YAML, ['by: amount', 'by: [amount, id]']],
  ['a lost step', 'plan.yaml', YAML, [BIG, '']],
  ['a moved step', 'plan.yaml', YAML, [BIG + SORTED, SORTED + BIG]],
  ['a new step', 'plan.yaml', YAML, [SORTED, `${SORTED}  - id: few\n    type: TopN\n    params:\n      n: 3\n\n`]],
  ['a new variable', 'plan.yaml', YAML, ['March\n', 'March\n  day: { type: date, env: DAY }\ntask_digest: abc\n']],
  ['a query', 'plan.yaml', QUERY, ['select a', 'select a,\n        b']],
  ['a step beside aliases', 'plan.yaml', ALIASED, ['b.csv', 'c.csv']],
  [
    'what aliases stand for',
    'plan.yaml',
    ALIASED,
    ["';'", "'|'"],
    ['<<: *read', 'delimiter: ;'],
    ['params: *read', 'params: { file_path: a.csv, delimiter: ; }'],
  ],
  [
    'a new step in a graph',
    'plan.json',
    JSON_PLAN,
    ['"CSVParser" },', '"CSVParser" },\n\t\t{"id": "b", "type": "TopN"},'],
    ['"to": "c"}', '"to": "b"}, {"from": "b", "to": "c"}'],
    ['"in.csv" }', '"in.csv" },\n\t\t"b": {"n": 3}'],
  ],
  ['a value in a block', 'plan.ltp', LTP, ['amount > 7', 'amount > 50'], ['"Sales"', '"Sales", "task_digest": "abc"']],
  [
    'a new statement',
    'plan.ltp',
    LTP,
    ['# net\n', '# net\n    S4: @TOP_N ($big, n=3) > $few\n'],
    ['($big, output_path="out.csv")', '($few, output_path="out.csv") > $S5'],
  ],
  [
    'a first header',
    'plan.ltp',
    LTP.replace(' {"description": "Sales"}', ''),
    ['PLAN_START', 'PLAN_START {"task_digest": "abc"}'],
  ],
])('%s is all that changes in %s', (_, file, text, ...changes) => {
  const wanted = changes.reduce((all, [from, to]) => {
    expect(all).toContain(from);
    return all.replace(from, () => to);
  }, text);
  for (const newline of ['\n', '\r\n'])
    expect(editPlan({ file, text: text.replaceAll('\n', newline) }, planIn(file, wanted))).toBe(
      wanted.replaceAll('\n', newline),
    );
});

test('any steps, with any values, read back exactly and keep their comments', () => {
  const earlier = planIn('plan.yaml', YAML);
  const text = fc.string({ unit: fc.constantFrom(...'a1 #:,-\'"[]{}*&|\n\\é') });
  const value = fc.oneof(
    text,
    fc.integer(),
    fc.array(text, { maxLength: 2 }),
    fc.dictionary(text, text, { maxKeys: 2 }),
  );
  const params = fc.dictionary(fc.constantFrom('file_path', 'columns', 'condition', 'by', 'other'), value);
  const ids = fc.shuffledSubarray(['sales', 'big', 'sorted', 'out', 'new'], { minLength: 1 });
  const comments = { sales: '# From the shop.', big: '# Only what matters.', out: '# For the board.' };
  fc.assert(
    fc.property(ids, fc.array(params, { minLength: 5, maxLength: 5 }), (chosen, all) => {
      const nodes = chosen.map((id, index) => ({ id, type: 'TopN', params: all[index] }));
      const plan = { ...earlier, steps: planIn('plan.json', JSON.stringify({ nodes })).steps };
      const edited = editPlan({ file: 'plan.yaml', text: YAML }, plan);
      expect(printJson(planIn('plan.yaml', edited))).toBe(printJson(plan));
      expect(edited.startsWith(YAML.slice(0, YAML.indexOf('nodes:')))).toBe(true);
      for (const [id, comment] of Object.entries(comments))
        expect(edited.includes(`${comment}\n  - id: ${id}\n`)).toBe(chosen.includes(id));
    }),
    { seed: 3, numRuns: Number(process.env.PROPERTY_RUNS ?? 40) },
  );
});

test('a reader keeps what was settled about its data, unless it reads something else', () => {
  const keys = (file_path: string) => {
    const nodes = [{ id: 'sales', type: 'CSVParser', params: { file_path } }];
    const plan = carryOver(planIn('plan.yaml', YAML), planIn('plan.json', JSON.stringify({ nodes })), registry);
    return plan.steps[0].params.map(({ key }) => key);
  };
  expect([keys('in.csv'), keys('other.csv')]).toEqual([['file_path', 'producer', 'columns'], ['file_path']]);
});

test('a changed task changes one value of its plan, and says how it was planned', async () => {
  const text = YAML.replace('nodes:', 'task_digest: old\nnodes:');
  const root = folder({
    'plans/big/task.md': 'Keep the sales over 50, smallest first.',
    'plans/big/plan.yaml': text,
    'plans/big/fixtures/basic/in.csv': SALES,
    'plans/big/fixtures/basic/expected/out.csv': 'id,region,amount\n2,south,80.00\n1,north,120.00\n',
  });
  const model = await modelServer({
    steps: [
      { node: 'CSVParser', file_path: 'in.csv' },
      { node: 'DataFilter', condition: 'amount > 50' },
      { node: 'DataSorter', by: ['amount'] },
      { node: 'CSVExporter', output_path: 'out.csv' },
    ],
  });
  expect((await buildJson(root, model.env)).exitCode).toBe(0);
  expect(read(root, 'plans/big/plan.yaml').replace(/^task_digest: "?\w{16}"?\norigin: .+$/m, 'task_digest: old')).toBe(
    text.replace('amount > 7', 'amount > 50'),
  );
});
