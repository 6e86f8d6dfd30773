import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runGate } from '../../src/gate/gate.js';
import { affectedBy } from '../../src/gate/selection.js';
import { comparisonMarkdown } from '../../src/report/comparison.js';
import { pinsOf } from '../../src/workspace/package-files.js';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { plangate } from '../support/cli.js';
import { folder, put } from '../support/folders.js';
import { CASE, findings, project } from '../support/gating.js';
import { chain, READ, SALES, through, where } from '../support/plans.js';
import { runner } from '../support/running.js';

const KEPT = 'id,region,amount\n1,north,120\n2,south,80\n';
const FILES = { [`${CASE}/in.csv`]: SALES, [`${CASE}/expected/out.csv`]: KEPT };
const plan = (condition: string, engine?: string) => ({ engine, ...through(where(condition)) });

test('a change of the engine alone is told, with the outputs of both compared', async () => {
  const { check, change, root } = project(plan('amount > 50'), FILES);
  const report = await check(change(plan('amount > 50', 'spark')));
  const { comparison, cases } = report.pipelines[0]!;
  expect([report.ok, findings(report)]).toEqual([true, []]);
  expect(comparisonMarkdown(comparison!, true)).toContain('Moves the pipeline from Polars to Spark.');
  expect(comparisonMarkdown(comparison!, true)).toContain("The outputs are the same as with the base's plan");
  expect(cases[0]!.steps.map(({ rows }) => rows).slice(0, 2)).toEqual([3, 2]);
  expect(readFileSync(join(root, 'plans/p/requirements.txt'), 'utf8')).not.toContain('polars');
});

test('a change to a Spark plan that no case shows gets its witness', async () => {
  const { check, change } = project(plan('amount > 50', 'spark'), FILES);
  const { comparison, strength } = (await check(change(plan('amount >= 50', 'spark')))).pipelines[0]!;
  expect(comparison!.unshown![0]!.witness).toBeDefined();
  expect(strength!.caught).toBeGreaterThan(0);
});

test('check --engine spark runs the cases there, and leaves the committed program alone', async () => {
  const { root, build } = project(plan('amount > 50'), FILES);
  await build();
  expect((await plangate(root, ['check', '--engine', 'spark'])).exitCode).toBe(0);
  put(root, { [`${CASE}/expected/out.csv`]: KEPT.replace('80', '81') });
  const failed = await plangate(root, ['check', '--engine', 'spark']);
  expect([failed.exitCode, failed.stdout]).toEqual([1, expect.stringContaining('81')]);
});

test('a pipeline on Polars is fed by one on Spark', async () => {
  const root = folder({
    'plans/p/plan.json': {
      engine: 'spark',
      ...chain(READ, where('amount > 50'), { ParquetExporter: { output_path: 'kept.parquet' } }),
    },
    [`${CASE}/in.csv`]: SALES,
    'plans/q/plan.json': chain(
      { ParquetParser: { file_path: 'kept.parquet' } },
      { CSVExporter: { output_path: 'out.csv' } },
    ),
    'plans/q/fixtures/one/expected/out.csv': KEPT,
  });
  const workspace = openWorkspace(root);
  const selection = { ...affectedBy(workspace, undefined), names: ['q'] };
  const { report } = await runGate({ workspace, runner, selection, generate: true, skipsCounts: true });
  expect([report.pipelines[0]!.cases.map(({ ok }) => ok), findings(report)]).toEqual([[true], []]);
});

test('a case that runs out of time leaves no job on Spark', async () => {
  const run = (script: string, timeout: number) =>
    runner.run<{ stdout: string }>({
      kind: 'run',
      needsSpark: [],
      packages: [pinsOf('pyspark')],
      inputs: new Map(),
      script: `import gc, time, watcher\nspark = [one for one in gc.get_objects() if isinstance(one, watcher.Watcher)][-1].spark_session()\n${script}`,
      timeout,
      env: {},
      ...{ endings: [], responders: [], examined: [], expected: [], connectors: [] },
    });
  const noted = join(folder(), 'group');
  const endless = await run(
    `open(${JSON.stringify(noted)}, 'w').write(spark.sparkContext.getLocalProperty('spark.jobGroup.id'))
spark.range(0, 2, 1, 1).selectExpr("java_method('java.lang.Thread', 'sleep', 150000L)").collect()`,
    10,
  );
  expect(endless.stopped).toContain('time limit of 10 s');
  const { result } = await run(
    `jobs = spark.sparkContext.statusTracker()
while running := set(jobs.getActiveJobsIds()) & set(jobs.getJobIdsForGroup(open(${JSON.stringify(noted)}).read())):
    time.sleep(0.1)
print('none')`,
    30,
  );
  expect(result?.stdout).toBe('none\n');
});
