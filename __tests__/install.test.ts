import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { cleanEnv } from './support/cli.js';
import { folder, ROOT } from './support/folders.js';

test('the packed CLI, installed offline and outside the checkout, sets up a repository that passes', async () => {
  const [prefix, repository] = [folder(), folder()];
  const run = execa({ env: cleanEnv({ npm_config_cache: folder() }), extendEnv: false });
  const packed = await run('npm', ['pack', '--silent', '--pack-destination', prefix], { cwd: ROOT });
  await run('npm', ['install', '--global', '--offline', '--prefix', prefix, `./${packed.stdout}`], { cwd: prefix });

  const plangate = join(prefix, 'bin', 'plangate');
  await run(plangate, ['init'], { cwd: repository });
  const { stdout } = await run(plangate, ['check'], { cwd: repository });
  expect(stdout).toBe('ok   example (2 of 2 cases)\n1 pipeline passed.');
});
