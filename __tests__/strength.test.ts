import { describe, expect, test } from '@jest/globals';
import { measurePipelines } from '../src/gate/strength.js';
import { affectedBy } from '../src/gate/selection.js';
import { strengthText } from '../src/report/strength.js';
import { eachMutant, unmeasuredIn } from '../src/strength/mutants.js';
import { openWorkspace } from '../src/workspace/workspace.js';
import { plangate, plangateJson } from './support/cli.js';
import { put, type Tree } from './support/folders.js';
import { CASE, project } from './support/gating.js';
import { type Chain, chain, type Link, READ, through, where, WRITE } from './support/plans.js';
import { prepared, runner } from './support/running.js';

const ORDERS =
  'id,shop,qty,price,day\n1,north,3,1.50,2025-01-02\n2,south,9,2.25,2025-03-04\n3,north,7,4.00,2025-02-01\n';
const COLUMNS = { id: 'int', shop: 'str', qty: 'int', price: 'decimal(2)', day: 'date' };
const TYPED = { CSVParser: { file_path: 'in.csv', columns: COLUMNS } };
const SHOPS = { CSVParser: { file_path: 'shops.csv' } };
const FILES = { 'in.csv': ORDERS, 'shops.csv': 'shop,city\nnorth,Oslo\n' };

const set = (columns: object, more = {}) => ({ ColumnCalculator: { columns, ...more } });
const keep = (...columns: string[]) => ({ ColumnSelector: { columns } });
const total = (group_by: unknown, aggregates: object) => ({ Aggregator: { group_by, aggregates } });
const join = (how: string): Chain => [[[TYPED], [SHOPS]], { DataFrameJoin: { how, on: 'shop' } }];

async function changesOf(...links: Chain) {
  const start = Array.isArray(links[0]) ? [] : [TYPED];
  const plan = await prepared(chain(...start, ...links, WRITE), [FILES]);
  expect(plan.diagnostics).toEqual([]);
  return [...eachMutant(plan)].map(({ change }) => change.replaceAll('`', ''));
}

describe('the mistakes', () => {
  test.each<[Chain, string[]]>([
    [[where('price > 2.50')], ['without the filter price > 2.50', '> to >=', '2.50 to 2.51']],
    [[where("day >= '2025-03-01'")], ['>= to >', "'2025-03-01' to '2025-02-28'"]],
    [[where("qty > 5 and shop in ['a', 'b']")], ['and to or', 'without the test qty > 5', "without 'b'", 'qty to id']],
    [[where("make_time(qty, 0) > '08:59'")], ['> to >=', "'08:59' to '09:00'"]],
    [[set({ a: "total_hours(make_duration(qty, 'day'))" })], ['total_hours to total_minutes']],
    [[where('between(qty, 2, 8)')], ['between without its lower end', 'between without its upper end', '8 to 9']],
    [
      [{ DataDeduplicator: { subset: ['shop', 'qty'] } }],
      ['without the removal of duplicates', 'first to last', 'without qty'],
    ],
    [[{ NullHandler: { strategy: 'fill', value: { qty: 0, shop: 'none' } } }], ['without the fill of qty', '0 to 1']],
    [
      [{ NullHandler: { strategy: 'fill_down', columns: 'qty' } }],
      ['without the filling of blanks', 'fill_down to fill_up'],
    ],
    [[{ DataDeduplicator: {} }], ['all columns to id', 'all columns to day']],
    [[{ NullHandler: { strategy: 'drop' } }], ['all columns to id', 'all columns to day']],
    [join('left'), ['left to inner', 'left to outer']],
    [join('semi'), ['semi to anti']],
    [
      [
        [[TYPED], [TYPED]],
        { DataFrameJoin: { how: 'left', on: 'shop', condition: 'qty < qty_right and id + id_right > 2' } },
      ],
      ['left to inner', 'without shop', '< to <=', '> to >=', 'without the test qty < qty_right'],
    ],
    [
      [[[TYPED], [TYPED]], { DataFrameJoin: { how: 'inner', as_of: 'day > day_right' } }],
      ['> to >=', 'inner to left'],
    ],
    [[total('shop', { a: 'sum(price)', b: 'first(day)' })], ['sum to mean', 'first to last', 'decimal(2) to float']],
    [[{ Aggregator: { group_by: 'shop', agg_func: 'mean' } }], ['mean to median']],
    [[{ DataSorter: { by: ['shop', 'qty'] } }], ['without the sort', 'qty ascending to descending', 'without qty']],
    [[{ TopN: { count: 2, by: 'qty' } }], ['2 to 3', 'false to true', 'qty descending to ascending']],
    [[set({ a: 'round(price / qty, 1)' })], ['without round', 'round to round_even', '1 to 0']],
    [
      [set({ a: "if(qty > 8, 'a', qty > 4, 'b', 'c')" })],
      ['without the branch for qty > 4', 'without the last branch of if'],
    ],
    [[set({ a: 'trunc(price)', b: 'mean_horizontal(id, qty)' })], ['trunc to round', 'trunc to floor', 'without qty']],
    [
      [set({ a: "rolling_sum(qty, 3, 'center')", b: "week(day, 'sunday')" })],
      ["'center' to 'trailing'", "'sunday' to 'monday'"],
    ],
    [[{ Unpivot: { measures: { a: ['id', 'qty'] } } }, where('a > 2')], ['> to >=']],
    [[set({ a: 'coalesce(qty, 0)' })], ['without 0']],
    [[set({ a: 'lag(qty)' }, { group_by: 'shop', order_by: 'day' })], ['lag to lead', 'without shop', 'without day']],
  ])('%j', async (links, changes) => {
    expect(await changesOf(...links)).toEqual(expect.arrayContaining(changes));
  });

  test('of LTP are in its steps and in the conditions of its flow, and SQL and own code are named', async () => {
    const text = `PLAN_START {variables: {n: {type: "int", default: 3}}}
S1: @CSV_PARSER ("in.csv") > $rows
S2: ?IF ($n > 2 AND $n < 9) THEN {
  S3: @DATA_FILTER ($rows, "qty > 5") > $rows
}
S4: @SQLITE_CONNECTOR ($rows, db_path="x.db", table_name="t") > $db
S5: @QUERY_ENGINE ($db, query="select * from t where qty > 1") > $found
S6: @CSV_EXPORTER ($found, "out.csv")
S7: @EXEC_CODE (code="result = 1") > $one
PLAN_END`;
    const plan = await prepared(text, [FILES], 'plan.ltp');
    expect(plan.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    const [mutants, unmeasured] = [[...eachMutant(plan)], unmeasuredIn(plan.runnable!.plan, {})];
    const lines = mutants.map(
      ({ step, at, sentence }) => `${text.slice(0, at.start).split('\n').length} ${step} ${sentence}`,
    );
    expect(lines).toEqual(
      expect.arrayContaining([
        '3 S2 no case tells `>` from `>=` at $n 2',
        '3 S2 no case tells `AND` from `OR` in `$n > 2 AND $n < 9`',
        '3 S2 no case shows what happens when `$n > 2 AND $n < 9` does not hold',
        '4 S3 no case tells `>` from `>=` at qty 5',
      ]),
    );
    expect(unmeasured).toEqual([
      { step: 'S5', reason: 'SQL' },
      { step: 'S7', reason: 'own code' },
    ]);
    expect([...eachMutant(plan, { steps: ['S3'] })].map(({ step }) => step)).toEqual(Array(4).fill('S3'));
  });
});

describe('a change that alters nothing is not counted, and the same change is where it may', () => {
  const sort = (...by: string[]): Link => ({ DataSorter: { by } });
  const top = (...by: string[]): Link => ({ TopN: { count: 1, by } });
  const counts = total('shop', { n: 'count()' });
  test.each<[string, Chain, Chain]>([
    ['+ to -', [set({ a: 'qty + id' }), keep('shop')], [set({ a: 'qty + id' }), keep('a')]],
    ['> to >=', [where('qty > 5'), where('qty > 7.5')], [where('qty > 7'), where('qty > 4.5')]],
    ['> to >=', [set({ a: 'if(qty > id, qty, id)' })], [set({ a: 'if(qty > id, qty, 0)' })]],
    ['< to <=', [set({ a: 'if(price < 0.00, 0.00, price)' })], [set({ a: 'if(price < 0.00, 1.00, price)' })]],
    ['without the test not_blank(qty)', [where('not_blank(qty) and qty > 1')], [where('not_blank(qty) and qty != 1')]],
    ['left to inner', [...join('left'), where("city == 'Oslo'")], [...join('left'), where("city != 'Oslo'")]],
    ['left to outer', [...join('left'), where('qty > 1')], [...join('left'), where('qty != 1')]],
    ['qty ascending to descending', [sort('qty'), counts], [sort('qty'), total('shop', { n: 'first(id)' })]],
    [
      'qty ascending to descending',
      [sort('qty'), keep('id'), sort('id')],
      [sort('qty'), keep('id', 'day'), sort('id')],
    ],
    ['without the sort', [counts, sort('shop')], [counts, sort('n')]],
    [
      'without the removal of duplicates',
      [counts, { DataDeduplicator: {} }],
      [counts, keep('n'), { DataDeduplicator: {} }],
    ],
    ['first to last', [{ DataDeduplicator: {} }, counts], [{ DataDeduplicator: {} }]],
    ['false to true', [counts, top('n', 'shop')], [counts, top('n')]],
    [
      'without the filling of blanks',
      [where('qty > 1'), { NullHandler: { strategy: 'fill', value: { qty: 0 } } }],
      [{ NullHandler: { strategy: 'fill', value: { qty: 0 } } }],
    ],
    [
      'count(qty) to count()',
      [where('qty > 1'), total('shop', { n: 'count(qty)' })],
      [total('shop', { n: 'count(qty)' })],
    ],
    ['decimal(2) to float', [keep('qty')], [set({ a: 'price * qty' })]],
  ])('%s in %j', async (change, idle, telling) => {
    expect(await changesOf(...idle)).not.toContain(change);
    expect(await changesOf(...telling)).toContain(change);
  });

  test('changes with one meaning count once, and an undeclared number may have a fraction', async () => {
    const links = [where('qty > 5'), where('qty >= 6')];
    expect(await changesOf(...links)).toEqual(['decimal(2) to float', '5 to 6', 'qty to id']);
    expect(await changesOf([[READ]], ...links)).toContain('without the filter qty >= 6');
  });
});

describe('measuring', () => {
  async function measured(plan: object, files: Tree) {
    const workspace = openWorkspace(project(plan, files).root);
    const pipelines = await measurePipelines({ workspace, runner, selection: affectedBy(workspace, undefined) });
    const missed = pipelines[0]!.mutants.flatMap(({ caught, change }) => (caught ? [] : change.replaceAll('`', '')));
    return { ...pipelines[0]!, changes: missed, text: strengthText(pipelines) };
  }
  const one = (input: string, expected: string | undefined, settings = {}) => ({
    [`${CASE}/in.csv`]: input,
    [`${CASE}/case.json`]: settings,
    ...(expected && { [`${CASE}/expected/out.csv`]: expected }),
  });

  test('a case catches only what its settings and criteria hold', async () => {
    const sorted = through({ DataSorter: { by: 'v' } });
    expect((await measured(sorted, one('v\n2\n1\n', 'v\n1\n2\n'))).changes).toEqual([]);
    expect((await measured(sorted, one('v\n2\n1\n', 'v\n1\n2\n', { row_order: false }))).caught).toBe(0);
    const rounded = through(set({ v: 'round(v, 2)' }));
    expect((await measured(rounded, one('v\n1.234\n', 'v\n1.23\n'))).changes).not.toContain('without round');
    expect((await measured(rounded, one('v\n1.234\n', 'v\n1.23\n', { tolerance: 0.01 }))).changes).toContain(
      'without round',
    );
    const success_criteria = [{ type: 'file_row_count', path: 'out.csv', expected: 1 }];
    const counted = await measured(
      through(where('v > 5'), set({ v: 'v * 2' })),
      one('v\n5\n6\n', undefined, { success_criteria }),
    );
    expect(counted.changes).toEqual(['* to +', '2 to 3']);
  });

  test('a case that expects an error catches a change that lets the run finish', async () => {
    const plan = through(where('v >= 5'), { DataAssertion: { unique: 'v' } });
    const files = one('v\n9\n', 'v\n9\n');
    expect((await measured(plan, files)).changes).toContain('>= to >');
    const twice = {
      'plans/p/fixtures/twice/in.csv': 'v\n5\n5\n',
      'plans/p/fixtures/twice/case.json': { error: "'v'" },
    };
    expect((await measured(plan, { ...files, ...twice })).changes).not.toContain('>= to >');
  });

  test('a table that two steps take is read rightly for every mutant', async () => {
    const plan = {
      nodes: [
        { id: 'rows', type: 'CSVParser', params: { file_path: 'in.csv' } },
        { id: 'large', type: 'DataFilter', params: { condition: 'v > 5' } },
        { id: 'both', type: 'DataUnion' },
        { id: 'out', type: 'CSVExporter', params: { output_path: 'out.csv' } },
      ],
      edges: ['rows -> large -> both -> out', 'rows -> both'],
    };
    expect((await measured(plan, one('v\n1\n9\n', 'v\n9\n1\n9\n'))).changes).toEqual(['> to >=', '5 to 6']);
  });

  test('a plan that fails a case, or that has an error, is not measured', async () => {
    const failing = await measured(through(where('v > 5')), one('v\n9\n', 'v\n8\n'));
    expect(failing).toMatchObject({ ok: false, caught: 0, mutants: [] });
    expect(failing.text).toContain("It fails the case 'one'");
    expect((await measured(through(where('w > 5')), one('v\n9\n', 'v\n9\n'))).text).toContain('UNKNOWN_COLUMN');
  });

  test('with counts_only, a column that the plan does not name stays out of the report', async () => {
    const files = one('v,secret\n9,9\n', 'v,secret\n9,9\n');
    expect((await measured(through(where('v > 5')), files)).text).toContain('`v` from `secret`');
    const hidden = await measured(through(where('v > 5')), { ...files, 'plangate.json': { counts_only: true } });
    expect(hidden.text).toContain('`v` from another column');
    expect(JSON.stringify(hidden)).not.toContain('secret');
  });

  test('the command lists what is missed on its line, and fails only under a floor', async () => {
    const { root } = project(through(where('amount > 100')), one('amount\n50\n120\n', 'amount\n120\n'));
    const { exitCode, stdout } = await plangate(root, ['strength']);
    expect(exitCode).toBe(0);
    expect(stdout).toContain('p: the cases catch 1 of 3 wrong changes (33%).');
    expect(stdout).toMatch(/plans\/p\/plan.json:\d+: in 'n2', no case tells `>` from `>=` at amount 100/);
    put(root, { 'plangate.json': { min_strength: 50 } });
    expect(await plangateJson(root, ['strength', 'p'])).toMatchObject({
      exitCode: 1,
      pipelines: [{ name: 'p', caught: 1, missed: 2, mutants: { length: 3 }, diagnostics: [{ code: 'STRENGTH_LOW' }] }],
    });
  });
});

test('the rules of a quarantine, and its limit, can each be forgotten', async () => {
  const rules = { not_blank: ['id', 'shop'], unique: 'day', min_rows: 1, max_failed_share: 0.5 };
  const changes = (
    await changesOf({ DataAssertion: { ...rules, on_failure: 'quarantine', quarantine_path: 'bad.csv' } })
  ).join('\n');
  for (const part of ['without shop in not_blank', 'without unique', 'without max_failed_share'])
    expect(changes).toContain(part);
  expect(changes).not.toContain('min_rows');
});

test("a reader's quarantine file catches no change that leaves it alone", async () => {
  const reader = { CSVParser: { file_path: 'in.csv', on_failure: 'quarantine', quarantine_path: 'bad.csv' } };
  const { root, accept } = project(chain(reader, where('qty > 1'), WRITE), {
    [`${CASE}/in.csv`]: 'qty\n5\n6,7\n9\n8\n',
  });
  await accept();
  const workspace = openWorkspace(root);
  const [strength] = await measurePipelines({ workspace, runner, selection: affectedBy(workspace, undefined) });
  expect(strength).toMatchObject({ caught: 0, missed: 3 });
});
