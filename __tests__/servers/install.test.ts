import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { lockedPins } from '../../src/plan/requirements.js';
import { Environment } from '../../src/run/environment.js';
import { folder } from '../support/folders.js';

const PINS = ['tiny==1.0'];

test('the gate refuses a wheel whose hash is not the locked one, and keeps nothing of it', async () => {
  const root = folder({
    'tiny.py': '',
    'tiny-1.0.dist-info/METADATA': 'Metadata-Version: 2.1\nName: tiny\nVersion: 1.0\n',
    'tiny-1.0.dist-info/WHEEL': 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    'tiny-1.0.dist-info/RECORD': '',
  });
  const wheel = join(root, 'tiny-1.0-py3-none-any.whl');
  await execa('python3', ['-m', 'zipfile', '-c', wheel, 'tiny.py', 'tiny-1.0.dist-info'], { cwd: root });
  const env = { ...process.env, PLANGATE_CACHE: folder(), PLANGATE_PYTHON: '' };
  const lockedTo = (hash: string) =>
    new Environment(
      env,
      () => undefined,
      undefined,
      (pins) => `--no-index\n--find-links ${root}\n${lockedPins(pins, () => [hash])}`,
    );

  const wrong = lockedTo('0'.repeat(64));
  await expect(wrong.libraries([PINS])).rejects.toThrow(/DO NOT MATCH THE HASHES/);
  expect(await wrong.has(PINS)).toBe(false);
  const [installed] = await lockedTo(createHash('sha256').update(readFileSync(wheel)).digest('hex')).libraries([PINS]);
  expect(existsSync(join(installed, 'tiny.py'))).toBe(true);
});
