import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { withoutEngine } from '../src/cli/run-engine.js';
import { measurePipelines } from '../src/gate/strength.js';
import { affectedBy } from '../src/gate/selection.js';
import { prepare } from '../src/prepare/prepare.js';
import { PERMISSIONS } from '../src/registry/declaration.js';
import { Environment } from '../src/run/environment.js';
import { FixtureSpark } from '../src/run/fixture-spark.js';
import { requireJava } from '../src/run/java.js';
import { Runner } from '../src/run/runner.js';
import { openWorkspace } from '../src/workspace/workspace.js';
import { plangate } from './support/cli.js';
import { folder } from './support/folders.js';
import { chain, pipeline, READ, registry, sourceOf, through, where, WRITE } from './support/plans.js';

const NO_JAVA = { JAVA_HOME: '/no/java', PLANGATE_FIXTURE_SPARK: undefined };
const ON_SPARK = { ...pipeline('p'), 'plans/p/plan.json': { engine: 'spark', ...through(where('amount > 50')) } };

async function refusals(plan: object | string, file?: string) {
  const source = sourceOf(plan, file);
  const { diagnostics, runnable } = await prepare('test', source, { registry, allow: PERMISSIONS, engine: 'spark' });
  expect(runnable).toBeUndefined();
  return diagnostics
    .filter(({ code }) => code === 'ENGINE_UNSUPPORTED')
    .map(({ line, message }) => [source.text.split('\n')[line - 1]!.trim(), message]);
}

test('a node with no form on Spark is refused on its line, and the others are not', async () => {
  const plan = `nodes:
  - { id: sheet, type: ExcelParser, params: { file_path: in.xlsx } }
  - { id: out, type: CSVExporter, params: { output_path: out.csv } }
edges: [[sheet, out]]`;
  expect(await refusals(plan, 'plan.yaml')).toEqual([
    [expect.stringContaining('id: sheet'), expect.stringContaining("'sheet' (ExcelParser) cannot run on Spark")],
  ]);
});

test('an encoding that Spark cannot read is refused', async () => {
  expect(await refusals(chain({ CSVParser: { file_path: 'in.csv', encoding: 'shift_jis' } }, WRITE))).toEqual([
    ['"encoding": "shift_jis"', "'n1' cannot run on Spark: it reads no 'shift_jis' text."],
  ]);
});

test('glue code and serving are refused on Spark', async () => {
  expect(await refusals({ ...chain(READ, WRITE), glue_code: 'print(1)' })).toEqual([
    ['"glue_code": "print(1)"', 'glue_code cannot run on Spark: it works on Polars tables.'],
  ]);
  expect(
    await refusals(
      chain(
        READ,
        { SQLiteConnector: { db_path: 'a.db', table_name: 'a' } },
        { RESTEndpoint: { route: '/rows', port: 8000 } },
      ),
    ),
  ).toHaveLength(2);
});

test.each([
  ['1.8.0_392', 'the one in JAVA_HOME is Java 8'],
  ['11.0.21', 'the one in JAVA_HOME is Java 11'],
  ['17.0.9', undefined],
  ['25', undefined],
])('Java %s', async (version, problem) => {
  const home = folder({ 'bin/java': `#!/bin/sh\necho 'openjdk version "${version}" 2024-01-16' >&2\n` });
  chmodSync(join(home, 'bin/java'), 0o755);
  const said = await requireJava({ JAVA_HOME: home }).catch(({ message }) => message);
  expect(said).toEqual(problem && expect.stringContaining(`Spark needs Java 17 or newer, and ${problem}.`));
});

test('without Java, Spark is not installed', async () => {
  const logged: string[] = [];
  const env = { ...process.env, ...NO_JAVA, PLANGATE_CACHE: folder() };
  const reached = await new FixtureSpark(new Environment(env, (line) => logged.push(line))).reach();
  expect(reached).toEqual({ stopped: expect.stringContaining('there is none in JAVA_HOME') });
  expect(logged).toEqual([]);
});

test('the strength of a Spark plan is measured with no Spark, and is that of the plan on Polars', async () => {
  const runner = new Runner(new Environment({ ...process.env, ...NO_JAVA }, () => undefined));
  const measured = async (files: typeof ON_SPARK | ReturnType<typeof pipeline>) => {
    const workspace = openWorkspace(folder(files));
    const [one] = await measurePipelines({ workspace, runner, selection: affectedBy(workspace, undefined) });
    return one!.mutants.map(({ change, caught }) => [change, caught]);
  };
  const [spark, polars] = await Promise.all([measured(ON_SPARK), measured(pipeline('p'))]).finally(() =>
    runner.close(),
  );
  expect(spark.length).toBeGreaterThan(0);
  expect(spark).toEqual(polars);
});

test('run says that Java is missing, and --engine polars does without it', async () => {
  const root = folder({ ...ON_SPARK, 'in.csv': 'id,region,amount\n1,north,120\n' });
  const refused = await plangate(root, ['run', 'plans/p'], NO_JAVA);
  expect([refused.exitCode, refused.stderr]).toEqual([2, expect.stringContaining('Spark needs Java 17')]);
  expect((await plangate(root, ['run', 'plans/p', '--engine', 'polars'], NO_JAVA)).exitCode).toBe(0);
  expect(existsSync(join(root, 'out.csv'))).toBe(true);
});

test('--engine is not passed on to the program', () => {
  expect(withoutEngine(['--engine', 'spark', '--day', '1', '--engine=spark'])).toEqual(['--day', '1']);
});
