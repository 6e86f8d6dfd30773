import { describe, expect, test } from '@jest/globals';
import { chain, READ, through, validated, where } from './support/plans.js';
import { onCsv, printedBlind } from './support/running.js';

const PEOPLE = 'id,age,full name,joined\n1,30,Ann Lee,2024-01-05\n2,,Bo,2024-03-01\n3,45,,\n4,18,Cy,2023-12-31\n';
const idsWhere = async (condition: string) =>
  (await onCsv(PEOPLE, where(condition), { ColumnSelector: { columns: 'id' } })).split('\n').slice(1).join('');

describe('conditions', () => {
  test.each([
    ['age > 20', '13'],
    ['not age > 20', '24'],
    ['age != 30', '234'],
    ['18 < age <= 45', '13'],
    ['age > 20 & id > 1 | id == 4', '34'],
    ['~(age > 20) and id > 2', '4'],
    ['age not in [30, 45]', '24'],
    ['`full name` in (\'Bo\', "Cy")', '24'],
    ["`full name` != '[' and `full name` != ']'", '1234'],
    ['to_decimal(age, 2) > 1e-60 and to_decimal(age, 2) + 1e-40 < 1e60', '134'],
    ['age.isna()', '2'],
    ['age.isin([18])', '4'],
    ["joined >= '2024-01-01'", '12'],
    ['age - 2 * id ** 2 < 0', '4'],
    ['age / 10 == 3 and 3 / 10 == 0.3 and id * 49 / 49 == id', '1'],
    ['-age // 7 == -5 and age % 7 == 2', '1'],
    ['id != 2 and 6 / (id - 2) > 0', '34'],
  ])('%s', async (condition, ids) => expect(await idsWhere(condition)).toBe(ids));

  test.each([
    ['6 / (id - 2) > 0', /column 'id' has the value 0, which is a divisor/],
    ['age * 9223372036854775807 > 0', /overflows/],
    ["joined > '01/02/2024'", /'01\/02\/2024', which is not spelt as an ISO date/],
  ])('%s stops the run', async (condition, message) => expect(await onCsv(PEOPLE, where(condition))).toMatch(message));

  test.each([
    ['`full name` > 5', /'Ann Lee', which is not a number/],
    ['agee > 1', /step 'n2' \(in.csv\): there is no column 'agee'. Did you mean 'age'/],
  ])('%s stops the run of a plan that had no sample', async (condition, message) =>
    expect(await printedBlind(chain(READ, where(condition)), { 'in.csv': PEOPLE })).toMatch(message),
  );

  test.each([
    ['a = 1', 'Compare with =='],
    ['a == None', 'is_blank'],
    ['unit price > 1', 'backticks'],
    ['zip == 02134', "'02134'"],
    ["__import__('os')", 'no function'],
    ['coalesc(a, 1) > 1', "Did you mean 'coalesce'"],
    ['between(a, 1)', 'between(value, low, high)'],
    [`${'('.repeat(500)}a${')'.repeat(500)}`, 'nested levels'],
  ])('%.30s is refused', (condition, words) => {
    const [{ code, message, hint }] = validated(through(where(condition))).diagnostics;
    expect(`${code} ${message} ${hint}`).toMatch(/^EXPRESSION_INVALID/);
    expect(`${message} ${hint}`).toContain(words);
  });
});
