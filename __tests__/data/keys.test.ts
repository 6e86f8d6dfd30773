import { expect, test } from '@jest/globals';
import { originsOf } from '../../src/lineage/origins.js';
import { planInReply } from '../../src/planner/reply.js';
import { jsonOf } from '../../src/plan/tree.js';
import { eachMutant } from '../../src/strength/mutants.js';
import { chain, type Link, READ, registry, through, WRITE } from '../support/plans.js';
import { onCsv, prepared, printedBlind, runnable } from '../support/running.js';

const CSV = 'k,v\nM,-3\nS,2\n,1\nL,12\nS,\n';
const SIZES = { k: ['S', 'M', 'L'] };
const sort = (params: object) => ({ DataSorter: params });
const totals = (group_by: unknown, aggregates: object) => ({ Aggregator: { group_by, aggregates } });

test.each<[string, Link, string]>([
  ['a sort by a formula', sort({ by: 'abs(v)' }), 'k,v\n,1\nS,2\nM,-3\nL,12\nS,\n'],
  ['a given order', sort({ by: 'k', order: SIZES }), 'k,v\nS,2\nS,\nM,-3\nL,12\n,1\n'],
  [
    'a given order, turned round',
    sort({ by: ['k', { blank: 'is_blank(v)' }], order: SIZES, ascending: false }),
    'k,v\nL,12\nM,-3\nS,\nS,2\n,1\n',
  ],
  ['the top of each computed group', { TopN: { count: 1, by: 'abs(v)', group_by: 'v > 1' } }, 'k,v\nL,12\nM,-3\n'],
  ['the top in a given order', { TopN: { count: 1, by: 'k', order: SIZES } }, 'k,v\nL,12\n'],
  ['a filter', { DataFilter: { condition: 'v == max(v)', group_by: 'v > 1' } }, 'k,v\n,1\nL,12\n'],
  ['a fill', { NullHandler: { strategy: 'fill_down', group_by: "k == 'S'" } }, 'k,v\nM,-3\nS,2\nM,1\nL,12\nS,2\n'],
  [
    'a window',
    { ColumnCalculator: { columns: { n: 'row_number()' }, group_by: 'v > 1', order_by: 'abs(v)' } },
    'k,v,n\nM,-3,2\nS,2,1\n,1,1\nL,12,2\nS,,3\n',
  ],
  [
    'a key with the name of its column',
    totals({ v: 'v % 2' }, { most: 'max(v)', next: 'v + 1' }),
    'v,most,next\n0,12,1\n1,1,2\n,,\n',
  ],
  ['`agg_func`', { Aggregator: { group_by: { big: 'v > 1' }, agg_func: 'sum' } }, 'big,v\nfalse,-2\ntrue,14\n'],
  [
    'aggregates of earlier ones, where inside an aggregate a name is still the column',
    totals([], { v: 'sum(v)', n: 'count()', each: 'v // n', most: 'max(v)', rest: 'v - most + each' }),
    'v,n,each,most,rest\n12,5,2,12,2\n',
  ],
])('%s', async (_, link, expected) => {
  expect(await onCsv(CSV, link)).toBe(expected);
});

test('a pivot has a row for each computed key', async () => {
  const pivot = { Pivot: { group_by: [{ big: 'v > 1' }], names_from: 'k', values_from: 'v', agg_func: 'sum' } };
  expect(await onCsv('k,v\na,1\nb,2\na,3\nb,4\n', pivot)).toBe('big,a,b\nfalse,1,\ntrue,3,6\n');
});

test('a name that is a column stays a column, with or without a sample', async () => {
  const csv = 'a,b,a-b\n1,0,2\n2,0,1\n';
  const plan = chain(READ, sort({ by: 'a-b' }));
  expect(await onCsv(csv, sort({ by: 'a-b' }))).toBe('a,b,a-b\n2,0,1\n1,0,2\n');
  expect(await printedBlind(plan, { 'in.csv': csv })).toBe('a,b,a-b\n2,0,1\n1,0,2\n');
});

test.each<[Link, RegExp]>([
  [sort({ by: 'k', order: { k: ['S', 'M'] } }), /'L'.*`order` does not list/],
  [sort({ by: 'k', order: { size: ['S'] } }), /'size', which is not in 'by'/],
  [sort({ by: 'k', order: { k: ['S', 'S'] } }), /twice|duplicate/],
  [sort({ by: 'abs(w)' }), /the column 'w'/],
  [sort({ by: 'abz(v)' }), /neither a column nor a formula.*no function 'abz'/],
  [totals('v > 1', { n: 'count()' }), /needs a name.*\{ name: "v > 1" \}/],
  [totals({ n: 'v > 1' }, { n: 'count()' }), /two columns called 'n'/],
  [totals('k', { each: 'sum(v) / n', n: 'count()' }), /'n' outside an aggregate/],
])('a mistake is named (%#)', async (link, words) => {
  expect(await onCsv(CSV, link)).toMatch(words);
});

test('aggregates that each use the last twice do not double the program', async () => {
  const doubled = Array.from({ length: 40 }, (_, index) => [`a${index + 1}`, `a${index} + a${index}`]);
  const link = totals([], { a0: 'count()', ...Object.fromEntries(doubled) });
  expect(await onCsv(CSV, link, { ColumnSelector: { columns: 'a40' } })).toBe(`a40\n${5 * 2 ** 40}\n`);
});

test('strength tries slips in computed keys and in a given order', async () => {
  const plan = through(sort({ by: ['k', 'v > 1', { low: 'v < 9' }], order: SIZES }));
  const changes = [...eachMutant(await prepared(plan, [{ 'in.csv': CSV }]))].map(({ change }) => change);
  expect(changes).toEqual(
    expect.arrayContaining([
      '`M` before `S` in `k`',
      '`low` ascending to descending',
      expect.stringMatching(/`>` to `>=`/),
      expect.stringMatching(/`<` to `<=`/),
    ]),
  );
});

test('lineage goes through a computed key, an earlier aggregate and a renaming writer', () => {
  const { plan } = runnable(
    chain(
      { CSVParser: { file_path: 'in.csv', columns: { a: 'int', b: 'int' } } },
      totals({ odd: 'a % 2' }, { s: 'sum(b)', twice: 's * 2' }),
      { CSVExporter: { ...WRITE.CSVExporter, columns: { x: 'odd', y: 'twice' } } },
    ),
  );
  const sources = (name: string) => originsOf(plan)('n3', name).sources.map(({ column }) => column);
  expect([sources('x'), sources('y')]).toEqual([['a'], ['b']]);
});

test.each([
  [
    ['k', { name: 'big', value: 'v > 1' }],
    ['k', { big: 'v > 1' }],
  ],
  [[], []],
])("a planner's reply can name a key (%#)", (group_by, expected) => {
  const plan: any = planInReply(JSON.stringify({ steps: [{ node: 'Aggregator', group_by }] }), registry);
  expect(JSON.parse(jsonOf(plan.steps[0].params[0].value))).toEqual(expected);
});
