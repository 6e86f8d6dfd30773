import { expect, test } from '@jest/globals';
import { affectedBy } from '../../src/gate/selection.js';
import { strengthenPipelines } from '../../src/gate/strengthen.js';
import { annotationsOf } from '../../src/report/annotations.js';
import { BUDGETS, renderMarkdown } from '../../src/report/markdown.js';
import { renderReport } from '../../src/report/terminal.js';
import { shown } from '../../src/report/without-values.js';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { decoded } from '../support/action.js';
import { put, type Tree } from '../support/folders.js';
import { CASE, project } from '../support/gating.js';
import { type Link, through, where } from '../support/plans.js';
import { runner } from '../support/running.js';

const INPUT = { [`${CASE}/in.csv`]: 'who,v\nOkafor,10\nVance,40\n' };
const REQUIRED = { 'plangate.json': { require_tested_changes: true } };
const times = (factor: number) => ({ ColumnCalculator: { columns: { w: `v * ${factor}` } } });

/** The report on a change from one plan to another, with the outputs of each accepted. */
async function changed(before: Link[], after: Link[], files: Tree = {}, later: Tree = {}) {
  const { root, accept, check, change } = project(through(...before), { ...INPUT, ...files });
  const base = change(through(...after));
  put(root, later);
  await accept();
  const report = await check(base);
  const [pipeline]: any[] = report.pipelines;
  const markdown = renderMarkdown(shown(report, false), {}, BUDGETS.comment);
  async function strengthen() {
    const workspace = openWorkspace(root);
    const scope = { workspace, runner, selection: affectedBy(workspace, undefined), base };
    for (const { path, content } of (await strengthenPipelines(scope)).changes) workspace.files.write(path, content);
    return (await check(base)).pipelines[0];
  }
  return { report, pipeline, markdown, unshown: pipeline.comparison.unshown, strengthen };
}

const moved = (files?: Tree) => changed([where('v > 25')], [where('v > 26')], files);
const codes = ({ diagnostics }: any) => diagnostics.map(({ severity, code }: any) => `${severity} ${code}`);

test('a change that no case shows gets a witness, both results and the command, and passes', async () => {
  const { report, pipeline, markdown } = await moved();
  expect([report.ok, codes(pipeline)]).toEqual([true, []]);
  expect(markdown.split('\n\n')[1]).toBe(
    '> [!IMPORTANT]\n> A change to <code>p</code> alters results, and no case shows it.',
  );
  expect(renderReport(report).replaceAll(/ +/g, ' ')).toMatch(
    /Take in.csv:\n who v\n (\w+) 26\n The base's plan gives out.csv:\n who v\n \1 26\n This plan gives no rows in out.csv.\n .* plangate strengthen p --base main/,
  );
  expect(markdown).toMatch(/\| \w+ \| 26 \|/);
  expect(markdown).toContain('It does alter the result (<code>v is exactly 26</code>).');

  expect(new Set(pipeline.strength.mutants.map(({ step }: any) => step))).toEqual(new Set(['n2']));
  expect(decoded(markdown)).toMatch(/<code>plans\/p\/plan.json:\d+<\/code> no case tells <code>><\/code> from/);
  expect(annotationsOf(report)).toContainEqual(
    expect.objectContaining({ severity: 'notice', message: expect.stringContaining('`>` from `>=`') }),
  );
});

test('require_tested_changes fails it, and counts_only withholds its rows', async () => {
  const { report, pipeline } = await moved(REQUIRED);
  expect([report.ok, codes(pipeline)]).toEqual([false, ['error CHANGE_UNTESTED']]);
  expect(JSON.stringify(shown(report, false))).toMatch(/Okafor|Vance/);
  expect(JSON.stringify(shown(report, true))).not.toMatch(/Okafor|Vance/);
  expect(renderMarkdown(shown(report, true), {}, BUDGETS.comment)).toContain('An input was found');
});

test('a rewording has no witness, and passes even so', async () => {
  const { report, pipeline, markdown } = await changed([where('v > 25')], [where('25 < v')], REQUIRED);
  expect([report.ok, codes(pipeline)]).toEqual([true, []]);
  expect(markdown).toContain('**No case shows this change.** No input was found on which it alters a result.');
  expect(markdown).not.toContain('strengthen');
});

test('a change that a case shows is tested, and does not cover for another', async () => {
  const [old, filter] = [[where('v > 25'), times(2)], where('v > 26')];
  expect((await changed(old, [old[0], times(3)], REQUIRED)).unshown).toBeUndefined();
  expect((await changed(old, [filter, times(3)], REQUIRED)).unshown).toMatchObject([{ step: 'n2', witness: {} }]);
});

test('a new assertion that no case breaks is untested too', async () => {
  const { unshown } = await changed([where('v > 25')], [where('v > 25'), { DataAssertion: { condition: 'v < 90' } }]);
  expect(unshown[0].witness.values).toMatchObject({ after: { error: expect.stringContaining("step 'n3'") } });
});

test.each([
  ['a removed exception', where("v > 25 or who == 'Zed'"), [where('v > 25')]],
  ['a new assertion', where('v > 25'), [where('v > 25'), { DataAssertion: { condition: 'v < 90' } }]],
  ['a change that only a fraction shows', where('v > 25'), [where('v >= 26')]],
])('strengthen with the base mends %s', async (_, before, after) => {
  const { pipeline, strengthen } = await changed([before], after, REQUIRED);
  expect(codes(pipeline)).toEqual(['error CHANGE_UNTESTED']);
  expect(await strengthen()).toMatchObject({ ok: true, diagnostics: [] });
});

test('no witness is made from a hidden case, but one can show the change', async () => {
  const hidden = (rows: string) => ({
    'plans/p/fixtures/a/in.csv': `who,v\n${rows}\n`,
    'plans/p/fixtures/a/case.json': { hidden: true },
  });
  const { report, unshown } = await moved(hidden('Secret,27'));
  expect(unshown).toMatchObject([{ witness: { case: 'one' } }]);
  expect(JSON.stringify(shown(report, false))).not.toContain('Secret');
  expect((await moved(hidden('Secret,26'))).unshown).toBeUndefined();
});

test("a witness's cells stay text, and its rows give way when the comment is too long", async () => {
  const cell = '<img src=x> | @octocat';
  const { report, markdown } = await moved({ [`${CASE}/in.csv`]: `who,v\n${cell},10\n${cell},40\n` });
  expect(decoded(markdown)).toContain(cell);
  expect(markdown).not.toMatch(/<img|@octocat/);
  const many = { ...report, pipelines: Array(400).fill(shown(report, false).pipelines[0]) };
  const long = renderMarkdown(many, {}, BUDGETS.comment);
  expect(Buffer.byteLength(long)).toBeLessThanOrEqual(BUDGETS.comment);
  expect(long).toContain('and 395 more alters results');
});

test('an unchanged plan is neither searched nor measured', async () => {
  const { pipeline } = await changed([where('v > 25')], [where('v > 25')], REQUIRED);
  expect([pipeline.comparison.base, pipeline.comparison.unshown, pipeline.strength]).toEqual([
    'same',
    undefined,
    undefined,
  ]);
});

test('min_strength holds the whole pipeline, with or without a base', async () => {
  const { root, accept, check } = project(through(where('v > 25')), {
    ...INPUT,
    'plangate.json': { min_strength: 100 },
  });
  await accept();
  expect((await check()).pipelines[0]).toMatchObject({
    ok: false,
    diagnostics: [{ code: 'STRENGTH_LOW' }],
    strength: { isWhole: true },
  });
  put(root, { 'plangate.json': { min_strength: 10 } });
  expect((await check()).ok).toBe(true);
});

test('a change that loosens either setting says so', async () => {
  const strict = { 'plangate.json': { require_tested_changes: true, min_strength: 80 } };
  const { report } = await changed([], [], strict, { 'plangate.json': {} });
  expect(report.notices).toEqual([
    'This change turns `require_tested_changes` off.',
    'This change lowers `min_strength` from 80 to 0.',
  ]);
});
