import { chmodSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { findInterpreter } from '../../src/run/interpreter.js';
import { folder } from '../support/folders.js';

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
