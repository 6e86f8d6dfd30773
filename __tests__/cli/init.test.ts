import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { plangate } from '../support/cli.js';
import { folder, put, read } from '../support/folders.js';
import { SALES, through } from '../support/plans.js';

const jobOf = (root: string) => parse(read(root, '.github/workflows/plangate.yml')).jobs.plangate;

test('init gives a repository that passes, with the least permissions, and overwrites nothing', async () => {
  const root = folder({ '.gitattributes': '*.png binary', 'AGENTS.md': '# Ours' });
  expect((await plangate(root, ['init'])).exitCode).toBe(0);
  expect((await plangate(root, ['check'])).stdout).toBe('ok   example (2 of 2 cases)\n1 pipeline passed.');
  expect(JSON.parse(read(root, 'plangate.json'))).toEqual({ require_tested_changes: true });
  expect(jobOf(root).permissions).toEqual({ contents: 'read', statuses: 'write', 'pull-requests': 'write' });

  const plan = read(root, 'plans/example/plan.yaml');
  const [, schema] = /^# yaml-language-server: \$schema=(.*)/.exec(plan)!;
  const fits = new Ajv({ strict: false }).compile(JSON.parse(read(root, `plans/example/${schema}`)));
  expect([plan, plan.replace('condition', 'when')].map((text) => fits(parse(text)))).toEqual([true, false]);

  const guide = read(root, 'AGENTS.md');
  expect(guide).toMatch(/^# Ours\n\n## [^]*nodes[^]*validate[^]*show[^]*strengthen[^]*check[^]*Never `--accept`/);
  const attributes = read(root, '.gitattributes');
  put(root, { '.github/workflows/plangate.yml': 'mine' });
  await plangate(root, ['init', '--commit']);
  expect([read(root, '.github/workflows/plangate.yml'), read(root, '.gitattributes')]).toEqual(['mine', attributes]);
  expect(read(root, 'AGENTS.md')).toBe(guide);
  expect(attributes).toMatch(/^\*.png binary\n#/);
});

test('a second init says where --action still has to go, and validate takes the name of a pipeline', async () => {
  const root = folder({ 'plans/p/plan.json': through(), 'plans/p/fixtures/basic/in.csv': SALES });
  await plangate(root, ['init']);
  expect((await plangate(root, ['init', '--action', 'acme/plangate@abc'])).stdout).toContain(
    'replace YOUR_ORG/plangate@COMMIT_SHA with acme/plangate@abc.',
  );
  expect((await plangate(root, ['validate', 'p'])).stdout).toContain('plans/p/plan.json is valid.');
  expect((await plangate(root, ['compile', '--nodes', 'CSVParser'])).stdout).toContain('--set NODE.param=value');
});

test('init --commit lets the Action commit', async () => {
  const root = folder();
  await plangate(root, ['init', '--commit', '--action', 'acme/plangate@abc']);
  expect(read(root, 'AGENTS.md')).toMatch(/^## Data pipelines/);
  expect(jobOf(root)).toMatchObject({
    permissions: { contents: 'write', statuses: 'write' },
    steps: [
      {},
      { uses: expect.stringMatching(/^actions\/setup-python@/) },
      { uses: 'acme/plangate@abc', with: { commit: true } },
    ],
  });
});
