import { expect, test } from '@jest/globals';
import { chain, where, WRITE } from '../support/plans.js';
import { onCsv, prepared, printed } from '../support/running.js';

const SHIFTS = `day,start,end,rest,n
2025-03-04,7:19,3:30 PM,37:30:00,2
2025-03-05,12:05 am,23:59:59.25,-0:45,3
2025-03-06,,9 pm,,
`;
const COLUMNS = { day: 'date', start: 'time', end: 'time', rest: 'duration' };
const onShifts = (...links: any[]) =>
  printed(chain({ CSVParser: { file_path: 'in.csv', columns: COLUMNS } }, ...links), { 'in.csv': SHIFTS });
const calculated = (columns: object) => [
  { ColumnCalculator: { columns } },
  { ColumnSelector: { columns: Object.keys(columns) } },
];

/** Runs all the formulas in one plan, and gives each with its column's cells. */
async function resultsOf(formulas: Record<string, string>, steps: (columns: object) => object[] = calculated) {
  const keys = Object.keys(formulas);
  const text = await onShifts(...steps(Object.fromEntries(keys.map((formula, index) => [`c${index}`, formula]))));
  if (!text.startsWith('c0')) return text;
  const rows = text
    .split('\n')
    .slice(1, -1)
    .map((line) => line.split(','));
  return Object.fromEntries(keys.map((formula, index) => [formula, rows.map((row) => row[index]).join('|')]));
}

test('times and durations are read, compared, sorted and written', async () => {
  expect(await onShifts(where("end > '3 pm' and rest != '1:00'"), { DataSorter: { by: 'rest' } })).toBe(
    'day,start,end,rest,n\n2025-03-05,00:05:00,23:59:59.250,-00:45:00,3\n2025-03-04,07:19:00,15:30:00,37:30:00,2\n2025-03-06,,21:00:00,,\n',
  );
});

test('arithmetic, parts and windows', async () => {
  const formulas = {
    'end - start': '08:11:00|23:54:59.250|',
    'day + start': '2025-03-04 07:19:00|2025-03-05 00:05:00|',
    'rest + day': '2025-03-05 13:30:00|2025-03-04 23:15:00|',
    'day + end - (day + start)': '08:11:00|23:54:59.250|',
    "to_datetime('2025-03-04T10:00:00+02:00') - rest": '2025-03-02T18:30:00Z|2025-03-04T08:45:00Z|',
    "start + '0:30'": '07:49:00|00:35:00|',
    '-rest': '-37:30:00|00:45:00|',
    'abs(rest)': '37:30:00|00:45:00|',
    'n * rest': '75:00:00|-02:15:00|',
    'rest * 1.5': '56:15:00|-01:07:30|',
    'rest / 7': '05:21:25.714286|-00:06:25.714286|',
    "rest / '0:30'": '75.0|-1.5|',
    "rest // '1:00'": '37|-1|',
    "rest % '1:00'": '00:30:00|00:15:00|',
    "concat(hour(rest), ' ', minute(rest), ' ', hour(end), ' ', second(end))": '37 30 15 0|0 -45 23 59|  21 0',
    "start in ['7:19', '8:00']": 'true|false|false',
    "coalesce(rest, '0:00')": '37:30:00|-00:45:00|00:00:00',
    "least(start, '1:00')": '01:00:00|00:05:00|01:00:00',
    'if(n == 2, start, null)': '07:19:00||',
    'to_text(rest)': '37:30:00|-00:45:00|',
    'or_blank(start + rest)': '||',
    'running_sum(rest)': '37:30:00|36:45:00|36:45:00',
    'running_mean(rest)': '37:30:00|18:22:30|18:22:30',
    'running_min(start)': '07:19:00|00:05:00|00:05:00',
    'rolling_sum(rest, 2)': '37:30:00|36:45:00|-00:45:00',
    'rolling_max(end, 2)': '15:30:00|23:59:59.250|23:59:59.250',
    'end - lag(end)': '|08:29:59.250|-02:59:59.250',
    "to_time(n + 117, '%H%M')": '01:19:00|01:20:00|',
  };
  expect(await resultsOf(formulas)).toEqual(formulas);
});

test('aggregates', async () => {
  const formulas = {
    'sum(rest)': '36:45:00',
    'mean(rest)': '18:22:30',
    'median(end)': '21:00:00',
    'mean(start)': '03:42:00',
    'min(rest)': '-00:45:00',
    'max(end) - min(start)': '23:54:59.250',
    'sum(if(n > 5, rest, null))': '',
  };
  expect(await resultsOf(formulas, (aggregates) => [{ Aggregator: { group_by: [], aggregates } }])).toEqual(formulas);
});

test('an agg_func with no columns takes durations along with numbers', async () => {
  expect(await onShifts({ Aggregator: { group_by: [], agg_func: 'sum' } })).toBe('rest,n\n36:45:00,5\n');
});

test.each([
  [
    'to_duration(t)',
    ['1 day, 13:30:00', '-1 days +02:00:00', '2 days', '-P1DT0.5S'],
    '37:30:00 -22:00:00 48:00:00 -24:00:00.500',
  ],
  ["to_duration(t, '%M:%S%.f')", ['75:30.25', '-0:05'], '01:15:30.250 -00:00:05'],
  ["to_time(t, '%Hh')", ['7h'], '07:00:00'],
  ['to_date(t)', ['January 2022', '2022-02', 'Sept. 2021', '3/2022'], '2022-01-01 2022-02-01 2021-09-01 2022-03-01'],
  ['to_date(t)', ['May 2022'], '2022-05-01'],
  ["to_date(t, '%b-%y')", ['Jan-22'], '2022-01-01'],
  ["format_date(to_datetime(t, '%d/%m/%Y %H:%M:%S.%f'), '%S%.f')", ['04/03/2025 14:05:09.25'], '09.250'],
  ["to_time(t, '%H:%M:%S,%3f')", ['14:05:09,250'], '14:05:09.250'],
  ["to_time(t, '%H.%M.%S.%f')", ['14.05.09.123456'], '14:05:09.123456'],
])('%s reads %j', async (formula, cells, expected) => {
  const csv = `id,t\n${cells.map((cell) => `1,"${cell}"\n`).join('')}`;
  expect(await onCsv(csv, ...calculated({ r: formula }))).toBe(`r\n${expected.replaceAll(' ', '\n')}\n`);
});

test.each([
  ['start + rest', 'no time within the day'],
  ['rest * 9000000000000', 'overflows a duration'],
  ['day + rest * 10000000', 'outside the years 1 to 9999'],
  ['rest / (n - 2)', 'divisor'],
  ['start + end', 'cannot work out'],
  ["to_time('14:05:09,25', '%H:%M:%S,%f')", 'Say how many digits'],
  ['rest + 1', 'make_duration()'],
  ['day - day', 'date_diff()'],
  ["end - '8:00'", 'could be a time or a duration'],
  ["start > '25:00'", 'where a time is needed'],
  ['start > rest', 'compares'],
  ['sum(start)', 'a number is needed'],
  ["to_time('24:00')", 'not a time of day'],
  ["to_time('13:00 PM')", 'not a time of day'],
  ["to_duration('1 mon')", 'no fixed length'],
  ["to_duration('0:00:00.0000001')", 'to the microsecond'],
  ["to_datetime('7:19', '%H:%M')", 'to_time()'],
  ["to_datetime('7:19')", 'to_time()'],
])('%s is refused', async (formula, message) => {
  expect(await onShifts(...calculated({ r: formula }))).toContain(message);
});

test('the refusal to sort times as text names the cast', async () => {
  expect(await onCsv('id,t\n1,18:58\n2,7:19\n', { DataSorter: { by: 't' } })).toContain('to_time()');
});

test('a SQLite query may not add up durations, which it holds as text', async () => {
  const faultsOf = async (query: string) => {
    const read = { CSVParser: { file_path: 'in.csv', columns: COLUMNS } };
    const store = { SQLiteConnector: { db_path: 'x.db', table_name: 't' } };
    const { diagnostics } = await prepared(chain(read, store, { QueryEngine: { query } }, WRITE), [
      { 'in.csv': SHIFTS },
    ]);
    return diagnostics.map(({ message }) => message);
  };
  expect(await faultsOf('SELECT SUM(rest) AS r FROM t')).toEqual([expect.stringContaining('adds up a duration')]);
  expect(await faultsOf('SELECT count(rest) AS r, sum(n) AS n FROM t')).toEqual([]);
});
