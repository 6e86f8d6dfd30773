import { chmodSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { findInterpreter } from '../../src/run/interpreter.js';
import { cacheFolder } from '../../src/workspace/cache-folder.js';
import { pinsOf } from '../../src/workspace/package-files.js';
import { plangate } from '../support/cli.js';
import { folder } from '../support/folders.js';
import { pipeline } from '../support/plans.js';
import { runner } from '../support/running.js';

test("a runner's tool cache is searched when the path has no Python that is new enough", async () => {
  const inCache = (version: string) => `tools/Python/${version}/${process.arch}/bin/python3`;
  // The probe fails on an old Python, as these do.
  const old = ['bin/python3', inCache('3.12.9'), inCache('3.9.21')];
  const root = folder(Object.fromEntries(old.map((path) => [path, '#!/bin/sh\nexit 1\n'])));
  old.forEach((path) => chmodSync(join(root, path), 0o755));
  const env = { PATH: join(root, 'bin'), PLANGATE_CACHE: join(root, 'cache'), RUNNER_TOOL_CACHE: join(root, 'tools') };
  await expect(findInterpreter(env)).rejects.toThrow('Python 3.15 or newer is not on the path');

  const newest = join(root, inCache('3.15.0'));
  mkdirSync(dirname(newest), { recursive: true });
  symlinkSync((await findInterpreter(process.env)).executable, newest);
  expect((await findInterpreter(env)).executable).toBe(newest);
});

test("the manual's relative PLANGATE_PYTHON works, through a wrapper that prints, beside a folder called .env", async () => {
  const { executable, env } = await runner.environment.command([pinsOf('polars')]);
  const root = folder({
    ...pipeline('p'),
    '.env/bin/python': `#!/bin/sh\necho Welcome\nPYTHONPATH='${env.PYTHONPATH}' exec '${executable}' "$@"\n`,
  });
  chmodSync(join(root, '.env/bin/python'), 0o755);
  const { all, exitCode } = await plangate(root, ['build', '--accept'], { PLANGATE_PYTHON: '.env/bin/python' });
  expect([exitCode, all]).toEqual([0, expect.stringContaining('1 of 1 case')]);
});

test('a relative cache is in the current folder, wherever Python runs', () => {
  expect(cacheFolder({ PLANGATE_CACHE: 'cache' })).toBe(join(process.cwd(), 'cache'));
});
