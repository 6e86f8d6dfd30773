import { describe, expect, test } from '@jest/globals';
import { chain, WRITE } from '../support/plans.js';
import { runPlan } from '../support/running.js';
import { cellsOf, type Columns, csvOf, expectSameColumns } from '../support/spark-formulas.js';
import { onSpark } from '../support/spark.js';

const filesOf = (columns: Columns) => ({ 'in.csv': csvOf(columns) });
const reading = (columns: object) => ({ CSVParser: { file_path: 'in.csv', columns } });
const named = (formulas: string[]) => Object.fromEntries(formulas.map((formula) => [`= ${formula}`, formula]));
const calculating = (formulas: string[], more = {}) => ({ ColumnCalculator: { columns: named(formulas), ...more } });
const orBlank = (formulas: string[]) => formulas.map((formula) => `or_blank(${formula})`);

const [MOST, LEAST] = [String(2n ** 63n - 1n), String(-(2n ** 63n))];

describe('on Spark as on Polars', () => {
  test('text becomes a number only where nothing is lost', async () => {
    const t = [
      ...['5', '-0', '007', '+5', ' 12 ', '1,200', '1,20', '1 200', '1’200.5', '−3', '5.', '.5', '5.00', '1.239', ''],
      ...['1e+05', '12E3', '1.5e-1', '1e11', '1e400', 'NaN', 'inf', '5d', '0x10', 'n/a', '٣', 'Yes', 'f', '1.0'],
      ...[MOST, LEAST, '9223372036854775808', '9007199254740993', `1${'0'.repeat(20)}`, `1${'0'.repeat(23)}`],
      ...['($1,200.50)', '- 5%', '1.200,5', '1$2'],
    ];
    const casts = ['to_int(t)', 'to_float(t)', 'to_decimal(t, 2)', 'to_bool(t)', 'parse_number(t)'];
    await expectSameColumns({ t, n: [1] }, { t: 'str' }, calculating(orBlank([...casts, "parse_number(t, ',')"])));
  });

  test('floats are spelt, rounded and cast', async () => {
    const f = [0, '-0.0', 0.5, -0.5, 2.5, -1.5, 2.675, 1.15, 1.005, 0.49999999999999994, 1e7, 12345678.9, 1e15, ''];
    const sizes = ['1e+16', '1.5e+300', '0.0001', '0.000015', '1e-6', '-2.5e-7', '9.223372036854775808e+18', 1250];
    const formulas = ['to_text(f)', 'round(f)', 'round(f, 2)', 'round_even(f, 2)', 'trunc(f, 2)', 'round(f, -2)'];
    const more = ['floor(f)', 'ceil(f)', 'to_int(f)', 'to_decimal(f, 3)', 'abs(f)', 'sign(f)', 'f // 0.25', 'f % -2'];
    const last = ['f * f', '1 / f', 'sqrt(f)', 'ln(f) > 0', 'f == 0', 'f in (0, 2.5)', 'least(f, 1)'];
    const spelt = await expectSameColumns(
      { f: [...f, ...sizes], n: [1] },
      { f: 'float' },
      calculating(orBlank([...formulas, ...more, ...last])),
    );
    expect(spelt.f.join('|')).toContain('|1000000000000000.0||1e+16|1.5e+300|0.0001|0.000015|1e-6|');
  });

  test('whole numbers divide downwards, and are blank where or_blank() meets an overflow', async () => {
    const [a, b] = [
      [7, -7, 7, -7, 0, 6, '', MOST, LEAST, 9007199254740993n].map(String),
      [2, 2, -2, -2, 0, -3, 1, 1, -1, 3],
    ];
    const formulas = ['a // b', 'a % b', 'a + b', 'a - b', 'a * b', '-a', 'abs(a)', 'a / b', 'to_float(a)', 'b ** 2'];
    const more = ['round(a, -1)', 'round_even(a * 5, -1)', 'trunc(a, -1)', 'mean_horizontal(a, b)', 'floor(a)'];
    const columns = await expectSameColumns(
      { a, b },
      { a: 'int', b: 'int' },
      calculating(orBlank([...formulas, ...more])),
    );
    expect(columns['= or_blank(a % b)'].join('|')).toMatch(/^1\|1\|-1\|-1\|\|0\|/);
  });

  test('decimals keep their places', async () => {
    const cells = {
      d: [1.25, -1.25, 0.3, 0, '', 2.35, '123456789012345678901.99'],
      e: [0.1, 1.2501, -0.0007, 2, 0, '', 1000.5],
      n: [3, -2],
    };
    const exact = ['d * e', 'd + e', 'd * n', '1.5 * d', 'coalesce(d, e)', 'if(n > 0, n, d)'];
    const tests = ['d == e', 'd < e', 'e > 1.25', 'd in (1.25, 0.301)', 'greatest(d, e)', 'round(d, 1)', 'trunc(d, 1)'];
    const guarded = ['d // e', 'd % e', 'round_even(d, 1)', 'round(d, 4)', 'round(d, -1)', 'floor(d)', 'ceil(d)'];
    const more = ['to_int(d)', 'to_float(d)', 'to_decimal(e, 2)', 'abs(d)', 'e / n', 'mean_horizontal(e, n)', 'd * d'];
    const formulas = [...exact, ...tests];
    await expectSameColumns(
      cells,
      { d: 'decimal(2)', e: 'decimal(4)', n: 'int' },
      calculating([...formulas, ...orBlank([...guarded, ...more, '2 * d * d * 0.001'])]),
    );
  });

  test.each([
    ['whole', [7, -7, 0, '', 125, '9007199254740993']],
    ['a float', [7.5, -7, 0, '', 2.675, '1.0e+19']],
  ])('an undeclared number that is %s stays so', async (_, x) => {
    const rows = ['x + 1', 'x // -2', 'x % 2', 'round(x, 2)', 'round(x, -1)', 'trunc(x, 1)', 'abs(x)', 'floor(x)'];
    const mixed = ['to_text(x)', 'to_float(x)', 'x * d', 'round(x * d, 1)', 'coalesce(x, d)', 'coalesce(x, 0)'];
    const totals = ['sum(x)', 'mean(x)', 'sum(x + d)', 'running_sum(x)', 'rolling_max(x, 2)'];
    await expectSameColumns(
      { x, d: [1.25] },
      { d: 'decimal(2)' },
      calculating([...orBlank([...rows, ...mixed]), ...totals]),
    );
  });

  const GROUPS = {
    k: ['a', 'b', '', 'a', 'b', 'a', 'a', 'c', 'b', 'a', '', 'b'],
    n: [3, 1, 5, 3, 2, '', 1, '', 2, 1, 4, 1],
    f: [0.1, 1e15, 0.7, 0.2, 0.3, 0.3, '', '', -1e15, 1234.56, 0.1, 19.99],
    d: [1.1, 2.25, 0.01, 1.1, '', 7, 0.33, '', 2.25, 1, 0.02, 5],
    t: ['x', 'é', '', 'b"', 'Z', 'x', 'b"', '', 'a', 'y', 'q', 'Z'],
  };
  const TYPES = { k: 'str', n: 'int', f: 'float', d: 'decimal(2)', t: 'str' };
  const of = (names: string, columns: string, more = '') =>
    names.split(' ').flatMap((name) => [...columns].map((column) => `${name}(${column}${more})`));
  const TOTALS = [
    ...of('sum mean', 'nfd'),
    ...of('count count_distinct min first last mode', 'nt'),
    ...['count()', 'max(d)', 'median(n)', 'product(n)', 'any(n > 4)', 'all(n > 0)', 'count_if(f > 0.2)'],
  ];

  test('aggregates', async () => {
    const lists = [...of('collect', 'nfdt'), 'to_text(collect(f))', 'to_text(collect(d))'];
    const aggregates = named([...TOTALS, ...lists, 'median(f)', 'percentile(f, 37)', 'round(std(n), 9)']);
    const columns = await expectSameColumns(GROUPS, TYPES, { Aggregator: { group_by: ['k'], aggregates } });
    expect(columns['= sum(f)'].join('|')).toContain('|20.29|');
  });

  test('aggregates beside each row', async () => {
    await expectSameColumns(GROUPS, TYPES, calculating(TOTALS, { group_by: ['k'] }));
  });

  test('aggregates of no rows', async () => {
    const aggregates = named([...TOTALS, 'collect(n)', 'std(n)']);
    await expectSameColumns(
      GROUPS,
      TYPES,
      { DataFilter: { condition: 'n > 9' } },
      { Aggregator: { group_by: [], aggregates } },
    );
  });

  test('first values after a descending sort, and the top rows with their ties', async () => {
    const top = { TopN: { by: 'n', count: 2, ties: true, group_by: 'k' } };
    const aggregates = named(['first(t)', 'last(f)', 'collect(n)']);
    const columns = await expectSameColumns(GROUPS, TYPES, top, { Aggregator: { group_by: ['k'], aggregates } });
    expect(columns['= collect(n)'].join('|')).toBe('[3,3]|[2,2]|[]|[5,4]');
  });

  test('a summary', async () => {
    await expectSameColumns(
      { n: [1, 3, '', 5], d: [0.5, 1, 1.5, ''] },
      { n: 'int', d: 'decimal(2)' },
      { StatsSummary: {} },
    );
  });

  test('long chains of conditions, and blanks as constants', async () => {
    const tests = Array.from({ length: 10 }, (_, index) => `n * f > ${10 - index}`);
    const chains = [tests.join(' or '), tests.join(' and '), `if(${tests.map((one, index) => `${one}, ${index}`)})`];
    const blanks = ['n + null', 'coalesce(null, d)', 'if(n > 2, null, t)', 'greatest(null, f)', 'null'];
    await expectSameColumns(
      GROUPS,
      TYPES,
      calculating([...chains, ...blanks, "recode(t, 'x', 1, null)", 'max(n > 2)', 'rank(1)']),
    );
  });

  test('windows', async () => {
    const formulas = [
      ...[...of('rank dense_rank max_rank', 'nt'), ...of('rank max_rank', 'n', ", 'desc'"), 'row_number()'],
      ...[...of('lag lead fill_down fill_up', 'n'), 'lag(t, -2)', ...of('running_min running_max', 'nt')],
      ...[...of('running_sum running_mean', 'nd'), 'running_sum(f)', ...of('rolling_sum rolling_mean', 'nd', ', 2')],
      ...of('rolling_sum rolling_min', 'nd', ", 4, 'center'"),
    ];
    await expectSameColumns(GROUPS, TYPES, calculating(formulas, { group_by: ['k'] }));
  });

  test.each([
    ['int', MOST, 'x + 1', 'overflows a whole number'],
    ['int', MOST, 'sum(x)', 'overflows a whole number'],
    ['int', '007', 'x', 'looks like a code'],
    ['float', '1.0e+200', 'x * x', 'overflows or is no number'],
    ['decimal(2)', '1.239', 'x', 'would change'],
  ])('the %s %s stops %s', async (type, value, formula, problem) => {
    const plan = chain(reading({ x: type }), calculating([formula]), WRITE);
    const sample = filesOf({ x: [1, 2] });
    const files = filesOf({ x: [1, value] });
    const [polars, spark] = [
      await runPlan(plan, files, {}, undefined, sample),
      await onSpark(plan, files, {}, undefined, sample),
    ];
    expect(spark.stderr).toContain(problem);
    expect(spark.stderr).toBe(polars.stderr);
  });
});

test('a decimal that overflows stops the run, and its column is named', async () => {
  const plan = chain(reading({ x: 'decimal(2)' }), calculating(['x * x']), WRITE);
  const { stderr } = await onSpark(plan, filesOf({ x: [1, '9'.repeat(30)] }));
  expect(stderr).toContain("column 'x' has a value for which the result overflows a decimal.");
});

test('variables stand in formulas and as counts', async () => {
  const top = (more: object) => ({ TopN: { by: 'd', count: '${most}', ...more } });
  const steps = [
    { ColumnCalculator: { columns: { part: 'd * ${rate}', rest: 'n - ${most}' } } },
    top({ group_by: 'n' }),
    top({}),
  ];
  const variables = { most: { type: 'int', default: 2 }, rate: { type: 'float', default: 0.1 } };
  const plan = { ...chain(reading({ d: 'decimal(1)' }), ...steps, WRITE), variables };
  const columns = cellsOf(await onSpark(plan, filesOf({ d: [0.3, 1.5, 2, 0.1], n: [1] })));
  expect(columns).toEqual({
    row: ['2', '1'],
    d: ['2.0', '1.5'],
    n: ['1', '1'],
    part: ['0.2000000000', '0.1500000000'],
    rest: ['-1', '-1'],
  });
});
