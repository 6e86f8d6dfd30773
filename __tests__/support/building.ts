import { afterAll } from '@jest/globals';
import { build } from '../../src/cli/check.js';
import { runner } from '../../src/cli/shell.js';

afterAll(() => runner.close());

/** `plangate build --format json` in this process, on a warm Python. It changes folder, so one may run at a time. */
export async function buildJson(
  root: string,
  model: { OPENAI_API_KEY: string; OPENAI_BASE_URL: string },
  options = {},
) {
  const home = process.cwd();
  Object.assign(runner.environment.env, model);
  process.chdir(root);
  const { ok, json } = await build([], options).finally(() => process.chdir(home));
  return { exitCode: ok ? 0 : 1, ...JSON.parse(JSON.stringify(json)) };
}
