import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { compile } from '../../src/compile/compile.js';
import { read, ROOT } from '../support/folders.js';
import { chain, codesOf, READ, registry, through, validated, where, WRITE } from '../support/plans.js';

const RUNS = { seed: 4, numRuns: Number(process.env.PROPERTY_RUNS ?? 1500) };
const COLUMNS = [
  ['a', { type: 'int' }],
  ['b', { type: 'str' }],
];
const SAMPLES = [{ readings: new Map([['n1', { columns: COLUMNS }]]), variables: {}, expects: [] }];

/** Whatever the text, it gives diagnostics inside the file, or a plan that compiles. */
function survives(plan: object | string, file?: string) {
  const { diagnostics, checked } = validated(plan, file, SAMPLES);
  expect(diagnostics.every(({ line, column, message }) => line >= 1 && column >= 1 && message)).toBe(true);
  expect(checked ? compile('x', checked, registry).problems : []).toEqual([]);
  expect(!!checked || diagnostics.length > 0).toBe(true);
}

const soup = (words: string) =>
  fc
    .array(
      fc.oneof(
        { weight: 20, arbitrary: fc.constantFrom(...words.split(' ')) },
        fc.string({ unit: 'binary', maxLength: 2 }),
      ),
      { maxLength: 12 },
    )
    .map((all) => all.join(' '));

test.each(['monthly-revenue/plan.json', 'support-backlog/plan.yaml', 'reorder-list/plan.yaml'])(
  'damaged copies of %s',
  (file) => {
    const damage = fc.tuple(
      fc.nat(2000),
      fc.nat(12),
      fc.constantFrom(
        '',
        '"',
        ':',
        '{',
        ']',
        ',',
        '\n',
        '- ',
        '&a ',
        '*a',
        '!!x ',
        '? ',
        '|',
        'null',
        '1',
        '\t',
        '\ud800',
      ),
    );
    return fc.assert(
      fc.property(fc.array(damage, { minLength: 1, maxLength: 3 }), (edits) =>
        survives(
          edits.reduce(
            (text, [at, cut, put]) => text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut),
            read(ROOT, `plans/${file}`),
          ),
          file,
        ),
      ),
      { ...RUNS, numRuns: RUNS.numRuns / 3 },
    );
  },
);

test('any value in any place of a plan', () => {
  const word = fc.constantFrom(
    'a',
    'b',
    'n1',
    'n2',
    'int',
    'count',
    'left',
    'fill',
    '__proto__',
    'constructor',
    '${x}',
    1,
    true,
    null,
  );
  const value = fc.oneof(
    word,
    fc.array(word, { maxLength: 2 }),
    fc.dictionary(word.map(String), word, { maxKeys: 2 }),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const step = fc.constantFrom(...registry.names).chain((type) => {
    const { parameters, required } = registry.node(type)!;
    return fc
      .record(Object.fromEntries(Object.keys(parameters).map((key) => [key, value])), { requiredKeys: [...required] })
      .map((params) => ({ [type]: params }));
  });
  const key = fc.constantFrom(
    'nodes',
    'edges',
    'parameters',
    'flags',
    'variables',
    'glue_code',
    'description',
    'description',
  );
  return fc.assert(
    fc.property(fc.array(step, { maxLength: 2 }), key, value, (steps, name, other) =>
      survives({ ...through(...steps), [name]: other }),
    ),
    RUNS,
  );
});

test('expressions', () => {
  const words = soup(
    "a b `a` 1 2.5 'x' '2024-01-01' null true $v ( ) ( ) [ ] , . + - * ** / // % == != < >= and or not in ~ sum( if( round( year( a.isna() .str lag(",
  );
  return fc.assert(
    fc.property(words, (text) =>
      survives(through(where(text), { Aggregator: { group_by: 'a', aggregates: { x: text } } })),
    ),
    RUNS,
  );
});

test('queries', () => {
  const words = soup(
    'a b t.a "b" * t.* , , ( ) 1 count(*) sum(a) AS FROM t JOIN USING ON WHERE GROUP BY ORDER UNION SELECT VALUES WITH IN OVER :p ; = NATURAL',
  );
  const store = { SQLiteConnector: { db_path: 'a.db', table_name: 't' } };
  return fc.assert(
    fc.property(words, words, (start, end) =>
      survives(
        through(store, { QueryEngine: { query: `SELECT ${start.split(' ').slice(0, 3).join(' ')} FROM t ${end}` } }),
      ),
    ),
    RUNS,
  );
});

const LAUGHS = [
  'a0: &a0 [x, x, x, x, x, x, x, x, x]',
  ...Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`),
].join('\n');

test.each<[string, object | string, string]>([
  ['size', { description: 'x'.repeat(600_000) }, 'plan.json'],
  ['steps', { nodes: Array(2001).fill('Logger') }, 'plan.json'],
  ['nesting', '['.repeat(100_000), 'plan.json'],
  ['nesting in YAML', '['.repeat(100_000), 'plan.yaml'],
  ['aliases', LAUGHS, 'plan.yaml'],
  ['an alias inside itself', 'nodes: &a [*a]', 'plan.yaml'],
])('past the limit of %s, a plan is refused', (_, plan, file) =>
  expect(codesOf(plan, file)).toEqual(['LIMIT_EXCEEDED']),
);

test('a plan at the limit of steps is valid, in either order', () => {
  const plan = chain(READ, ...Array.from({ length: 1998 }, (_, n) => where(`a != ${n}`)), WRITE);
  expect([codesOf(JSON.stringify(plan)), codesOf(JSON.stringify({ ...plan, nodes: plan.nodes.toReversed() }))]).toEqual(
    [[], []],
  );
});
