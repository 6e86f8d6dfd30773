import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { repository } from '../support/action.js';
import { plangate } from '../support/cli.js';
import { folder, put } from '../support/folders.js';
import { git } from '../support/git.js';
import { loopback } from '../support/loopback.js';
import { chain, pipeline, READ, SALES, through } from '../support/plans.js';
import { withProgram } from '../support/programs.js';

const ALLOW = { 'plangate.json': { allow: ['code', 'network'] } };
const MARK = 'written_by: some-model\n';

/** A pipeline whose one node runs a line of Python and passes its table on. */
const withNode = (line: string, declared = '', name = 'Probe', imports = '') => ({
  ...pipeline('own', '', SALES),
  'plans/own/plan.json': through({ [name]: {} }),
  [`registry/${name}.yaml`]: `summary: Tries.\ninput: DataFrame\noutput: DataFrame\ncolumns: same\n${declared}`,
  [`templates/${name.toLowerCase()}.py`]: `import contextlib\nfrom urllib.request import urlopen\n${imports}\n\ndef ${name.toLowerCase()}(table):\n    ${line}\n    return table\n`,
});

describe('a node that a model wrote', () => {
  const tools = folder({ bwrap: '#!/bin/sh\nexit 1\n' });
  chmodSync(join(tools, 'bwrap'), 0o755);
  const env = { PATH: `${tools}:${process.env.PATH}` };
  const REFUSED = { exitCode: 1, log: expect.stringContaining('runs only in a sandbox') };

  async function branchWith(declared: string) {
    const trace = join(folder(), 'ran');
    const line = `with contextlib.suppress(OSError): open(${JSON.stringify(trace)}, "w").close()`;
    const repo = await repository({ ...pipeline('other'), ...ALLOW });
    const first = await repo.push(withNode(line, declared), { build: true });
    return { ...repo, line, first, hasRun: () => existsSync(trace) };
  }

  test('is confined on every event and in the CLI, until it is on the base branch', async () => {
    const { push, run, author, first, hasRun } = await branchWith(MARK);
    await push({ 'plans/own/fixtures/basic/case.json': {} });
    for (const options of [
      { inputs: { commit: 'true' } },
      { event: 'push', payload: { before: first } },
      { event: 'workflow_dispatch' },
      { event: 'merge_group', payload: { merge_group: { base_sha: first, base_ref: 'refs/heads/main' } } },
    ])
      expect(await run({ ...options, env })).toMatchObject(REFUSED);
    for (const base of [[], ['--base', 'main']])
      expect((await plangate(author, ['check', 'own', ...base], env)).all).toEqual(REFUSED.log);
    expect(hasRun()).toBe(false);

    git(author, 'push', '-q', 'origin', 'feature:main');
    await push({ 'plans/own/fixtures/basic/case.json': null });
    expect([(await run({ env })).exitCode, hasRun()]).toEqual([0, true]);
  });

  test('stays confined when the branch drops the mark, or renames the node', async () => {
    const { push, run, line, hasRun } = await branchWith(MARK);
    await push(withNode(line), { build: true });
    expect(await run({ env })).toMatchObject(REFUSED);
    const renamed = { 'registry/Probe.yaml': null, 'templates/probe.py': null, ...withNode(line, '', 'Other') };
    await push(renamed, { build: true });
    expect(await run({ env })).toMatchObject(REFUSED);
    expect(hasRun()).toBe(false);
  });

  test("does not make a person's new node need a sandbox", async () => {
    const { push, run, author, line } = await branchWith(MARK);
    git(author, 'push', '-q', 'origin', 'feature:main');
    await push(withNode(line, '', 'Mine'), { build: true });
    expect((await run({ env })).exitCode).toBe(0);
  });

  withProgram('bwrap')('given a sandbox', () => {
    test('passes in it', async () => {
      const { run, hasRun } = await branchWith(MARK);
      expect([(await run({ inputs: { commit: 'true' } })).exitCode, hasRun()]).toEqual([0, false]);
    });
  });
});

test('an own node goes out only to record, and is then replayed', async () => {
  let visits = 0;
  const url = await loopback(() => ((visits += 1), { body: 'hello' }));
  const fetch = `urlopen("${url}").read().decode()`;
  const [NETWORK, IMPORT] = ['effect: network\n', 'from support.web import outside\n'];
  const root = folder(ALLOW);
  const checked = async (files: object) => {
    put(root, { ...files });
    await plangate(root, ['build']);
    const { exitCode, all } = await plangate(root, ['check']);
    return exitCode === 1 && all;
  };
  expect(await checked(withNode(fetch, NETWORK))).toContain('The node Probe would really go out');
  expect(await checked(withNode(fetch, NETWORK, 'Probe', IMPORT))).toContain('tried to reach the network');
  expect(await checked(withNode(`with contextlib.suppress(BaseException): ${fetch}`))).toContain('tried to reach');
  const recorded = `assert outside({"greeting": 1}, lambda: ${fetch}) == "hello"`;
  expect(await checked(withNode(recorded, NETWORK, 'Probe', IMPORT))).toContain('no recording of this greeting');
  expect(visits).toBe(0);

  await plangate(root, ['build', '--record']);
  expect([(await plangate(root, ['check'])).exitCode, visits]).toEqual([0, 1]);
});

test("beside an own node, a case still reaches its database and the plan's own server", async () => {
  const store = { PostgresConnector: { connection_string: 'postgresql://db.example.com/shop', table_name: 'sales' } };
  const root = folder({
    ...ALLOW,
    ...withNode('pass'),
    'plans/own/plan.json': chain(READ, { Probe: {} }, store, { RESTEndpoint: { route: '/sales', port: 8080 } }),
    'plans/own/fixtures/basic/case.json': { requests: [{ path: '/sales', contains: 'south' }] },
  });
  put(root, { 'plans/own/fixtures/basic/expected': null });
  await plangate(root, ['build']);
  expect((await plangate(root, ['check'])).all).toContain('1 pipeline passed');
});
