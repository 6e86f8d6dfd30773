import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { plangate } from '../support/cli.js';
import { folder, put, read } from '../support/folders.js';

const jobOf = (root: string) => parse(read(root, '.github/workflows/plangate.yml')).jobs.plangate;

test('init gives a repository that passes, with the least permissions, and overwrites nothing', async () => {
  const root = folder({ '.gitattributes': '*.png binary' });
  expect((await plangate(root, ['init'])).exitCode).toBe(0);
  expect((await plangate(root, ['check'])).stdout).toBe('ok   example (2 of 2 cases)\n1 pipeline passed.');
  expect(JSON.parse(read(root, 'plangate.json'))).toEqual({ require_tested_changes: true });
  expect(jobOf(root).permissions).toEqual({ contents: 'read', statuses: 'write', 'pull-requests': 'write' });

  const attributes = read(root, '.gitattributes');
  put(root, { '.github/workflows/plangate.yml': 'mine' });
  await plangate(root, ['init', '--commit']);
  expect([read(root, '.github/workflows/plangate.yml'), read(root, '.gitattributes')]).toEqual(['mine', attributes]);
  expect(attributes).toMatch(/^\*.png binary\n#/);
});

test('init --commit lets the Action commit', async () => {
  const root = folder();
  await plangate(root, ['init', '--commit', '--action', 'acme/plangate@abc']);
  expect(jobOf(root)).toMatchObject({
    permissions: { contents: 'write', statuses: 'write' },
    steps: [
      {},
      { uses: expect.stringMatching(/^actions\/setup-python@/) },
      { uses: 'acme/plangate@abc', with: { commit: true } },
    ],
  });
});
