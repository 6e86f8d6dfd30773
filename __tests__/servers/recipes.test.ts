import { cpSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { marked } from 'marked';
import { parse } from 'yaml';
import { requirementsText } from '../../src/plan/requirements.js';
import { hashesOf } from '../../src/workspace/package-files.js';
import { cleanEnv, plangate } from '../support/cli.js';
import { DATABASES } from '../support/databases.js';
import { folder, put, read, ROOT } from '../support/folders.js';
import { chain, READ, SALES } from '../support/plans.js';
import { withProgram } from '../support/programs.js';

const block = (start: string): string =>
  marked
    .lexer(read(ROOT, 'docs/production.md'))
    .flatMap((token) => (token.type === 'code' && token.text.startsWith(start) ? [`${token.text}\n`] : []))[0];

const WORKFLOW = block('name: Nightly');
const { root, sql, store, open } = DATABASES.PostgreSQL();
const address = open.PostgresReader.connection_string;
const [pipeline, server] = [join(root, 'plans/orders'), folder({ 'in.csv': SALES })];
const shell = (script: string, cwd: string, env = cleanEnv()) =>
  execa('sh', ['-ec', script.replaceAll('/srv/orders', server)], { cwd, env, extendEnv: false });
/** The environment that the page's commands for cron have made stands in for setup-python's. */
const onRunner = (more: object = {}) =>
  cleanEnv({ PATH: `${join(server, 'venv/bin')}${delimiter}${process.env.PATH}`, ...more });

beforeAll(async () => {
  const load = store({ connection_string: '${database_url}', mode: 'upsert', key: 'id' });
  const plan = { variables: { database_url: { type: 'str', secret: true } }, ...chain(READ, load) };
  put(root, { 'plans/orders/plan.json': plan, 'plans/orders/fixtures/basic/in.csv': SALES, 'in.csv': SALES });
  expect(await plangate(root, ['build', '--accept'])).toMatchObject({ exitCode: 0 });
  for (const name of ['app.py', 'requirements.txt']) cpSync(join(pipeline, name), join(server, name));
  await shell(block('cd /srv/orders'), root);
}, 300_000);

test("cron's line is silent on a good night, and prints the error on a bad one", async () => {
  sql('DROP TABLE IF EXISTS t');
  put(server, { env: `export PLANGATE_VAR_DATABASE_URL='${address}'\n` });
  const night = () => shell(block('17 2').split(' ').slice(5).join(' '), root, { PATH: '/usr/bin:/bin' } as any);
  expect(await night()).toMatchObject({ stdout: '', stderr: '' });
  expect([sql('SELECT count(*) FROM t'), JSON.parse(read(server, 'report.json')).ok]).toEqual(['3', true]);
  put(server, { env: '' });
  expect((await night()).stdout).toContain("the variable 'database_url' has no value");
  expect(JSON.parse(read(server, 'report.json')).ok).toBe(false);
});

test("the workflow's commands load the table and show the report", async () => {
  sql('DROP TABLE IF EXISTS t');
  for (const { run, env = {} } of parse(WORKFLOW.replace('${{ secrets.DATABASE_URL }}', address)).jobs.load.steps)
    if (run) await shell(run, root, onRunner({ ...env, GITHUB_STEP_SUMMARY: 'summary.md' }));
  expect(sql('SELECT count(*) FROM t')).toBe('3');
  expect(JSON.parse(read(root, 'summary.md'))).toMatchObject({ ok: true, steps: [{ rows: 3 }, { inserted: 3 }] });
});

test("a pipeline with an own node's packages installs in two steps", async () => {
  const locked = read(pipeline, 'requirements.txt').replace(/^#.*\n/, '');
  const own = folder({
    'requirements.txt': requirementsText(locked.match(/^\S+==\S+/gm)!, ['blinker==1.9.0'], hashesOf),
  });
  await shell(block('sed -n'), own, onRunner());
  expect(read(own, 'locked.txt')).toBe(locked);
  await shell('python -c "import blinker"', own, onRunner());
});

withProgram('actionlint')('the workflow', () => {
  test.each([['actionlint'], ['zizmor', '--offline', '--quiet']])('passes %s', async (program, ...flags) => {
    const cwd = folder({ '.github/workflows/nightly.yml': WORKFLOW });
    const linted = await execa(program, [...flags, '.github/workflows/nightly.yml'], { cwd, reject: false, all: true });
    expect(linted).toMatchObject({ exitCode: 0, all: expect.not.stringContaining('error') });
  });
});
