import { afterAll, expect, test } from '@jest/globals';
import { runner } from '../../src/cli/shell.js';
import { show } from '../../src/cli/show.js';
import { BUDGETS, renderMarkdown } from '../../src/report/markdown.js';
import { renderReport } from '../../src/report/terminal.js';
import { plangate } from '../support/cli.js';
import { CASE, project } from '../support/gating.js';
import { through, where } from '../support/plans.js';

afterAll(() => runner.close());

const FILES = {
  [`${CASE}/in.csv`]: 'id,note,amount\n1," a",120\n2,,80\n3,c,5\n',
  'plans/p/fixtures/two/in.csv': 'id,note,amount\n9,z,70\n',
};
const BIG = where('amount > 50');
const ONLY_ID = { ColumnSelector: { columns: 'id' } };
const STOPS = { DataAssertion: { condition: 'amount < 100' } };

function shown(plan: object | string, step: string, options = {}): Promise<any> {
  const home = process.cwd();
  process.chdir(project(plan, FILES).root);
  return show('p', step, options).finally(() => process.chdir(home));
}

test('a table is aligned, typed, and has the columns that no later step needs', async () => {
  const { stdout, exitCode } = await plangate(project(through(BIG, ONLY_ID), FILES).root, ['show', 'plans/p/', 'n2']);
  expect([exitCode, ...stdout.split('\n')]).toEqual([
    0,
    "'n2' on the case 'one': 2 rows",
    ' id  note  amount',
    'int  str      int',
    '  1  " a"     120',
    '  2            80',
  ]);
});

test('JSON has null for a blank, and --case chooses the case', async () => {
  expect((await shown(through(BIG), 'n2')).json.rows[1]).toEqual(['2', null, '80']);
  expect((await shown(through(BIG), 'n2', { case: 'two' })).json.rows).toEqual([['9', 'z', '70']]);
});

test.each([[STOPS], [where('amuont > 1')]])('a later step may fail: %j', async (later) => {
  expect(await shown(through(BIG, later), 'n2')).toMatchObject({ ok: true, json: { rows: [{}, {}] } });
});

test('a step that writes or stops shows what it takes', async () => {
  const inputs = [{ step: 'n2', rows: [{}, {}] }];
  expect(await shown(through(BIG), 'n3')).toMatchObject({ ok: true, json: { inputs } });
  expect(await shown(through(BIG, STOPS), 'n3')).toMatchObject({
    ok: false,
    json: { inputs, stopped: expect.stringContaining("step 'n3'") },
  });
});

test('with no --case, it takes one that reaches the step', async () => {
  const plan = through(BIG, STOPS, ONLY_ID);
  expect(await shown(plan, 'n4', { case: 'one' })).toMatchObject({ ok: false, json: { inputs: [] } });
  expect(await shown(plan, 'n4')).toMatchObject({ ok: true, json: { case: 'two', rows: [['9']] } });
});

test('a misspelt name gets a suggestion, and a faulty step its diagnostic', async () => {
  await expect(shown(through(BIG), 'N_2')).rejects.toThrow("There is no step 'N_2'. Did you mean 'n2'?");
  await expect(shown(through(BIG), 'n2', { case: 'tow' })).rejects.toThrow("Did you mean 'two'?");
  await expect(shown(through(where('amuont > 1')), 'n2')).rejects.toMatchObject({
    diagnostics: [{ code: 'UNKNOWN_COLUMN', file: 'plans/p/plan.json' }],
  });
});

test('a failed case points at the command, quoted for a shell', async () => {
  const report = await project(through(BIG, STOPS), { 'plans/p/fixtures/a $b/in.csv': 'amount\n120\n' }).check();
  expect(renderReport(report)).toContain("To see the rows: plangate show p n3 --case 'a $b'");
  expect(renderMarkdown(report, {}, BUDGETS.comment)).toContain("<code>plangate show p n3 --case 'a &#36;b'</code>");
});
