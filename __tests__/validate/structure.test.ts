import { describe, expect, test } from '@jest/globals';
import { renderDiagnostics } from '../../src/report/terminal.js';
import { chain, codesOf, READ, sourceOf, through, validated, where, WRITE } from '../support/plans.js';

const GOOD = through(where('a > 1'));
const STORE = { SQLiteConnector: { db_path: 'a.db', table_name: 't' } };
const withEdges = (...edges: unknown[]) => ({ ...GOOD, edges });
const shape = (plan: object | string, file?: string) =>
  validated(plan, file).checked?.steps.map(({ node, inputs, args }) => `${node}/${inputs.length}/${[...args.keys()]}`);

describe('faults', () => {
  test.each<[string, object | string]>([
    ['NODE_NOT_FOUND', through({ Sorter: {} })],
    ['EDGE_INVALID', withEdges(...GOOD.edges, ['n3', 'n8'])],
    ['EDGE_INVALID', withEdges(...GOOD.edges, ['n1', 'n2', 'n3'])],
    ['TYPE_MISMATCH', through(STORE, { Logger: {} })],
    [
      'ORPHAN_NODE',
      { ...GOOD, nodes: [...GOOD.nodes, { id: 'x', type: 'CSVParser', params: { file_path: 'x.csv' } }] },
    ],
    ['INVALID_ARITY', chain([[READ], [READ]], WRITE)],
    ['MISSING_PARAM', through({ DataSorter: {} })],
    ['MISSING_PARAM', through({ ColumnSelector: {} })],
    ['UNKNOWN_PARAM', through({ DataSorter: { by: 'a', descending: true } })],
    ['INVALID_PARAM', through({ DataSorter: { by: 'a', ascending: 'no' } })],
    ['INVALID_PARAM', through({ TypeCaster: { mapping: { a: 'itn' } } })],
    ['INVALID_PARAM', chain(READ, { JSONExporter: { output_path: 'out.CSV' } })],
    ['INVALID_PARAM', chain(READ, { CSVExporter: { output_path: 'out.xlsx' } })],
    ['INVALID_PARAM', through({ ColumnCalculator: { columns: { a: 'a', 'b c': '`b c`' } } })],
    ['DUPLICATE_ID', { ...GOOD, nodes: [...GOOD.nodes, GOOD.nodes[1]] }],
    ['UNUSED_RESULT', withEdges(['n1', 'n2'], ['n1', 'n3'])],
    ['EXPRESSION_INVALID', through(where('a >'))],
    ['UNKNOWN_VARIABLE', through(where('a > $least'))],
    ['PLAN_INVALID', { ...GOOD, edge: [] }],
    ['PLAN_INVALID', { ...GOOD, nodes: GOOD.nodes.with(1, { ...GOOD.nodes[1], params: { condition: 'a > 2' } }) }],
    ['SYNTAX_ERROR', '{"nodes": [], "nodes": []}'],
    ['MISSING_NODE', { ...GOOD, flags: ['MISSING_NODE: no mail node'] }],
    ['EFFECT_NOT_ALLOWED', { ...GOOD, glue_code: 'print(1)' }],
    ['PATH_OUTSIDE', chain({ CSVParser: { file_path: 'a/../../in.csv' } })],
    ['PATH_OUTSIDE', chain({ CSVParser: { file_path: 'C:\\in.csv' } })],
    ['PATH_CLASH', chain(READ, { CSVExporter: { output_path: 'x/../IN.csv' } })],
    ['PATH_CLASH', chain({ CSVParser: { file_path: '*.csv' } }, WRITE)],
    ['PATH_CLASH', chain(READ, { CSVExporter: { output_path: '.git/config' } })],
  ])('%s (%#)', (code, plan) => expect(codesOf(plan)).toEqual([code]));

  test('a loop is named step by step', () => {
    const { diagnostics } = validated({
      nodes: ['Logger', 'DataDeduplicator', 'SchemaValidator'],
      edges: [
        [1, 2],
        [2, 3],
        [3, 1],
      ],
    });
    expect(diagnostics.map(({ message }) => message)).toEqual([
      'The edges form a loop: Logger -> DataDeduplicator -> SchemaValidator -> Logger.',
    ]);
  });

  test('all are reported in one pass, each on its line', () => {
    const text = `nodes:
  - { id: orders, type: CSVParser, params: { file: orders.csv } }
  - { id: big, type: DataFilter, params: { condition: "amount = 5" } }
  - { id: sorted, type: DataSortr }
  - { id: out, type: CSVExporter, params: { output_path: /tmp/out.csv } }
edges:
  - orders -> big -> sorted
  - [sortd, out]
`;
    expect(renderDiagnostics(validated(text, 'plan.yaml').diagnostics, sourceOf(text, 'plan.yaml'))).toMatchSnapshot();
  });
});

describe('spellings', () => {
  const byName = { CSVParser: READ.CSVParser, DataFilter: { condition: 'a > 1' }, CSVExporter: WRITE.CSVExporter };
  const names = Object.keys(byName);

  test.each<[string, object]>([
    [
      'the same parameter in both places',
      { ...GOOD, nodes: GOOD.nodes.with(1, { ...GOOD.nodes[1], params: byName.DataFilter }) },
    ],
    ['name-only nodes', { nodes: names, edges: [names.slice(0, 2), names.slice(1)], parameters: byName }],
    ['positions', withEdges([1, 2], [2, 3])],
    ['from and to', withEdges({ from: 'n1', to: 'n2' }, { from: 'n2', to: 'n3' })],
    ['arrows', withEdges('n1 -> n2', 'n2->n3')],
    [
      'params in the node',
      { edges: GOOD.edges, nodes: GOOD.nodes.map((node) => ({ ...node, params: GOOD.parameters[node.id] })) },
    ],
    ['nodes in any order', { ...GOOD, nodes: GOOD.nodes.toReversed() }],
  ])('%s', (_, plan) =>
    expect(shape(plan)).toEqual(['CSVParser/0/file_path', 'DataFilter/1/condition', 'CSVExporter/1/output_path']),
  );

  test('a byte-order mark and CRLF change nothing', () => {
    const text = `\uFEFF${sourceOf(GOOD).text.replaceAll('\n', '\r\n')}`;
    expect([shape(text), shape(text, 'plan.yaml')]).toEqual([shape(GOOD), shape(GOOD)]);
  });

  test('an id wins over a position', () => {
    const plan = {
      nodes: [
        { id: 2, type: 'CSVParser' },
        { id: 1, type: 'CSVExporter' },
      ],
      edges: [[2, 1]],
      parameters: { 2: READ.CSVParser, 1: WRITE.CSVExporter },
    };
    expect(shape(plan)).toEqual(['CSVParser/0/file_path', 'CSVExporter/1/output_path']);
  });

  test('YAML keeps a code with a leading zero as text', () => {
    const text =
      'nodes: [CSVParser, NullHandler]\nedges: [[1, 2]]\nparameters:\n  1: {file_path: a.csv}\n  2: {strategy: fill, value: 02134}';
    expect(validated(text, 'plan.yaml').checked!.steps[1].args.get('value')).toMatchObject({ value: '02134' });
  });
});
