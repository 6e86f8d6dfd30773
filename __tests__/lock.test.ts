import { expect, test } from '@jest/globals';
import { requirementsText } from '../src/plan/requirements.js';
import { hashesOf, lockOf } from '../src/workspace/package-files.js';
import { read, ROOT } from './support/folders.js';

const SETS = Object.values<string[]>(JSON.parse(read(ROOT, 'templates/packages.json')));

test('every pin has hashes, and nothing else has; `npm run lock` mends this', () => {
  const lock = Object.entries<string[]>(JSON.parse(read(ROOT, 'templates/hashes.json')));
  const sound = lock.filter(([, hashes]) => hashes.length > 0 && hashes.every((hash) => /^[\da-f]{64}$/.test(hash)));
  expect(sound.map(([pin]) => pin).sort()).toEqual([...new Set(SETS.flat())].sort());
});

test("the gate installs our sets by hash, and an own node's as they are, even where it names a pin of ours", () => {
  for (const pins of SETS) expect(lockOf(pins)).toContain(`--hash=sha256:${hashesOf(pins[0])[0]}`);
  expect(lockOf([SETS.find((pins) => pins[0].startsWith('flask'))![0]])).toBeUndefined();
});

test("requirements.txt is locked, unless pip would then refuse an own node's packages", () => {
  const hashes = () => ['1', '2'];
  const locked = 'a==1 \\\n    --hash=sha256:1 \\\n    --hash=sha256:2\n';
  expect([requirementsText(['a==1'], [], hashes), requirementsText(['a==1'], ['a==1'], hashes)]).toEqual([
    locked,
    locked,
  ]);
  const mixed = requirementsText(['a==1'], ['b==2'], hashes);
  expect(mixed.replace(/^#.*\n/gm, '')).toBe('a==1\nb==2\n');
  expect([...mixed.matchAll(/^#: (.*\n)/gm)].map(([, line]) => line).join('')).toBe(locked);
});
