import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { decoded, repository } from '../support/action.js';
import { cleanEnv, plangate } from '../support/cli.js';
import { folder, put, read, ROOT } from '../support/folders.js';
import { blocks } from '../support/manual.js';
import { withProgram } from '../support/programs.js';
import { cacheFolder } from '../../src/workspace/cache-folder.js';

async function starter(...flags: string[]) {
  const root = folder();
  await plangate(root, ['init', '--action', `acme/plangate@${'a'.repeat(40)}`, ...flags]);
  return root;
}

withProgram('actionlint')('the workflows, ours and those that init writes', () => {
  test.each([['actionlint'], ['zizmor', '--offline', '--quiet']])('pass %s', async (program, ...flags) => {
    for (const root of [ROOT, await starter(), await starter('--commit')]) {
      const files = readdirSync(join(root, '.github/workflows')).map((name) => `.github/workflows/${name}`);
      expect(await execa(program, [...flags, ...files], { cwd: root, reject: false, all: true })).toMatchObject({
        exitCode: 0,
        all: expect.not.stringContaining('error'),
      });
    }
  });
});

withProgram('act')('under a real runner', () => {
  test('the Action commits, comments and hands its outputs on; the README shows that plan and comment', async () => {
    const example = {
      'plans/revenue/plan.yaml': blocks('README.md', '# plans/revenue/plan.yaml')[0]!,
      ...Object.fromEntries(
        ['fixtures/basic/orders.csv', 'fixtures/basic/expected/revenue.csv'].map((name) => [
          `plans/revenue/${name}`,
          read(ROOT, `starter/example/${name}`),
        ]),
      ),
    };
    const { github, push, author } = await repository(example);
    const head = await push({
      'plans/revenue/plan.yaml': example['plans/revenue/plan.yaml']
        .replace("== 'paid'", "in ['paid', 'invoiced']")
        .replace('count()', 'count_distinct(id)'),
      'plans/revenue/fixtures/basic/expected/revenue.csv':
        'region,orders,revenue\nAPAC,1,310.00\nEMEA,1,120.00\nNA,3,140.49\n',
    });
    for (const part of ['action.yml', 'package.json', 'dist', 'registry', 'templates', 'harness'])
      cpSync(join(ROOT, part), join(author, 'tool', part), { recursive: true });
    const steps = [
      { uses: 'actions/checkout@v5' }, // act copies the folder instead of fetching this
      { id: 'gate', uses: './tool', with: { commit: true, 'openai-base-url': 'http://127.0.0.1:9/v1' } },
      {
        run: 'echo "said: $SAID"',
        env: { SAID: '${{ steps.gate.outputs.verdict }} ${{ steps.gate.outputs.pipelines }}' },
      },
    ];
    const pull_request = {
      number: 1,
      changed_files: 2,
      head: { ref: 'feature', sha: head, repo: { full_name: 'acme/data' } },
      base: { ref: 'main', sha: github.tip('main') },
    };
    const home = folder({ 'event.json': { number: 1, pull_request } });
    put(home, { 'gate.yml': { on: 'pull_request', jobs: { gate: { 'runs-on': 'host', steps } } } });
    const env = {
      GITHUB_REPOSITORY: 'acme/data',
      GITHUB_API_URL: github.url,
      GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
      GITHUB_SERVER_URL: github.url,
      PLANGATE_CACHE: cacheFolder(process.env),
    };
    const { all, exitCode } = await execa(
      'act',
      [
        ...[
          'pull_request',
          '-P',
          'host=-self-hosted',
          '-W',
          join(home, 'gate.yml'),
          '-e',
          join(home, 'event.json'),
          '-s',
          'GITHUB_TOKEN=test-token',
        ],
        ...['--action-offline-mode', '--no-cache-server', '--container-daemon-socket', '-'],
        ...Object.entries(env).flatMap((pair) => ['--env', pair.join('=')]),
      ],
      {
        cwd: author,
        env: cleanEnv({ XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, ACT_DISABLE_VERSION_CHECK: '1' }),
        extendEnv: false,
        reject: false,
        all: true,
        timeout: 90_000,
      },
    );
    expect([/\| (said: .*)/.exec(all)?.[1] ?? all, exitCode]).toEqual(['said: pass ["revenue"]', 0]);
    expect(github.statuses).toMatchObject([{ sha: github.tip('feature'), state: 'success' }]);

    // Its links lead to the loopback server.
    const quoted = decoded(github.comments[0].body)
      .replaceAll(/\[(.+?)\]\(http:.+?\)/g, '$1')
      .split('\n')
      .slice(1, -1)
      .map((line) => `> ${line}`.trimEnd())
      .join('\n');
    const readme = read(ROOT, 'README.md').replace(
      /(?<=<!-- prettier-ignore-start -->\n)[^]*(?=\n<!-- prettier-ignore-end -->)/,
      () => quoted,
    );
    if (process.env.npm_lifecycle_event === 'docs') writeFileSync(join(ROOT, 'README.md'), readme);
    expect(read(ROOT, 'README.md')).toBe(readme);
  });
});
