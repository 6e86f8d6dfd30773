import { expect, test } from '@jest/globals';
import { BUDGETS, renderMarkdown } from '../../src/report/markdown.js';
import { shown, withoutDataName } from '../../src/report/without-values.js';
import { CASE, project } from '../support/gating.js';
import { chain, READ, through, where, WRITE } from '../support/plans.js';

const SECRET = /Okafor|Brien|Vance/;
const INPUT = { [`${CASE}/in.csv`]: `ward,patient,dose\n1,Okafor,5\n1,"O'Brien ""Jr""",7\n2,Vance,9\n` };
const pivot = (agg_func: string) => ({
  Pivot: { group_by: 'ward', names_from: 'patient', values_from: 'dose', agg_func },
});

/** Every surface is made from the report, which is also published as it is. */
function published(report: any) {
  expect(JSON.stringify(shown(report, false))).toMatch(SECRET);
  const safe = shown(report, true);
  expect(JSON.stringify(safe)).not.toMatch(SECRET);
  return renderMarkdown(safe, {}, BUDGETS.comment);
}

test("a pivot's cells do not come out as the names of columns", async () => {
  const store = { SQLiteConnector: { db_path: 'a.db', table_name: 't' } };
  const { accept, check, change } = project(chain(READ, where('dose > 5'), pivot('mean'), store), INPUT);
  await accept();
  const report = await check(change(chain(READ, where('dose < 9'), pivot('count'), store)));
  expect(published(report)).toContain('new columns');
  expect(shown(report, true).pipelines[0].cases[0].failures[0].message).toBe(
    "a.db/t.csv has the columns 'ward', '…', '…', but 'ward', '…', '…' are expected.",
  );
});

test('nor do the keys of JSON, in a hint or a warning', async () => {
  const plan = chain({ JSONParser: { file_path: 'in.json' } }, where('total > 1'), WRITE);
  const files = { [`${CASE}/in.json`]: [{ Okafor: 1, Vance: 2 }], 'plans/p/fixtures/two/in.json': [{ Okafor: 1 }] };
  expect(published(await project(plan, files).check())).toContain('total');
});

test('nor do the names of the files that a loop writes', async () => {
  const plan = (text: string) => `PLAN_START
S1: @CSV_PARSER (file_path="in.csv") > $t
S2: ?FOREACH ($row IN $t) THEN @WRITE_FILE (file_path="letters/\${row.patient}.txt", content="${text}")
PLAN_END`;
  const { accept, check, change } = project(plan('a'), { [`${CASE}/in.csv`]: 'id,patient\n1,Okafor\n2,Vance\n' });
  await accept();
  expect(published(await check(change(plan('b'))))).toContain('differs');
});

test("nor does what SQLite says of a fixture's script", async () => {
  published(await project(through(), { ...INPUT, [`${CASE}/a.db.sql`]: 'SELECT Okafor;' }).check());
});

test("nor do the paths of a case's generated files", () => {
  const paths = ['expected/Vance.txt', 'then/2/expected/Vance.txt', 'in/who=Vance/data.parquet', 'case.json'];
  expect(paths.map((path) => withoutDataName(`${CASE}/${path}`))).toEqual(
    ['expected/…', 'then/2/expected/…', '…', 'case.json'].map((path) => `${CASE}/${path}`),
  );
});

test("the data diff counts a hidden case's rows, and does not show them", async () => {
  const files = { ...INPUT, [`${CASE}/case.json`]: { hidden: true } };
  const { accept, check, change } = project(through(where('dose > 5')), files);
  const base = change(through(where('dose > 1')));
  await accept();
  const report = shown(await check(base), false);
  expect(report.pipelines[0].comparison.cases[0].tables[0].rows.added).toBe(1);
  expect(JSON.stringify(report)).not.toMatch(SECRET);
});
