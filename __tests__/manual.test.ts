import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { marked, type Token, type Tokens } from 'marked';
import { parse } from 'yaml';
import { plangate } from './support/cli.js';
import { folder, put, read, ROOT } from './support/folders.js';
import { loopback } from './support/loopback.js';

const PAGES = ['README.md', 'CHANGELOG.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter(
  (name) => name.endsWith('.md'),
);
const PASSED = { exitCode: 0 };

function tokensOf<Kind extends Token>(page: string, type: Kind['type']) {
  const found: Kind[] = [];
  marked.walkTokens(marked.lexer(read(ROOT, page)), (token) => void (token.type === type && found.push(token as Kind)));
  return found;
}

/** A page's code blocks that start with these words. */
const blocks = (page: string, start: string) =>
  tokensOf<Tokens.Code>(page, 'code')
    .filter(({ text }) => text.startsWith(start))
    .map(({ text }) => `${text}\n`);

/** In lines. A reviewer has to scroll through what the linker adds. */
const LONGEST_APP = 1800;

describe('the examples', () => {
  test('README: the workflow is the one that init writes, and the steps end in a pipeline that passes', async () => {
    const root = folder();
    const follow = async (start: string) => {
      for (const line of blocks('README.md', start)[0]!.trim().split('\n'))
        expect(await plangate(root, line.replace(/ +#.*/, '').split(' ').slice(1))).toMatchObject(PASSED);
    };
    await follow('plangate init');
    expect(parse(blocks('README.md', 'name: PlanGate')[0]!)).toEqual(
      parse(read(root, '.github/workflows/plangate.yml')),
    );

    put(root, {
      'plans/top-orders/plan.yaml': blocks('README.md', '# plan.yaml')[0]!,
      'plans/top-orders/fixtures/basic/orders.csv': blocks('README.md', 'id,')[0]!,
    });
    await follow('plangate validate');
    expect(read(root, 'plans/top-orders/fixtures/basic/expected/top.csv')).toBe(
      'id,status,amount\n1,paid,120\n4,paid,80\n',
    );
    const lines = () => read(root, 'plans/top-orders/app.py').split('\n').length;
    expect(lines()).toBeLessThanOrEqual(LONGEST_APP);

    put(root, { 'plans/top-orders/plan.yaml': blocks('README.md', '# plan.yaml')[0]! });
    expect(await plangate(root, ['build', 'top-orders'])).toMatchObject(PASSED);
    expect(lines()).toBeLessThanOrEqual(LONGEST_APP);
  });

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
      expect(await plangate(root, ['build'])).toMatchObject(PASSED);
      expect((await plangate(root, ['check'])).stdout).toBe('ok   example (1 of 1 case)\n1 pipeline passed.');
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
