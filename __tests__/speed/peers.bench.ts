import { beforeAll, expect, test } from '@jest/globals';
import { folder } from '../support/folders.js';
import { dbtProject, plangateProject, smallPipeline, sqlmeshProject } from './peers.js';
import { programOf, pythonProcess } from './python.js';
import { cliProcess, fastest, measure, type Process, say } from './timing.js';

const COUNTS = (process.env.PIPELINES ?? '1,100').split(',').map(Number);

async function peer(name: 'dbt' | 'sqlmesh') {
  const [python, program] = await Promise.all([pythonProcess(name), programOf(name, name)]);
  return (root: string, ...args: string[]) => python(root, program, ...args);
}

const [dbt, sqlmesh] = await Promise.all([peer('dbt'), peer('sqlmesh')]);

/** A tool that found no tests would be quick, so each must say that it ran them all. */
const reporting = (verdict: string, tool: Process) => async () => {
  const cost = await measure(tool);
  expect(cost.printed).toMatch(new RegExp(verdict, 'i'));
  return cost;
};

beforeAll(() => {
  say('pipelines', 'check, s / CPU s', 'dbt test', 'sqlmesh test', 'times faster than dbt', 'than SQLMesh');
});

test.each(COUNTS)('%i pipelines', async (count) => {
  const pipelines = Array.from({ length: count }, (_, index) => smallPipeline(index));
  const [ours, inDbt, inSqlmesh] = [plangateProject, dbtProject, sqlmeshProject].map((files) =>
    folder(files(pipelines)),
  );
  // Untimed: app.py is committed, dbt takes its input's types from a real table, and both peers cache what they parse.
  await measure(cliProcess(ours, 'build'));
  await measure(dbt(inDbt, 'seed'));
  await measure(sqlmesh(inSqlmesh, 'test'));
  const costs = await fastest([
    reporting(`${count} pipelines? passed`, cliProcess(ours, 'check')),
    reporting(`PASS=${count} `, dbt(inDbt, 'test')),
    reporting(`successfully ran .?${count}.? tests`, sqlmesh(inSqlmesh, 'test')),
  ]);
  say(
    String(count),
    ...costs.map(({ seconds, cpuSeconds }) => `${seconds.toFixed(2)} / ${cpuSeconds.toFixed(2)}`),
    ...costs.slice(1).map(({ seconds }) => seconds / costs[0].seconds),
  );
});
