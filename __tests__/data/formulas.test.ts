import { describe, expect, test } from '@jest/globals';
import { chain, codesOf, type Link, where } from '../support/plans.js';
import { onCsv, prepared, printed } from '../support/running.js';

const MONEY = { TypeCaster: { mapping: { a: 'decimal(2)' } } };
const calculate = (r: string, more?: object) => ({ ColumnCalculator: { columns: { r }, ...more } });
const aggregate = (r: string, group_by: string[] = []) => ({ Aggregator: { group_by, aggregates: { r } } });
const repeated = (term: string, times: number, sign = '+') => Array(times).fill(term).join(` ${sign} `);

/** The cells of the column r, with bars between them, or the error. */
async function results(csv: string, ...links: Link[]) {
  const output = await onCsv(csv, ...links, { ColumnSelector: { columns: 'r' } });
  return output.startsWith('r\n') ? output.slice(2, -1).replaceAll('""', '').replaceAll('\n', '|') : output;
}

describe('a long formula', () => {
  const csv = 'k,a\n1,0.10\n1,0.20\n2,\n';

  test.each<[string, Link, string]>([
    ['of decimals', calculate(repeated('a', 40)), '4.00|8.00|'],
    ['of divisions', calculate(`k / ${repeated('1', 40, '/')}`), '1.0|1.0|2.0'],
    ['of constants', calculate(repeated('to_decimal(1, 1)', 20)), '20.0|20.0|20.0'],
    ['inside an aggregate', aggregate(`sum(${repeated('a', 20)})`, ['k']), '6.00|'],
    ['of aggregates', aggregate(repeated('sum(a)', 20), ['k']), '6.00|'],
    ['of aggregates with no groups', aggregate(repeated('sum(a)', 20)), '6.00'],
    [
      'of keys',
      aggregate(`${repeated('to_decimal(k, 1)', 15)} + sum(${repeated('to_decimal(k, 1)', 15)})`, ['k']),
      '45.0|60.0',
    ],
    ['of windows', calculate(repeated('running_sum(a)', 15), { group_by: 'k' }), '1.50|4.50|'],
  ])('%s', async (_, link, cells) => expect(await results(csv, MONEY, link)).toBe(cells));

  test('leaves no column behind', async () =>
    expect(await onCsv(csv, MONEY, where(`${repeated('a', 20)} > 3`))).toBe('k,a\n1,0.20\n'));

  test('fails only on the rows that reach it', async () => {
    const formula = `${repeated('a', 10)} + 1 // (k - 1) + ${repeated('a', 10)}`;
    expect(await results(csv, MONEY, calculate(formula))).toContain("column 'k' has the value 0, which is a divisor");
    expect(await results(csv, MONEY, calculate(`if(k != 1, ${formula}, 0)`))).toBe('0.00|0.00|');
  });

  test('names its own columns in an error', async () => {
    const assertion = { DataAssertion: { condition: `${repeated('a', 20)} + k > 4` } };
    expect(await onCsv(csv, MONEY, assertion)).toContain("column 'a, k' has the value '0.10, 1'");
  });
});

describe('decimals', () => {
  const csv = 'k,a\n1,0.30\n1,-0.35\n2,\n2,12345678901234567.89\n';

  test.each([
    ['a // 0.1', '3|-4||123456789012345678'],
    ['a % 0.1', '0.00|0.05||0.09'],
    ['a % -2', '-1.70|-0.35||-0.11'],
    ['k // a', '3|-3||0'],
    ['rolling_min(a, 2)', '0.30|-0.35|-0.35|12345678901234567.89'],
    ['rolling_max(a, 2)', '0.30|0.30|-0.35|12345678901234567.89'],
    ['running_min(a)', '0.30|-0.35|-0.35|-0.35'],
  ])('%s is exact', async (formula, cells) => expect(await results(csv, MONEY, calculate(formula))).toBe(cells));

  test('are not divided by zero', async () =>
    expect(await results(csv, MONEY, calculate('a % 0.0'))).toContain('is a divisor'));
});

describe('the order of text', () => {
  const sort = { DataSorter: { by: 'r' } };

  test.each([
    [['2024-01-05T10:00:00+05:00', '2024-01-05T08:00:00Z'], 'Cast it to datetime'],
    [['2024-01-05T08:00:00Z', '2024-01-05T08:00:00.5Z'], 'Cast it to datetime'],
    [['2024-01-05T08:00:00', '2024-01-05 10:00:00'], 'Cast it to datetime'],
    [['9', '10000000000000000000'], 'Cast it to decimal(0)'],
    [[...Array(300).fill('9'), '10000000000000000000'], 'Cast it to decimal(0)'],
  ])('is refused where it would be wrong (%#)', async (cells, advice) => {
    const message = await results(`r\n${cells.join('\n')}\n`, sort);
    expect(message).toContain(`'${cells.at(-1)}'`);
    expect(message).toContain(advice);
  });

  test.each([
    [['2024-01-05', '2024-01-05 10:00', '2024-01-06 09:00:00']],
    [['2024-01-05T08:00:00Z', '2024-01-05T09:00:00+00:00']],
    [['10000000000000000000', '20000000000000000000']],
  ])('is right for %j', async (cells) =>
    expect(await results(`r\n${[...cells].reverse().join('\n')}\n`, sort)).toBe(cells.join('|')),
  );

  test.each([
    ['least(a, b)', '02/01/2025,03/01/2024', 'a date written as text'],
    ['greatest(a, b)', '$9,$10', 'sort as text'],
    ['greatest(a, b)', '2024-01-05T08:00,2024-01-05 10:00', 'Cast it to datetime'],
    ['a < b', '$9,$10', 'sort as text'],
    ["max(split(a, '-'))", 'x-y,z', 'has no order'],
    ["split(a, '-') < split(b, '-')", 'x-y,z', 'has no order'],
  ])('%s refuses %s', async (formula, row, words) =>
    expect(await results(`a,b\n${row}\n`, calculate(formula))).toContain(words),
  );

  test.each([
    ['running_min(a)', '|pear|pear|fig|'],
    ['running_max(a)', '|pear|pear|pear|'],
    ["least(a, 'kiwi')", 'kiwi|kiwi|kiwi|fig|kiwi'],
  ])('%s', async (formula, cells) =>
    expect(await results('k,a\n1,\n1,pear\n1,\n1,fig\n2,\n', calculate(formula, { group_by: 'k' }))).toBe(cells),
  );
});

test.each([
  ["a == '2024-01-05'", 'true|true|false|false'],
  ["a != '2024-01-05T00:00'", 'false|false|true|true'],
  ["a in ['2024-01-05', 'soon']", 'true|true|false|true'],
  ['a == b', 'true|true|false|true'],
  ['a > b', 'false|false|false|false'],
  ['a < b', 'false|false|true|false'],
])('ISO text compares as moments: %s', async (formula, cells) => {
  const csv = `a,b
2024-01-05 00:00:00,2024-01-05
2024-01-05,2024-01-05T00:00
2024-01-05T10:00+05:00,2024-01-05T08:00Z
soon,soon
`;
  expect(await results(csv, calculate(formula))).toBe(cells);
});

describe('functions', () => {
  const csv = 'a,n\nab-12,0\n,1000\n';

  test.each([
    ["regex_replace(a, '(\\w+)-(\\d+)', '$2_$1')", '12_ab|'],
    ["regex_replace(a, '(\\w+)-(\\d+)', '\\2\\1x')", '12abx|'],
    ["regex_replace(a, '(?P<n>\\d+)', '$$$n \\g<n> ${1}0 $')", 'ab-$12 12 120 $|'],
    ["regex_replace(a, 'b', '[$0$$]')", 'a[b$]-12|'],
    ['title("ANN\'S 1ST o\'neil-éa")', "Ann's 1st O'Neil-Éa|Ann's 1st O'Neil-Éa"],
    ['title(a)', 'Ab-12|'],
    ['percentile(n, 99.9)', '999.0|999.0'],
  ])('%s', async (formula, cells) => expect(await results(csv, calculate(formula))).toBe(cells));

  test.each([
    ["regex_replace(a, '(b)', '$2')", "has no group '2'"],
    ["regex_replace(a, 'b', '$USD')", '$$ for a dollar sign'],
    ['percentile(n, 101)', 'from 0 to 100, not 101'],
    ["pad_left(a, 9, 'xy')", "one character, not 'xy'"],
    ["pad_right(a, 9, '')", "one character, not ''"],
  ])('%s stops the run', async (formula, words) => expect(await results(csv, calculate(formula))).toContain(words));
});

describe('a whole-number key that is joined to a float key', () => {
  const joined = (how: string, ...links: Link[]) =>
    chain(
      [
        [{ CSVParser: { file_path: 'l.csv', columns: { k: 'int' } } }],
        [{ CSVParser: { file_path: 'r.csv', columns: { k: 'float' } } }],
      ],
      { DataFrameJoin: { on: 'k', how } },
      ...links,
    );

  test.each([
    ['inner', '1', []],
    ['left', '1\n2', []],
    ['semi', '1', []],
    ['anti', '2', []],
    ['outer', '1.0\n2.0\n2.5', ['WRONG_TYPE']],
  ])('in a %s join', async (how, keys, codes) => {
    expect(await printed(joined(how), { 'l.csv': 'k\n1\n2\n', 'r.csv': 'k\n1.0\n2.5\n' })).toBe(`k\n${keys}\n`);
    expect(codesOf(joined(how, calculate('length(k)')))).toEqual(codes);
  });
});

test('the names of a pivot may be whole numbers', async () => {
  const pivot = { Pivot: { group_by: 'k', names_from: 'year', values_from: 'v', names: [2025, 2024] } };
  const reader = { CSVParser: { file_path: 'in.csv', columns: { k: 'str', year: 'int', v: 'int' } } };
  const plan = chain(reader, pivot, where('`2025` > 0'));
  expect((await prepared(plan, [{ 'in.csv': 'k,year,v\na,2024,1\n' }])).diagnostics).toEqual([]);
  expect(await printed(plan, { 'in.csv': 'k,year,v\na,2024,1\na,2025,2\n' })).toBe('k,2025,2024\na,2,1\n');
});

test.each([
  [false, '13|1000|1|1113|3'],
  [true, '10|1000|13|1113|12'],
])('in a group, blanks come last and ties keep their order (descending: %s)', async (descending, expected) => {
  const csv = 'g,o,x\na,3,10\nb,1,1000\na,1,1\na,,1100\na,2,2\nc,1,1\nc,1,2\n';
  const window = calculate('running_sum(x)', { group_by: 'g', order_by: 'o', ascending: !descending });
  expect(await results(csv, window)).toBe(`${expected}|1|3`);
});
