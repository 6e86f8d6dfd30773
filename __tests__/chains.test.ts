import { expect, test } from '@jest/globals';
import { applyEdits } from '../src/diagnostics/diagnostic.js';
import { parsePlan } from '../src/parse/parse-plan.js';
import { printPlan } from '../src/plan/print-plan.js';
import { asReply, planInReply } from '../src/planner/reply.js';
import { codesOf, registry, sourceOf, validated } from './support/plans.js';

const read = (id: string) => ({ id, type: 'CSVParser', params: { file_path: `${id}.csv` } });
const write = (id: string, more = {}) => ({ id, type: 'CSVExporter', params: { output_path: `${id}.csv` }, ...more });
const join = (input?: string[]) => ({ id: 'j', type: 'DataFrameJoin', input, params: { on: 'k', how: 'left' } });
const STORE = { id: 'db', type: 'SQLiteConnector', params: { db_path: 'a.db', table_name: 't' } };
const JOINED = { nodes: [read('a'), read('b'), join(['b', 'a']), write('out')] };

function wiring(plan: object | string, file?: string) {
  const { steps, diagnostics } = validated(plan, file);
  expect(diagnostics).toEqual([]);
  return steps.map(({ id, inputs }) => `${id}(${inputs.map(({ name }) => name).join()})`).join(' ');
}

test('without edges, a step takes the one before it unless it names its inputs, and a reader starts anew', () => {
  expect(wiring(JOINED)).toBe('a() b() j(b,a) out(j)');
  expect(wiring({ nodes: [write('x', { input: 'a' }), read('a'), write('y')] })).toBe('a() x(a) y(a)');
});

test("beside edges, `input` gives the order of a join's sides", () => {
  expect(wiring({ ...JOINED, edges: ['a -> j', 'b -> j -> out'] })).toBe('a() b() j(b,a) out(j)');
  expect(wiring({ ...JOINED, edges: ['j -> out'] })).toBe('a() b() j(b,a) out(j)');
});

test.each<[string, object]>([
  ['EDGE_INVALID', { ...JOINED, edges: ['a -> j -> out'] }],
  ['EDGE_INVALID', { nodes: [read('a'), write('x'), write('y', { input: 'aa' })] }],
  ['ORPHAN_NODE', { nodes: [read('a'), read('b'), write('x')] }],
  ['ORPHAN_NODE', { nodes: [read('a'), write('x')], edges: [] }],
  ['INVALID_ARITY', { nodes: [read('a'), join(), write('x')] }],
  ['INVALID_ARITY', { nodes: [read('a'), write('x'), write('y', { input: [] })] }],
  ['TYPE_MISMATCH', { nodes: [read('a'), write('x'), write('y')] }],
  [
    'CYCLE_DETECTED',
    {
      nodes: [
        { id: 'l', type: 'Logger', input: 'm' },
        { id: 'm', type: 'Logger' },
      ],
    },
  ],
])('%s is reported (%#)', (code, plan) => {
  expect(codesOf(plan)).toContain(code);
});

test.each(['plan.json', 'plan.yaml'])('a chain is printed as a chain in %s, also after it is planned again', (file) => {
  const earlier = parsePlan(sourceOf(JOINED)).plan!;
  const again = planInReply(asReply(earlier, registry, true), registry, earlier);
  for (const plan of [earlier, again as typeof earlier]) {
    const text = printPlan(plan, file);
    expect(text.match(/edges|input/g)).toEqual(['input']);
    expect(wiring(text, file)).toBe('a() b() j(b,a) out(j)');
  }
});

const REOPEN = { id: 'again', type: 'SQLiteReader', input: 'db', params: { db_path: 'a.db' } };
const QUERY = { id: 'q', type: 'QueryEngine', params: { query: 'SELECT * FROM t' } };

test.each<[object, string]>([
  [{ nodes: [read('a'), STORE, write('x')] }, 'a() db(a) db_rows(db) x(db_rows)'],
  [
    { nodes: [read('a'), STORE, write('y', { input: 'a' }), write('x', { input: 'db' })] },
    'a() db(a) y(a) db_rows(db) x(db_rows)',
  ],
  [
    { nodes: [read('a'), STORE, { id: 'x', type: 'CSVExporter' }], parameters: { 3: { output_path: 'x.csv' } } },
    'a() db(a) db_rows(db) x(db_rows)',
  ],
  [
    { nodes: [read('a'), STORE, write('x', { input: 'db' })], edges: ['a -> db -> x'] },
    'a() db(a) db_rows(db) x(db_rows)',
  ],
  [{ nodes: [read('a'), STORE, REOPEN, QUERY, write('x')] }, 'a() db(a) q(db) x(q)'],
  [{ nodes: [read('a'), STORE, REOPEN, { ...QUERY, input: 'again' }, write('x')] }, 'a() db(a) q(db) x(q)'],
])('a fix keeps the other steps linked (%#)', (plan, expected) => {
  const edits = validated(plan).diagnostics.flatMap(({ fix }) => fix?.edits ?? []);
  expect(wiring(applyEdits(sourceOf(plan).text, edits))).toBe(expected);
});
