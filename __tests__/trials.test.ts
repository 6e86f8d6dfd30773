import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from '@jest/globals';
import { readInputs, writeInputs } from '../src/run/inputs.js';
import { tryPlans } from '../src/run/trials.js';
import { chain, where, WRITE } from './support/plans.js';
import { fixture, runnable, runner } from './support/running.js';

const read = { CSVParser: { file_path: 'in.csv', columns: { id: 'int', v: 'int' } } };
const keeping = (condition: string) => runnable(chain(read, where(condition), WRITE));

test('programs that agree on a case differ on other rows', async () => {
  const plans = ['v > 25', 'v > 26', 'v >= 26'].map(keeping);
  const given = fixture({ 'in.csv': 'id,v\n1,10\n2,40\n' });
  expect(new Set((await tryPlans(runner, plans, given)).map(({ digest }) => digest)).size).toBe(1);

  const [table] = await readInputs(runner, plans[0]!, given);
  const step = plans[0]!.plan.steps[1]!.id;
  const trials = await tryPlans(runner, plans, given, [{ ...table!, rows: [['1', '26']] }], { observe: [step] });
  expect(trials.map(({ outputs }) => outputs.get('out.csv')!.rows)).toEqual([[['1', '26']], [], [['1', '26']]]);
  expect(trials.map(({ digest }) => digest === trials[0]!.digest)).toEqual([true, false, true]);
  expect(trials.map(({ observed }) => observed.get(step)!.rows.length)).toEqual([1, 0, 1]);

  const refused = await tryPlans(runner, plans, given, [{ ...table!, rows: [['1', 'many']] }]);
  for (const { error } of refused)
    expect(error).toEqual({ step: table!.steps[0], message: expect.stringContaining("'many'") });
  expect(
    String((await writeInputs(runner, plans[0]!, given, [{ ...table!, rows: [['1', null]] }])).get('in.csv')),
  ).toBe('id,v\n1,\n');
});

test('a second job does not take the rows of the first for its own', async () => {
  const plan = keeping('v > 0');
  for (const rows of ['1,5', '1,6', '1,5']) {
    const [trial] = await tryPlans(runner, [plan], fixture({ 'in.csv': `id,v\n${rows}\n` }));
    expect(trial!.outputs.get('out.csv')!.rows).toEqual([rows.split(',')]);
  }
});

test('a step that has no recording is stopped, and does not go out', async () => {
  let requests = 0;
  const server = createServer((_, reply) => reply.end(String(++requests)))
    .listen(0, '127.0.0.1')
    .unref();
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as any).port}/rows`;
  const [trial] = await tryPlans(
    runner,
    [runnable(chain({ FetchPage: { url } }, { WriteFile: { file_path: 'page.txt' } }))],
    fixture({}),
  );
  server.close();
  expect(trial!.error).toEqual({ isStopped: true, message: expect.stringContaining('no recording') });
  expect(requests).toBe(0);
});
