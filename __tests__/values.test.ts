import { expect, test } from '@jest/globals';
import { folder, read } from './support/folders.js';
import { chain, READ, WRITE } from './support/plans.js';
import { runApp } from './support/running.js';

const DECLARED = { CSVParser: { file_path: 'in.csv', columns: { id: 'int' } } };
const showing = (variables: object, name = 'code') => ({
  variables,
  ...chain(DECLARED, { ColumnCalculator: { columns: { got: `$${name}` } } }, WRITE),
});
const PLAN = showing({ code: { default: 'default' }, key: { secret: true } });

async function got(values: string, args = ['--values', 'v.toml'], env = {}, plan: object = PLAN) {
  const root = folder({ 'in.csv': 'id\n1\n', 'v.toml': values });
  const { exitCode, stderr } = await runApp(root, plan, { args, env: { PLANGATE_VAR_KEY: 'k3y', ...env } });
  return exitCode === 0 ? read(root, 'out.csv').trim().split(',').at(-1) : stderr;
}

test("a flag wins over the environment, then the pipeline's table, the shared values and the default", async () => {
  const shared = '[shared]\ncode = "007"\nanother = 1\n';
  const both = `${shared}[pipelines.test]\ncode = "own"\n`;
  const env = { PLANGATE_VALUES: 'v.toml', PLANGATE_VAR_CODE: 'env' };
  expect(await got('')).toBe('default');
  expect(await got(shared)).toBe('007');
  expect(await got(both, [], { PLANGATE_VALUES: 'v.toml' })).toBe('own');
  expect(await got(both, [], env)).toBe('env');
  expect(await got(both, ['--code', 'flag'], env)).toBe('flag');
});

test.each([
  ['[shared]\nkey = "hunter2"', "has the secret 'key'"],
  ['[shared]\nurl = "postgres://me:hunter2@db/shop"', "has a password in 'url'"],
  ['[pipelines.test]\ncoed = "x"', "Did you mean 'code'?"],
  ['code = "x"', 'Values go under [shared]'],
  ['[shared]\ncode = 1.10', 'needs quotes'],
  ['[shared]\ncode = 007', 'is not TOML'],
])('%j is refused', async (values, message) => {
  const said = await got(values);
  expect(said).toContain(message);
  expect(said).not.toContain('hunter2');
});

test('a variable called values keeps its flag, and a plan with no variables accepts the file', async () => {
  expect(await got('', ['--values', 'mine'], {}, showing({ values: {} }, 'values'))).toBe('mine');
  expect(await got('', undefined, {}, chain(READ, WRITE))).toBe('id\n1');
});
