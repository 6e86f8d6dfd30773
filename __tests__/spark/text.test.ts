import { expect, test } from '@jest/globals';
import { through } from '../support/plans.js';
import { expectSameCells } from '../support/spark-formulas.js';
import { expectSameOnBoth, onSpark } from '../support/spark.js';

const TEXTS = [
  ...[
    'abcde',
    'baac',
    null,
    '\u00a0 a \t b\u2003\n',
    'line\n',
    'one\r\ntwo\nthree\u2028',
    'Straße ΟΔΟΣ',
    'İstanbul ılık',
  ],
  ...["ann o'neil we'll ßa", 'Crème e\u0301 Ǆ', 'a😀b👍🏽', '٣ and 42', 'a.b$c\\d[e]-#&~', 'x', 'Lee, Ann', '-a--b-'],
];
const each = <Item>(items: Item[], ...formulas: ((item: Item) => string)[]) =>
  items.flatMap((item) => formulas.map((formula) => formula(item)));

test('text functions treat awkward text and positions alike', async () => {
  const cells = await expectSameCells(
    { t: TEXTS, n: [2, -2, 0, -7, 3, null, '9223372036854775807'], size: [3, null, 0, 99, 1], part: ['b', '.', null] },
    { t: 'str', n: 'int', size: 'int', part: 'str' },
    [
      ...each(
        ['upper', 'lower', 'title', 'trim', 'squish', 'unaccent', 'reverse', 'length', 'regex_escape', 'md5', 'sha256'],
        (name) => `${name}(t)`,
      ),
      ...each(['contains', 'starts_with', 'ends_with', 'position', 'edit_distance'], (name) => `${name}(t, part)`),
      ...each(
        ['n', '-7', '0', '2'],
        (n) => `substring(t, ${n})`,
        (n) => `substring(t, ${n}, size)`,
        (n) => `left(t, ${n})`,
        (n) => `right(t, ${n})`,
        (n) => `split_part(t, '-', ${n})`,
        (n) => `list_slice(split(t, ''), ${n}, size)`,
      ),
      ...["trim(t, '-ae')", "pad_left(t, 4, '😀')", "pad_right(t, 6, '.')", 'concat(t, part, n)', "position(t, '')"],
      ...["replace(t, '.', '$1')", "replace(t, '', '$')", 'replace(t, part, t)', "replace(t, 'a', part)"],
      ...["split(t, '.')", "list_item(split(t, ' '), n)", "list_join(list_unique(split(t, '')), '|')"],
      ...[
        "list_sort(split(t, ''))",
        "list_intersect(split(t, ''), split('cba', ''))",
        "list_contains(split(t, ''), part)",
      ],
      ...['range(1, size)', 'range(size, 1, -40)', "list_join(range(size, 3), '+')", 'list_length(range(size, 2))'],
    ],
  );
  expect(cells["pad_left(t, 4, '😀')"].slice(0, 3)).toEqual(['abcde', 'baac', '']);
  expect(cells["position(t, '')"].slice(0, 3)).toEqual(['1', '1', '']);
  expect(cells['trim(t)'][3]).toBe('a \t b');
});

test("a plan's patterns mean on Spark what they mean on Polars", async () => {
  const patterns = String.raw`\d+ \w+ \s \b \B a* a*? |a e$ (?m)$ (?m)^ ^.+$ (?s)^.+$ [[:alpha:]]+ [[:^digit:][:punct:]]
    [^[:lower:]] [a-z&&[^aeiou]] [\w--\d] [$.&-] \pL \p{Greek} \p{Uppercase_Letter} \P{Lu} (?i)i (?i)[a-z]+ (?i)[^a-z]
    (?i)ß|σ (?U)a+ (?x)a#b \<\w \w\> \x{1F600} \v|\u00a0 (?P<first_one>a)(b)? (?i:A)a|B [^a] @a.b\(|\$\w`.split(/\s+/);
  const cells = await expectSameCells(
    { t: TEXTS, own: [String.raw`(?i)\bE$`, '(?P<a_b>[$a]){2}', null] },
    { t: 'str' },
    [
      ...patterns.map((pattern) => `regex_replace(t, '${pattern}', '<$0>')`),
      ...each(
        ['a*', 'e$', String.raw`(x)?(\d+)`],
        (pattern) => `matches(t, '${pattern}')`,
        (pattern) => `count_matches(t, '${pattern}')`,
        (pattern) => `extract(t, '${pattern}')`,
        (pattern) => `extract_all(t, '${pattern}')`,
      ),
      ...['${given_name}0 $1', String.raw`\2$$\ \\ $`].map(
        (text) => String.raw`regex_replace(t, '(\w+), (?P<given_name>\w+)', '${text}')`,
      ),
      ...['matches(t, own)', 'matches(t, regex_escape(t))'],
    ],
  );
  expect(cells["regex_replace(t, 'a*', '<$0>')"][1]).toBe('<>b<aa>c<>');
  expect(cells["matches(t, 'e$')"].slice(0, 5)).toEqual(['true', 'false', 'false', 'false', 'false']);
});

test('a pattern that Java cannot follow is refused, and a faulty one stops the run', async () => {
  const matching = (pattern: string) => through({ DataFilter: { condition: `matches(t, ${pattern})` } });
  const files = (own: string) => ({ 'in.csv': `t,own\na,${own}\n` });
  expect((await onSpark(matching(String.raw`'\p{Dash}'`), files('a'))).stderr).toMatch(/cannot run on Spark.*Dash/);
  expect((await expectSameOnBoth(matching('own'), files('(a'))).stderr).toMatch('not a valid pattern');
  expect((await onSpark(matching('own'), files('[[:alpha:]]'))).stderr).toMatch('written in the plan');
});

test.each([
  ['numbers', ['9', 'n/k', '10', '8'], '"10", which makes a column of numbers'],
  ['dates', ['02/01/2025', '03/01/2024'], 'a date written as text'],
  ['offsets', ['2025-01-01T10:00:00Z', '2025-01-01T10:00:00+00:00', '2025-01-01T10:00:00+10:00'], 'whose offset'],
  ['precision', ['2025-01-01T10:00:00Z', '2025-01-01T10:00:00.5Z'], 'whose offset'],
  ['times that sort well', ['10:15', '09:05', 'late'], ''],
])('the order of text is guarded alike: %s', async (_, values, problem) => {
  const plan = through({ ColumnCalculator: { columns: { t: 'substring(t, 2)' } } }, { DataSorter: { by: 't' } });
  const { exitCode, stderr } = await expectSameOnBoth(plan, {
    'in.csv': `t\n${values.map((one) => `x${one}\n`).join('')}`,
  });
  expect(stderr.replaceAll("'", '"')).toMatch(problem);
  expect(exitCode).toBe(problem ? 1 : 0);
});
