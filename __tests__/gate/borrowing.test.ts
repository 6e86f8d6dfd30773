import { expect, test } from '@jest/globals';
import { otherOutputs } from '../../src/gate/other-outputs.js';
import { passingPipeline } from '../../src/gate/passing-pipeline.js';
import { pipelineGraph } from '../../src/graph/pipeline-graph.js';
import { lineageOf } from '../../src/lineage/outputs.js';
import { casesOf, Rehearsal, rehearsalOf } from '../../src/linked/rehearsal.js';
import { parsePlan } from '../../src/parse/parse-plan.js';
import { outputsRead } from '../../src/planner/other-outputs.js';
import { graphText, tasksOf } from '../../src/report/pipeline-graph.js';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { put, read } from '../support/folders.js';
import { findings, linked, reads, writes } from '../support/linked.js';
import { chain, SALES, sourceOf, where } from '../support/plans.js';
import { runner } from '../support/running.js';

const BIG = 'id,region,amount\n1,north,120\n';
const three = () =>
  linked({
    'plans/a/plan.json': chain(reads('in.csv'), where('amount > 50'), writes('out/a.csv')),
    'plans/a/fixtures/basic/in.csv': SALES,
    'plans/b/plan.json': chain(reads('out/a*.csv'), where('amount > 100'), {
      ParquetExporter: { output_path: 'b.parquet' },
    }),
    'plans/b/fixtures/basic/case.json': {},
    'plans/c/plan.json': chain({ ParquetParser: { file_path: 'b.parquet' } }, where('id > 0'), writes('c.csv')),
    'plans/c/fixtures/basic/expected/c.csv': BIG,
  });
const scopeOf = (root: string) => ({ workspace: openWorkspace(root), runner });

test('a case with only expected files takes its input from two pipelines up, which need not be selected', async () => {
  const repository = three();
  await repository.gate({ generate: true, skipCases: true }, ['c']);
  expect(findings(await repository.check(['c']))).toEqual([]);
  expect(await passingPipeline('c', scopeOf(repository.root))).toMatchObject({ cases: [{ name: 'basic' }] });
  repository.change({ 'plans/a/fixtures/basic/in.csv': `${SALES}4,east,500\n` });
  expect(findings(await repository.check(['c']))).toEqual([expect.stringContaining('c.csv has 2 rows')]);
});

test("a case's own copy goes before the producer's output", async () => {
  const repository = three();
  put(repository.root, { 'plans/b/fixtures/basic/out/a1.csv': 'id,region,amount\n9,west,900\n' });
  await repository.accept();
  expect(read(repository.root, 'plans/c/fixtures/basic/expected/c.csv')).toBe('id,region,amount\n9,west,900\n');
});

test.each([
  [
    { 'plans/b/fixtures/other/case.json': {} },
    "'other' leaves out 'out/a*.csv', and its producer 'a' has no case of that name",
  ],
  [{ 'plans/a/fixtures/basic/case.json': { failures: { n2: true } } }, "its producer 'a' stops on that case"],
  [{ 'plans/a/fixtures/basic/case.json': { error: 'x' } }, "its producer 'a' is meant to stop on that case"],
  [{ 'plans/a/fixtures/basic/case.json': '{' }, "its producer 'a' has a fault in its files"],
])('a producer that has nothing to give is named: %j', async (files, message) => {
  const repository = three();
  put(repository.root, files);
  const report = await repository.check(['b']);
  expect(report.ok).toBe(false);
  expect(findings(report)).toEqual([expect.stringContaining(message)]);
});

test('a case that is meant to stop may still lack the input', async () => {
  const { root } = three();
  put(root, { 'plans/b/fixtures/absent/case.json': { error: 'no file matches' } });
  expect((await casesOf(scopeOf(root), 'b')).map(({ inputs }) => [...inputs.keys()])).toEqual([[], ['out/a.csv']]);
});

test('the planner gets the outputs that a task names, and what is hidden stays hidden', async () => {
  const { root } = three();
  put(root, { 'plans/d/fixtures/basic/expected/d.csv': BIG, 'plans/a/fixtures/basic/case.json': { hidden: true } });
  const [fixture] = await rehearsalOf(scopeOf(root)).casesForTask('d', 'Copy b.parquet to d.csv.');
  expect([[...fixture!.inputs.keys()], fixture!.settings.hidden]).toEqual([['b.parquet'], true]);
});

test('validating runs no own code of a producer, and goes by its expected files', async () => {
  const { root } = three();
  put(root, {
    'plangate.json': { allow: ['code'] },
    'plans/a/plan.json': { ...chain(reads('in.csv'), writes('out/a.csv')), glue_code: 'raise SystemExit(3)' },
    'plans/a/fixtures/basic/expected/out/a.csv': BIG,
  });
  const { cases } = await new Rehearsal(scopeOf(root), false).cases('b');
  expect(read('/', cases[0]!.inputs.get('out/a.csv')!)).toBe(BIG);
});

test.each([
  ['SQLite', { db_path: 'shop.db' }, 'shop.db.sql'],
  ['Postgres', { connection_string: 'postgresql://etl@127.0.0.1:9/shop' }, 'postgres.sql'],
])("a %s table joins the tables of the case's own database", async (kind, database, script) => {
  const query = 'SELECT id, boss, note FROM sales JOIN regions USING (region) WHERE note IS NOT NULL ORDER BY id';
  const repository = linked({
    'plans/a/plan.json': chain(reads('in.csv'), { [`${kind}Connector`]: { ...database, table_name: 'sales' } }),
    'plans/a/fixtures/basic/in.csv': "id,region,note\n1,north,it's \\ 5%; é\n2,north,\n",
    'plans/b/plan.json': chain({ [`${kind}Reader`]: database }, { QueryEngine: { query } }, writes('b.csv')),
    [`plans/b/fixtures/basic/${script}`]:
      "CREATE TABLE regions (region text, boss text); INSERT INTO regions VALUES ('north', 'Ann')",
  });
  expect((await repository.accept()).ok).toBe(true);
  expect(read(repository.root, 'plans/b/fixtures/basic/expected/b.csv')).toBe("id,boss,note\n1,Ann,it's \\ 5%; é\n");
});

test('an object goes by its URL in the graph, in lineage and for the planner', async () => {
  const url = 's3://lake/a.csv';
  const { root } = linked({
    'plangate.json': { allow: ['network'] },
    'plans/a/plan.json': chain(reads('in.csv'), writes(url)),
    'plans/a/fixtures/basic/in.csv': SALES,
    'plans/b/plan.json': chain(reads(url), writes('b.csv')),
    'plans/d/fixtures/basic/expected/d.csv': BIG,
  });
  const scope = scopeOf(root);
  const graph = await pipelineGraph(scope.workspace);
  expect(graphText(tasksOf(graph, 'plans'), graph)).toContain(`writes ${url} (for b)\nb\n  reads  ${url} (from a)`);
  expect(lineageOf((await rehearsalOf(scope).prepared('a'))!.runnable!.plan).outputs[0]!.name).toBe(url);

  const offered = await otherOutputs(scope, 'd', '');
  const { plan } = parsePlan(sourceOf(chain(reads(url))));
  expect(outputsRead(plan!, scope.workspace.registry, offered)).toEqual([url]);
  const [fixture] = await rehearsalOf(scope).casesForTask('d', `Copy ${url}.`);
  expect([...fixture!.inputs.keys()]).toEqual(['s3/lake/a.csv']);
});
