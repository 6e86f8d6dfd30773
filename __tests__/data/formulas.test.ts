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

describe('functions at their edges', () => {
  const csv = 'k,a,t,d\n1,1.15,é b,2022-01-01\n4,-0.29,b c,2022-01-02\n2,,,\n9,1999.99,c,2023-01-01\n';
  const shared = "list_intersect(split(t, ' '), split('c b b é x', ' '))";

  test.each<[string, string, Link?]>([
    ['trunc(a, 2)', '1.15|-0.29||1999.99'],
    ['trunc(a)', '1|0||1999'],
    ['trunc(a, 1)', '1.1|-0.2||1999.9', MONEY],
    ['trunc(k * -199, -2)', '-100|-700|-300|-1700'],
    ['mean_horizontal(k, a)', '1.075|1.855|2.0|1004.495', MONEY],
    ['mean_horizontal(blank_if(k, 2), trunc(a))', '1.0|2.0||1004.0'],
    ["rolling_sum(k, 3, 'center')", '5|7|15|11'],
    ["rolling_sum(k, 4, 'center')", '5|7|16|15'],
    ["rolling_sum(to_float(k), 4, 'center')", '5.0|7.0|16.0|15.0'],
    ["rolling_sum(a, 11, 'center')", '2000.85|2000.85|2000.85|2000.85', MONEY],
    ["rolling_mean(trunc(a), 3, 'center')", '0.5|0.5|999.5|1999.0'],
    ["rolling_max(a, 3, 'center')", '1.15|1.15|1999.99|1999.99', MONEY],
    ["rolling_min(k, 11, 'center')", '1|1|1|1'],
    [`list_join(${shared}, '+')`, 'é+b|b+c||c'],
    [`list_length(${shared})`, '2|2||1'],
    ["list_join(list_intersect(range(1, k), split('4 2', ' ')), '+')", '|2+4|2|2+4'],
    ["week(d, 'sunday')", '1|2||1'],
    ["weekday(d, 'sunday')", '7|1||1'],
    ["date_trunc(d, 'week', 'sunday')", '2021-12-26|2022-01-02||2023-01-01'],
    ['left(md5(left(t, 1)), 8)', '66ddcd97|92eb5ffe||4a8a08f0'],
    ["recode(left(t, 1), 'é', 1, 'b', 2, 'c', 3)", '1|2||3'],
    ["recode(t, 'c', 'C')", 'é b|b c||C'],
    ["if(t == 'c', recode(t, 'c', 3))", '|||3'],
    ['to_int(k > 1) + to_int(a > 0)', '1|1|1|2'],
  ])('%s', async (...[formula, cells, first]) =>
    expect(await results(csv, ...(first ? [first] : []), calculate(formula))).toBe(cells),
  );

  test.each([
    ["recode(t, 'c', 3)", "has the value 'é b', which recode() does not list"],
    ["date_trunc(d, 'month', 'sunday')", "which only 'week' has"],
    ['(k > 1) + (a > 0)', 'to_int(a) + to_int(b)'],
    ["(k > 1) + (t == 'c') + t", 'to_int(a) + to_int(b)'],
  ])('%s is refused', async (formula, problem) => expect(await results(csv, calculate(formula))).toContain(problem));

  test('a centred window stays in its group', async () =>
    expect(
      await results('g,k\na,1\nb,10\na,2\nb,20\na,4\n', calculate("rolling_sum(k, 3, 'center')", { group_by: 'g' })),
    ).toBe('3|30|7|30|6'));
});

describe('an unpivot of several measures', () => {
  const [head, rows] = ['qty,q2,shop,c1,c2\n', '1,2,north,0.5,3\n3,,south,,4\n'];
  const measures = { qty: ['qty', 'q2'], cost: ['c1', 'c2'] };

  test('gives each row its values side by side', async () =>
    expect(await onCsv(head + rows, { Unpivot: { measures, names: [2024, 'later'], names_to: 'year' } })).toBe(
      'shop,year,qty,cost\nnorth,2024,1,0.5\nnorth,later,2,3.0\nsouth,2024,3,\nsouth,later,,4.0\n',
    ));

  test('makes text of unlike types, and names rows after the first measure', async () =>
    expect(await onCsv('a,b\n1,x\n', { Unpivot: { measures: { v: ['a', 'b'] } } })).toBe('name,v\na,1\nb,x\n'));

  test('makes no rows of none', async () =>
    expect(await onCsv(head + rows, where('qty > 9'), { Unpivot: { measures } })).toBe('shop,name,qty,cost\n'));

  test('keeps its rows when no measure is used', async () =>
    expect(await results(head + rows, { Unpivot: { measures } }, aggregate('count()'))).toBe('4'));

  test.each([
    [{ measures, names: ['a'] }, "needs as many columns for 'qty' as 'names' has"],
    [{ measures: { shop: ['c1', 'c2'] } }, "would give two columns called 'shop'"],
    [{ measures: { v: ['c1', 'c3'] } }, "uses the column 'c3'"],
    [{ keep: 'shop', names: ['a'] }, "takes 'names' only with 'measures'"],
  ])('refuses %j', async (params, problem) => expect(await onCsv(head + rows, { Unpivot: params })).toContain(problem));
});
