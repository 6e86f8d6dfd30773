import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { afterAll, describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import type { Tokens } from 'marked';
import { parse } from 'yaml';
import * as commands from '../src/cli/commands.js';
import { runner as shellRunner } from '../src/cli/shell.js';
import { renderReport, verdict } from '../src/report/terminal.js';
import { cleanEnv, plangate } from './support/cli.js';
import { folder, put, read, ROOT } from './support/folders.js';
import { CASE, gateIn, generate } from './support/gating.js';
import { loopback } from './support/loopback.js';
import { blocks, listings, tokensOf } from './support/manual.js';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));
const PASSED = { exitCode: 0 };

/** In lines. A reviewer has to scroll through what the linker adds. */
const LONGEST_APP = 1842;

afterAll(() => shellRunner.close());

const GIT_CONFIG = '[user]\nname = Test\nemail = test@example.com\n';
const FLAGS = { accept: { type: 'boolean' }, base: { type: 'string' }, action: { type: 'string' } } as const;

/** PlanGate's commands share one warm Python in this process, but for `run`, which reads its own arguments. */
async function typed(root: string, line: string) {
  const [program, ...args] = line.split(' ');
  if (program !== 'plangate') {
    const env = cleanEnv({ GIT_CONFIG_GLOBAL: join(folder({ config: GIT_CONFIG }), 'config') });
    return execa(line, { shell: true, cwd: root, env, extendEnv: false, reject: false, all: true });
  }
  if (args[0] === 'run') return plangate(root, args);
  const { values, positionals } = parseArgs({ args: args.slice(1), options: FLAGS, allowPositionals: true });
  const takesList = ['build', 'check', 'strength', 'strengthen'].includes(args[0]!);
  const home = process.cwd();
  process.chdir(root);
  try {
    const { ok, text } = await (commands as any)[args[0]!](...(takesList ? [positionals] : positionals), values);
    return { exitCode: ok ? 0 : 1, all: text as string };
  } finally {
    process.chdir(home);
  }
}

/** Types each `$` line, and compares what it prints. A line of `…` stands for any lines. */
async function follow(root: string, transcript: string) {
  for (const entry of transcript.split(/^\$ /m).slice(1)) {
    const [line, ...shown] = entry.trimEnd().split('\n');
    const { all, exitCode } = await typed(root, line!);
    const pattern = shown.map((text) => (text === '…' ? '(.*\\n)+' : `${RegExp.escape(text)}\\n`)).join('');
    expect(all && `${all}\n`).toMatch(new RegExp(`^${pattern}$`));
    expect([line, exitCode]).toEqual([line, /^FAIL |: error /m.test(entry) ? 1 : 0]);
  }
}

test('Tutorial: each command prints what the page shows, and init writes the workflow of the README', async () => {
  const root = folder();
  for (const { file, lang, text } of listings('docs/tutorial.md')) {
    if (lang === 'console') await follow(root, text);
    else if (lang === 'diff') {
      const [before, after] = text.split('\n').map((line) => line.slice(1));
      put(root, { [file!]: read(root, file!).replace(before!, after!) });
    } else if (lang !== 'sh') put(root, { [file!]: text });
  }
  expect(read(root, 'reports/revenue.csv')).toBe('region,orders,revenue\nnorth,1,120.00\nsouth,1,80.00\n');
  expect(parse(blocks('README.md', 'name: PlanGate')[0]!)).toEqual(parse(read(root, '.github/workflows/plangate.yml')));
});

describe('Recipes', () => {
  const recipes = Map.groupBy(
    listings('docs/recipes.md').filter(({ lang }) => lang !== 'sh'),
    ({ heading }) => heading,
  );
  /** A recipe's last block is its result. */
  function recipe(heading: string) {
    const parts = recipes.get(heading)!;
    const { 'plan.yaml': plan, ...inputs } = Object.fromEntries(
      parts.slice(0, -1).map(({ file, text }) => [file, text]),
    );
    const root = folder({ 'plans/p/plan.yaml': plan });
    put(join(root, CASE), inputs);
    return { root, plan, result: parts.at(-1)! };
  }

  test.each([...recipes.keys()])('%s', async (heading) => {
    const { root, result } = recipe(heading);
    expect(await gateIn(root, { generate: true, accept: true })).toMatchObject({ ok: true });
    expect(read(root, `${CASE}/expected/${result.file ?? 'stdout.csv'}`)).toBe(result.text);
  });

  test('a short plan has a short app.py, with and without declared columns', async () => {
    const { root, plan } = recipe('Keep the largest rows');
    const declared = plan.replace('orders.csv', 'orders.csv, columns: { id: int, status: str, amount: int }');
    for (const text of [plan, declared]) {
      put(root, { 'plans/p/plan.yaml': text });
      expect(await generate(root)).toMatchObject({ ok: true });
      expect(read(root, 'plans/p/app.py').split('\n').length).toBeLessThanOrEqual(LONGEST_APP);
    }
  });
});

describe('the examples', () => {
  const orders = 'id,status,ordered\n1,paid,2025-02-28\n2,open,2025-03-01\n';
  const cases = [
    { 'expected/paid.csv': 'id,status,ordered\n1,paid,2025-02-28\n' },
    {
      'orders.csv': 'id,customer,amount\n1,ann,5\n2,bo,7\n',
      'customers.csv': 'customer,region\nann,north\n',
      'expected/all.csv': 'id,customer,amount,region\n1,ann,5,north\n2,bo,7,\n',
      'expected/report.csv': 'id,region,total\n1,north,5\n2,,7\n',
    },
    {
      'orders.csv': 'size,ordered,amount\nL,2024-01-02,10\nS,2025-01-02,90\nS,2024-03-02,20\nS,2024-05-02,30\n',
      'expected/stdout.csv': 'size,year,orders,revenue,each\nS,2025,1,90,90.0\nS,2024,2,50,25.0\nL,2024,1,10,10.0\n',
    },
    {
      'case.json': { variables: { since: '2025-03-01' } },
      'expected/postgres/orders.csv': 'id,status,ordered\n2,open,2025-03-01\n',
      'expected/plangate-types.json': {
        outputs: { 'postgres/orders.csv': { types: { id: 'bigint', status: 'text', ordered: 'text' } } },
      },
    },
  ];
  test.each(blocks('docs/plans.md', '# plan.yaml').map((plan, index) => [index, plan] as const))(
    'Plans: plan %i',
    async (index, plan) => {
      const root = folder({ 'plans/example/plan.yaml': plan });
      put(join(root, 'plans/example/fixtures/basic'), { 'orders.csv': orders, ...cases[index] });
      expect(await generate(root)).toMatchObject({ ok: true });
      const report = await gateIn(root, {});
      expect([renderReport(report), verdict(report)]).toEqual(['ok   example (1 of 1 case)', '1 pipeline passed']);
    },
  );

  test('LTP: the plan fetches, loops and writes both files', async () => {
    const api = await loopback(({ headers }) =>
      headers.authorization === 'key' ? { body: [{ id: 'a' }, { id: 'b' }] } : { status: 401 },
    );
    const plan = blocks('docs/ltp.md', '# plan.ltp')[0]!.replace(/https:\/\/[^/]+/g, api);
    const root = folder({
      'plangate.json': { allow: ['network'] },
      'plan.ltp': plan,
      'sales/a.csv': 'shop,amount\na,5\na,9\n',
      'sales/b.csv': 'shop,amount\nb,7\n',
    });
    const env = { PLANGATE_VAR_API_KEY: 'key', no_proxy: '127.0.0.1' };
    expect(await plangate(root, ['run', 'plan.ltp'], env)).toMatchObject(PASSED);
    expect(read(root, 'totals.csv')).toBe('shop,count\na,2\nb,1\n');
    expect(read(root, 'best.csv')).toBe('shop,amount\na,9\nb,7\na,5\n');
  });

  test('Shared steps: the node takes the tax out', async () => {
    const root = folder({
      'registry/NetAmount.yaml': blocks('docs/shared-steps.md', '# registry/NetAmount.yaml')[0]!,
      'plan.yaml': blocks('docs/shared-steps.md', '# plan.yaml')[0]!,
      'orders.csv': 'total\n125\n0\n',
    });
    expect(await plangate(root, ['run', 'plan.yaml'])).toMatchObject({ ...PASSED, stdout: 'total,net\n125,100.0' });
  });

  test('Own nodes: the node adds its column', async () => {
    const root = folder({
      'plangate.json': { allow: ['code'] },
      'registry/AddTax.yaml': blocks('docs/own-nodes.md', '# registry/AddTax.yaml')[0]!,
      'templates/add_tax.py': blocks('docs/own-nodes.md', '# templates/add_tax.py')[0]!,
      'in.csv': 'net\n100\n',
      'plan.json': {
        nodes: ['CSVParser', 'AddTax'],
        edges: ['CSVParser -> AddTax'],
        parameters: { CSVParser: { file_path: 'in.csv' }, AddTax: { column: 'net' } },
      },
    });
    expect(await plangate(root, ['run', 'plan.json'])).toMatchObject({ ...PASSED, stdout: 'net,gross\n100,120.0' });
  });
});

/** As GitHub names them. */
const anchorsOf = (page: string) =>
  tokensOf<Tokens.Heading>(page, 'heading').map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('the relative links of %s lead to a file and a heading', (page) => {
  const links = tokensOf<Tokens.Link>(page, 'link').map(({ href }) => href);
  const broken = links.filter((link) => {
    if (/^\w+:/.test(link)) return false;
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});
