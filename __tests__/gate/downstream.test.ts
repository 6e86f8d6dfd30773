import { expect, test } from '@jest/globals';
import { withDownstream } from '../../src/gate/downstream-selection.js';
import { affectedBy } from '../../src/gate/selection.js';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { repository } from '../support/action.js';
import { folder, put, type Tree } from '../support/folders.js';
import { chain, type Link, where } from '../support/plans.js';
import { runner } from '../support/running.js';

const plan = (file_path: string, links: Link[], output_path: string) =>
  chain({ CSVParser: { file_path } }, ...links, { CSVExporter: { output_path } });
const select = (...columns: string[]) => ({ ColumnSelector: { columns } });
const compute = (columns: object) => ({ ColumnCalculator: { columns } });
const TAXED = compute({ tax: 'amount * 2' });
const stage = (...links: Link[]) => ({ 'plans/stage/plan.json': plan('raw.csv', links, 'staged.csv') });
const STAGED = 'id,region,amount,tax\n1,north,10,20\n';

/** `paid` carries every column along, and `taxes` and `regions` each take one from it. */
const SHOP: Tree = {
  ...stage(TAXED),
  'plans/stage/fixtures/one/raw.csv': 'id,region,amount\n1,north,10\n',
  'plans/ids/plan.json': plan('staged.csv', [select('id')], 'ids.csv'),
  'plans/ids/fixtures/one/staged.csv': STAGED,
  'plans/paid/plan.json': plan('staged.csv', [where('amount > 0')], 'paid.csv'),
  'plans/paid/fixtures/one/case.json': {},
  'plans/taxes/plan.json': plan(
    'paid.csv',
    [{ Aggregator: { group_by: 'id', aggregates: { due: 'sum(tax)' } } }],
    'taxes.csv',
  ),
  'plans/taxes/fixtures/one/case.json': {},
  'plans/regions/plan.json': plan('paid.csv', [select('region')], 'regions.csv'),
  'plans/regions/fixtures/one/paid.csv': STAGED,
  'plans/apart/plan.json': plan('other.csv', [], 'apart.csv'),
};
const BELOW = ['ids', 'paid', 'regions', 'taxes'];
const ALL = [...BELOW, 'stage'].sort();

async function affected(change: Tree, { before = {}, hasBase = true } = {}) {
  const [base, root] = [folder({ ...SHOP, ...before }), folder({ ...SHOP, ...before })];
  put(root, change);
  const workspace = openWorkspace(root);
  const scope = { workspace, runner, base: hasBase ? openWorkspace(base) : undefined };
  return (await withDownstream(scope, affectedBy(workspace, Object.keys(change)))).names;
}

test.each<[string, Tree, string[]]>([
  ['a filter', stage(where('amount > 5'), TAXED), ALL],
  ['the order of the rows', stage(TAXED, { DataSorter: { by: 'id' } }), ALL],
  ['a formula', stage(compute({ tax: 'amount * 3' })), ['paid', 'stage', 'taxes']],
  ['a new column', stage(TAXED, compute({ net: 'amount - 1' })), ['paid', 'stage']],
  ['the order of the columns', stage(TAXED, select('tax', 'id', 'region', 'amount')), ['paid', 'stage']],
  ['a dropped column', stage(TAXED, select('id', 'amount', 'tax')), ['paid', 'regions', 'stage']],
  [
    'a column that a filter below goes by',
    stage(TAXED, compute({ amount: 'amount - 20' })),
    ['paid', 'regions', 'stage', 'taxes'],
  ],
  ['a step that alters nothing', stage(TAXED, select('id', 'region', 'amount', 'tax')), ['stage']],
  ['a plan that no longer passes', stage(where('nothing > 1')), ALL],
  [
    'a borrowed case',
    { 'plans/stage/fixtures/one/raw.csv': 'id,region,amount\n2,south,5\n' },
    ['paid', 'stage', 'taxes'],
  ],
  ['another case', { 'plans/stage/fixtures/two/raw.csv': 'id,region,amount\n2,south,5\n' }, ['stage']],
  ['an expected file', { 'plans/stage/fixtures/one/expected/staged.csv': STAGED }, ['stage']],
  ['a task', { 'plans/stage/task.md': 'Stage the orders.\n' }, ['stage']],
  ['a leaf', { 'plans/ids/plan.json': plan('staged.csv', [select('region')], 'ids.csv') }, ['ids']],
  [
    'where the producer writes',
    { 'plans/stage/plan.json': plan('raw.csv', [TAXED], 'moved.csv') },
    ['ids', 'paid', 'stage'],
  ],
  ['a second writer', { 'plans/apart/plan.json': plan('other.csv', [], 'staged.csv') }, ['apart', 'ids', 'paid']],
  ['a deleted producer', { 'plans/stage/plan.json': null, 'plans/stage/fixtures': null }, ['ids', 'paid']],
  ['a file of no pipeline', { 'README.md': '' }, []],
])('a change to %s', async (_, change, names) => expect(await affected(change)).toEqual(names));

test('without the base, all that a touched pipeline writes has changed', async () => {
  expect(await affected(stage(compute({ tax: 'amount * 3' })), { hasBase: false })).toEqual(ALL);
});

test('a new column affects a reader that compares whole rows', async () => {
  const before = { 'plans/ids/plan.json': plan('staged.csv', [{ DataDeduplicator: {} }, select('id')], 'ids.csv') };
  expect(await affected(stage(TAXED, compute({ net: 'amount - 1' })), { before })).toEqual(['ids', 'paid', 'stage']);
});

test('a shared node affects its users, also inside another, and what uses their columns', async () => {
  const node = (step: object) => JSON.stringify({ summary: 'Adds tax.', steps: [step] });
  const taxing = (tax: string) => ({
    'registry/Tax.yaml': node({ type: 'ColumnCalculator', params: { columns: { tax } } }),
  });
  const before = { ...taxing('amount * 2'), 'registry/Priced.yaml': node({ type: 'Tax' }), ...stage({ Priced: {} }) };
  expect(await affected(taxing('amount * 3'), { before })).toEqual(['paid', 'stage', 'taxes']);
});

test("a job of a matrix checks its pipelines for a change in another job's", async () => {
  const { push, run } = await repository(SHOP);
  await push(stage(compute({ tax: 'amount * 3' })), { build: true });
  const { outputs } = await run({ inputs: { pipelines: 'taxes regions apart' } });
  expect(outputs.pipelines).toBe('["taxes"]');
});
