import { describe, expect, test } from '@jest/globals';
import { downstreamOf, upstreamOf } from '../src/graph/graph.js';
import { pipelineGraph } from '../src/graph/pipeline-graph.js';
import { openWorkspace } from '../src/workspace/workspace.js';
import { plangate } from './support/cli.js';
import { folder, read } from './support/folders.js';
import { generate } from './support/gating.js';
import { chain, codesOf, type Link } from './support/plans.js';

type Plans = Record<string, object | string>;

const from = (file_path: string, more = {}) => ({ CSVParser: { file_path, ...more } });
const to = (output_path: string) => ({ CSVExporter: { output_path } });
const copy = (input: string, output: string, more = {}) => chain(from(input, more), to(output));
const stores = (table_name: string, db_path = 'shop.db') =>
  chain(from('raw.csv'), { SQLiteConnector: { db_path, table_name } });
const SHOP = { SQLiteReader: { db_path: 'shop.db' } };
const queries = (query: string, opener: Link = SHOP, more = {}) => chain(opener, { QueryEngine: { query, ...more } });
const using = (variables: object, plan: object) => ({ variables, ...plan });

const repository = (plans: Plans) =>
  folder(
    Object.fromEntries(
      Object.entries(plans).map(([name, plan]) => [
        `plans/${name}/plan.${typeof plan === 'string' ? 'ltp' : 'json'}`,
        plan,
      ]),
    ),
  );
const graphOf = (plans: Plans) => pipelineGraph(openWorkspace(repository(plans)));

async function found(plans: Plans): Promise<string[]> {
  const { links, diagnostics, pipelines } = await graphOf(plans);
  expect([...pipelines].filter(([, { isWhole }]) => !isWhole)).toEqual([]);
  return [
    ...links.map(({ producer, writer, consumer }) => `${producer} ${writer.name} ${consumer}`),
    ...[...diagnostics.values()].flat().map(({ code }) => code),
  ];
}

describe('links', () => {
  const A = copy('raw.csv', 'out/a.csv');
  const served = (connection_string: string) =>
    chain(from('raw.csv'), { PostgresConnector: { connection_string, table_name: 'public.orders' } });
  const asks = (connection_string: string, more = {}) =>
    queries('SELECT id FROM Orders', { PostgresReader: { connection_string } }, more);
  const secret = (name: string) => ({ [name]: { secret: true } });
  const sheet = (name: string) => chain({ ExcelParser: { file_path: 'a.xlsx', sheet: name } });
  const FILE = { file: { type: 'str' } };

  test.each<[string, Plans, string[]]>([
    ['a path, however it is spelt', { a: A, b: copy('./out//a.csv', 'b.csv') }, ['a out/a.csv b']],
    [
      'a glob',
      { a: A, b: copy('x.csv', 'out/b.csv'), c: copy('out/*.csv', 'c.csv') },
      ['a out/a.csv c', 'b out/b.csv c'],
    ],
    [
      "a variable's default",
      { a: A, b: using({ dir: { default: 'out' } }, copy('${dir}/a.csv', 'b.csv')) },
      ['a out/a.csv b'],
    ],
    ['a bare variable', { a: using(FILE, copy('x.csv', '${file}')), b: using(FILE, copy('${file}', 'b.csv')) }, []],
    [
      'LTP',
      { a: A, b: 'PLAN_START\nS1: @CSV_PARSER("out/a.csv") > $t\nS2: @CSV_EXPORTER($t, "b.csv") > $f\nPLAN_END\n' },
      ['a out/a.csv b'],
    ],
    [
      'a sheet',
      {
        a: chain(from('x.csv'), { ExcelExporter: { output_path: 'a.xlsx', sheet: 'One' } }),
        b: sheet('One'),
        c: sheet('Two'),
      },
      ['a a.xlsx b'],
    ],
    [
      'the tables of a query, without what WITH hides',
      {
        a: stores('orders'),
        b: stores('paid'),
        c: stores('refunds'),
        d: stores('orders', 'other.db'),
        e: queries('WITH paid AS (SELECT id FROM ORDERS) SELECT id FROM paid WHERE id NOT IN (SELECT id FROM refunds)'),
      },
      ['a shop.db/orders e', 'c shop.db/refunds e'],
    ],
    [
      'a server, whoever logs in',
      {
        a: served('postgresql://etl@db.example.com/shop'),
        b: asks('postgres://bi@db.example.com/shop'),
        c: asks('postgresql://etl@db.example.com/other'),
      },
      ['a postgres/orders b'],
    ],
    [
      'a server from a variable',
      {
        a: using(secret('url'), served('${url}')),
        b: using(secret('url'), asks('${url}')),
        c: using(secret('source'), asks('${source}')),
        d: using(secret('source'), asks('${source}', { producer: 'a' })),
      },
      ['a postgres/orders b', 'a postgres/orders d'],
    ],
    ['several writers', { a: A, b: A, c: copy('out/a.csv', 'c.csv') }, []],
    ['one of several, named', { a: A, b: A, c: copy('out/a.csv', 'c.csv', { producer: 'b' }) }, ['b out/a.csv c']],
    [
      'all of them, named',
      { a: A, b: A, c: copy('out/a.csv', 'c.csv', { producer: ['a', 'b'] }) },
      ['a out/a.csv c', 'b out/a.csv c'],
    ],
    ['none', { a: A, b: copy('out/a.csv', 'b.csv', { producer: false }) }, []],
    [
      'none, for a whole database',
      { a: stores('t'), b: queries('SELECT * FROM t', { SQLiteReader: { db_path: 'shop.db', producer: false } }) },
      [],
    ],
    [
      'a named one behind a variable',
      { a: A, b: using(FILE, copy('${file}', 'b.csv', { producer: 'a' })) },
      ['a out/a.csv b'],
    ],
    [
      'a variable that could be either output',
      {
        a: chain(from('x.csv'), to('one.csv'), from('one.csv'), to('two.csv')),
        b: using(FILE, copy('${file}', 'b.csv', { producer: 'a' })),
      },
      ['PRODUCER_MISMATCH'],
    ],
    ['an unknown one', { a: A, b: copy('out/a.csv', 'b.csv', { producer: 'aa' }) }, ['PRODUCER_UNKNOWN']],
    ['one that writes something else', { a: A, b: copy('in.csv', 'b.csv', { producer: 'a' }) }, ['PRODUCER_MISMATCH']],
    [
      'pipelines that each read their own table',
      Object.fromEntries(
        ['a', 'b'].map((name) => [
          name,
          chain(
            SHOP,
            { QueryEngine: { query: 'SELECT * FROM t' } },
            { SQLiteConnector: { db_path: 'shop.db', table_name: 't', mode: 'append' } },
          ),
        ]),
      ),
      [],
    ],
  ])('%s', async (_, plans, expected) => expect(await found(plans)).toEqual(expected));

  test.each([true, [], {}, '${name}', [false]])('`producer` cannot be %j', (producer) => {
    expect(codesOf(copy('a.csv', 'b.csv', { producer }))).toEqual(['INVALID_PARAM']);
  });

  test('`producer` changes nothing that app.py does', async () => {
    const app = async (more: object) => {
      const root = repository({ a: A, b: copy('out/a.csv', 'b.csv', more) });
      await generate(root);
      return read(root, 'plans/b/app.py');
    };
    expect(await app({ producer: 'a' })).toBe(await app({}));
  });
});

const CIRCLE = {
  a: copy('c.csv', 'a.csv'),
  b: copy('a.csv', 'b.csv'),
  c: copy('b.csv', 'c.csv'),
  d: copy('c.csv', 'd.csv'),
};

test('a cycle is an error on each of its readers, and not below it', async () => {
  const { diagnostics, order } = await graphOf(CIRCLE);
  expect([...diagnostics.keys()]).toEqual(['a', 'b', 'c']);
  expect(order).toEqual(['a', 'b', 'c', 'd']);
  const [fault] = diagnostics.get('b')!;
  expect(fault).toMatchObject({
    message: expect.stringContaining('a → b → c → a'),
    hint: expect.stringContaining('`producer: false`'),
  });
  expect(read(repository(CIRCLE), fault!.file).split('\n')[fault!.line - 1]).toContain('"a.csv"');
});

const ROW = {
  z: copy('raw.csv', 'z.csv'),
  m: copy('z.csv', 'm.csv'),
  a: copy('m.csv', 'a.csv'),
  b: copy('x.csv', 'b.csv'),
};

test('producers come first, and the others by name', async () => {
  const graph = await graphOf(ROW);
  expect([graph.order, upstreamOf(graph, ['a']), downstreamOf(graph, ['z'])]).toEqual([
    ['b', 'z', 'm', 'a'],
    ['z', 'm'],
    ['m', 'a'],
  ]);
});

test('plangate graph, which needs no Python', async () => {
  const graph = (plans: Plans, format: string) =>
    plangate(repository(plans), ['graph', '--format', format], { PLANGATE_PYTHON: 'no-python' });
  expect((await graph(ROW, 'text')).stdout).toContain('m\n  reads  z.csv (from z)\n  writes m.csv (for a)\n');
  expect((await graph(ROW, 'mermaid')).stdout).toContain('p1 -->|"z#46;csv"| p2');
  const { exitCode, stdout } = await graph({ ...ROW, broken: { nodes: ['NoSuchNode'] } }, 'json');
  const { pipelines, diagnostics } = JSON.parse(stdout);
  expect([exitCode, diagnostics]).toMatchObject([1, [{ code: 'GRAPH_INCOMPLETE', file: 'plans/broken' }]]);
  expect(pipelines.at(-1)).toMatchObject({
    name: 'a',
    app: 'plans/a/app.py',
    inputs: [{ name: 'm.csv', producers: ['m'] }],
    waits_for: ['m'],
  });
});
