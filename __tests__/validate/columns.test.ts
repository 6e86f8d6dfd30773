import { describe, expect, test } from '@jest/globals';
import { renderDiagnostics } from '../../src/report/terminal.js';
import { chain, type Link, READ, through, validated, where, WRITE } from '../support/plans.js';
import { prepared } from '../support/running.js';

const STAFF = { 'in.csv': 'id,name,dept,pay,hired,none\n1,Ann,ops,5.5,2024-01-05,\n2,Bo,,3,2024-02-01,\n' };
const calc = (formula: string) => ({ ColumnCalculator: { columns: { y: formula } } });
const said = async (...args: Parameters<typeof prepared>) =>
  (await prepared(...args)).diagnostics.map(
    ({ severity, code, message, values, hint }) =>
      `${severity} ${code} ${[message, values, hint].filter(Boolean).join(' ')}`,
  );
const two = (link: Link) => chain([[READ], [{ CSVParser: { file_path: 'b.csv' } }]], link, WRITE);

describe('one table', () => {
  test.each<[Link[], RegExp]>([
    [[where('pai > 1')], /UNKNOWN_COLUMN.*Did you mean 'pay'/],
    [
      [{ ColumnSelector: { drop: 'pay' } }, { Logger: {} }, { DataSorter: { by: 'pay' } }],
      /UNKNOWN_COLUMN.*step 'n2' drops/,
    ],
    [
      [{ DataTransformer: { operations: { rename: { pay: 'wage' }, filter: 'pay > 1' } } }],
      /UNKNOWN_COLUMN.*step 'n2' drops or renames/,
    ],
    [[{ DataTransformer: { operations: { rename: { pay: 'id' } } } }], /COLUMN_CLASH.*'id'/],
    [[where('name > 5')], /WRONG_TYPE.*compares 'name' \(str\) with '5' \(int\). It holds 'Ann'/],
    [[where("id in ['1']")], /WRONG_TYPE/],
    [[where('id + 1')], /WRONG_TYPE.*where a condition is needed/],
    [[where("name >= '2024-01-01'")], /WRONG_TYPE.*where a date is needed/],
    [[calc("name + 'x'"), calc('1')], /WRONG_TYPE.*concat/],
    [[calc("if(id > 1, 'a', 2)")], /WRONG_TYPE.*mixes/],
    [[calc('year(pay)')], /WRONG_TYPE.*a date/],
    [[calc("pad_left(name, 20000, 'x')")], /EXPRESSION_INVALID.*at most 10000 characters/],
    [[calc('round(pay, 400)')], /EXPRESSION_INVALID.*at most 308 places/],
    [[calc("local_time(hired, 'Europe/Berln')")], /EXPRESSION_INVALID.*time zone 'Europe\/Berln'/],
    [[calc("utc_time(hired, 'Berlin')")], /EXPRESSION_INVALID.*time zone 'Berlin'/],
    [[calc("format_date(hired, '%Y-%Q')")], /EXPRESSION_INVALID.*date code '%Q'/],
    [[calc("format_date(hired, '%%%-d %')")], /EXPRESSION_INVALID.*date code '%'/],
    [[calc('year(upper(2))')], /WRONG_TYPE.*takes '2' for a date/],
    [[calc("to_date('04/03/25')")], /WRONG_TYPE.*takes '04\/03\/25' for a date.*format/],
    [[where("to_date(hired) < trim(' soon')")], /WRONG_TYPE.*takes ' soon' for a date/],
    [[calc('to_date(hired) - 1')], /WRONG_TYPE.*date_add/],
    [[{ TypeCaster: { mapping: { name: 'int' } } }], /WRONG_TYPE.*'name' \(str\) for int/],
    [[{ NullHandler: { strategy: 'fill', value: { pay: 'unknown' } } }], /WRONG_TYPE/],
    [[{ Aggregator: { group_by: 'dept', agg_func: 'sum', columns: 'name' } }], /WRONG_TYPE.*sum of 'name'/],
    [[{ Aggregator: { group_by: 'dept', aggregates: { x: 'sum(pay) / id' } } }], /UNGROUPED_COLUMN.*'id'/],
    [[{ Unpivot: { keep: 'name' } }], /COLUMN_CLASH.*names_to/],
    [
      [{ Pivot: { group_by: 'id', names_from: 'name', values_from: 'pay' } }, where('Ann > 1 and Bo > 1')],
      /^warning COLUMNS_UNKNOWN.*after 'n2'/,
    ],
    [
      [{ Pivot: { group_by: 'id', names_from: 'name', values_from: 'pay', names: ['Ann', 'Bo'] } }, where('An > 1')],
      /UNKNOWN_COLUMN/,
    ],
  ])('%j', async (links, pattern) =>
    expect([...new Set((await said(through(...links), [STAFF])).map((one) => pattern.test(one) || one))]).toEqual([
      true,
    ]),
  );

  test.each([
    "none > 1 and none == 'a' and year(none) == 1",
    "hired >= '2024-01-15' and year(hired) == 2024",
    'or_blank(year(name)) == 1',
    "year(upper('4 march 2025')) == year(to_date('04/03/25', '%d/%m/%y')) and or_blank(year('n/a')) == 1",
    "starts_with(id, '1')",
  ])('%s is sound', async (condition) => expect(await said(through(where(condition)), [STAFF])).toEqual([]));

  test('a fault points at its word, through escapes and folded lines', async () => {
    const text = `nodes:
  - { id: staff, type: CSVParser, params: { file_path: in.csv } }
  - { id: a, type: DataFilter, params: { condition: "name == \\"Ann\\" and dpet == 'ops'" } }
  - id: b
    type: DataFilter
    params:
      condition: >-
        pay > 1 and
        hierd > '2024-01-01'
edges: [staff -> a -> b]
`;
    const { diagnostics, source } = await prepared(text, [STAFF], 'plan.yaml');
    expect(renderDiagnostics(diagnostics, source)).toMatchSnapshot();
  });
});

describe('several tables and cases', () => {
  test.each<[Link, string, RegExp]>([
    [{ DataFrameJoin: { on: 'id', how: 'left' } }, 'id\n01\n', /WRONG_TYPE.*joins 'id' \(int\) to 'id' \(str\)/],
    [
      { DataFrameJoin: { left_on: 'id', right_on: 'id', how: 'left' } },
      'staff\n1\n',
      /UNKNOWN_COLUMN.*columns are 'staff'/,
    ],
    [{ DataFrameJoin: { on: 'id', how: 'left' } }, 'id,name,name_right\n1,a,b\n', /COLUMN_CLASH.*suffix/],
    [{ DataUnion: {} }, 'id,name,dept,pay,hired\n1,a,b,2,c\n', /UNKNOWN_COLUMN.*'none', which 'n2' does not have/],
  ])('%j', async (link, other, pattern) =>
    expect(await said(two(link), [{ ...STAFF, 'b.csv': other }])).toEqual([expect.stringMatching(pattern)]),
  );

  test('cases that disagree with each other', async () => {
    const cases = [{ 'in.csv': 'zip,n,note\n02134,1,a\n' }, { 'in.csv': 'zip,n\n90210,1.5\n' }];
    expect(await said(through(where("note == 'a'")), cases)).toEqual([
      expect.stringMatching(/^error FIXTURES_DISAGREE.*'zip' as str in the case 'case1', int in the case 'case2'/),
      expect.stringMatching(/^warning FIXTURES_DISAGREE.*'note'/),
      expect.stringMatching(/UNKNOWN_COLUMN.*the case 'case2' lacks it/),
    ]);
  });

  test('cases that disagree with the plan', async () => {
    const plan = chain({ CSVParser: { file_path: 'in.csv', columns: { id: 'int' } } }, WRITE);
    expect(await said(plan, [{ 'in.csv': 'id\nx\n' }, { 'in.csv': 'key\n1\n' }, { 'other.csv': '' }])).toEqual([
      expect.stringMatching(/FIXTURE_MISMATCH.*'case1'.*the value 'x'/),
      expect.stringMatching(/FIXTURE_MISMATCH.*'case2'.*no column 'id'/),
      expect.stringMatching(/FIXTURE_MISMATCH.*'case3'.*no file 'in.csv'/),
    ]);
    expect(await said(plan, [{ 'in.csv': 'id\nx\n' }], undefined, { error: 'not a number' })).toEqual([]);
  });

  test("a case's criteria are held to the predicted output", async () => {
    const settings = { success_criteria: [{ type: 'file_has_column', path: 'out.csv', column: 'total' }] };
    expect(
      await said(through({ Aggregator: { group_by: 'dept', agg_func: 'count' } }), [STAFF], undefined, settings),
    ).toEqual([expect.stringMatching(/CRITERION_UNMET.*'total'.*columns are 'dept', 'count'/)]);
  });
});

test.each<[string, object]>([
  ['hunter22', { PostgresConnector: { connection_string: 'postgresql://app:hunter22@db/app', table_name: 't' } }],
  ['hunter22', { PostgresConnector: { connection_string: 'host=db password=hunter22', table_name: 't' } }],
  ['hunter22', { PostgresConnector: { conection: 'postgresql://app:hunter22@db/app', table_name: 't' } }],
  ['hunter22', { DataFilter: { condition: 'url == https://app:hunter22@db/app' } }],
  ['abc-123-def', { AuthMiddleware: { api_key_env_var: 'abc-123-def' } }],
])('a secret is an error, and is not repeated (%#)', (secret, link) => {
  const plan = chain(READ, link as Link);
  const { diagnostics } = validated(plan);
  expect(diagnostics.filter(({ code }) => code === 'SECRET_IN_PLAN')).toHaveLength(1);
  expect(
    JSON.stringify(diagnostics) +
      renderDiagnostics(diagnostics, { file: 'plan.json', text: JSON.stringify(plan, null, 2) }),
  ).not.toContain(secret);
});

test('a password in a variable, or a port, is no secret in the plan', () => {
  for (const connection_string of [
    'postgresql://app:${password}@db/app',
    'postgresql://db:5432/app?user=a@b',
    'host=db password=${password}',
  ]) {
    const plan = {
      variables: { password: { secret: true } },
      ...chain(READ, { PostgresConnector: { connection_string, table_name: 't' } }),
    };
    expect(validated(plan).diagnostics).toEqual([]);
  }
});
