import { expect, test } from '@jest/globals';
import { through } from '../support/plans.js';
import { expectSameCells } from '../support/spark-formulas.js';
import { expectSameOnBoth } from '../support/spark.js';

const MOMENTS = [
  ...['2024-01-31 23:59:59.999999', '2024-02-29 00:00:00', '2021-01-03 12:00:00.5', '2024-12-30 07:05:09', null],
  ...['1969-12-31 23:59:59.25', '1582-10-10 01:00:00', '2023-02-28 23:59:59', '2025-10-26 03:00:00'],
];
const UNITS = ['second', 'hour', 'day', 'week', 'month', 'quarter', 'year'];

test('dates are taken apart, moved and written alike', async () => {
  const columns = {
    at: MOMENTS,
    to: MOMENTS.slice(1),
    zoned: MOMENTS.map((one) => one && `${one}+02:00`),
    n: [1, -13, null, 0],
  };
  const cells = await expectSameCells(columns, { at: 'datetime', to: 'datetime', zoned: 'datetime', n: 'int' }, [
    ...'year quarter month week day weekday day_of_year hour minute second date month_end time concat'
      .split(' ')
      .map((name) => `${name}(at)`),
    ...UNITS.flatMap((unit) => [
      `date_add(at, n, '${unit}')`,
      `date_add(date(at), -1, '${unit}')`,
      `date_diff(at, to, '${unit}')`,
      `date_trunc(zoned, '${unit}')`,
    ]),
    ...["week(at, 'sunday')", "weekday(at, 'sunday')", "date_trunc(at, 'week', 'sunday')", 'workdays(at, to)'],
    ...["local_time(at, 'Europe/Berlin')", "or_blank(utc_time(at, 'Europe/Berlin'))", 'concat(zoned)', 'zoned - at'],
    ...["or_blank(utc_time(date_add(at, -30, 'minute'), 'Europe/Berlin'))", 'or_blank(make_date(n + 24, 2, day(at)))'],
    "format_date(at, '%a %A %b %B %m%b %e|%-d|%_m %j %y %C %G-%V-%u %U %W %w %q %I%P %l %p %s')",
    `format_date(zoned, "%c %+ %z %Z %v %D %r o'clock [%%] %.f %3f %.6f %f")`,
    "date_range(date(at), date_add(date(at), n * 70, 'day'), 'month')",
    "date_range(at, date_add(at, n, 'day'), 'hour', 12)",
  ]);
  expect(cells["date_add(at, n, 'month')"][0]).toMatch(/^2024-02-29.23:59:59.999999$/);
});

test('times and durations are read, reckoned with and written alike', async () => {
  const spelt = `7:19|19:19:05.25|7:19 PM|12 am|0 am|24:00|7|7:19:60|7:19:05.1234567|119|37:30:00|-0:30|1 day, 2:00:00|-1 days +02:00:00|P1DT2H3M4.5S|-PT5M|PT|P1M|999999999 days|-75:30.5`;
  const columns = {
    t: [...spelt.split('|'), null],
    clock: ['23:59:59.999999', '00:00', null],
    span: ['-1:30:00.5', '100:00', '0:00:00.000001', null],
  };
  const cells = await expectSameCells(columns, { t: 'str', clock: 'time', span: 'duration' }, [
    ...['to_time(t)', 'to_duration(t)', "to_time(t, '%H%M')", "to_time(t, '%I %p')", "to_duration(t, '%M:%S%.f')"].map(
      (formula) => `or_blank(${formula})`,
    ),
    ...['hour', 'minute', 'second', 'concat'].flatMap((name) => [`${name}(clock)`, `${name}(span)`]),
    ...[
      'or_blank(clock + span)',
      'span * 0.5',
      'span * row',
      'span / 3',
      'abs(span)',
      'total_hours(span)',
      "clock > '9 am'",
    ],
    ...["format_time(clock, '%-I:%M:%S%.3f %p')", 'or_blank(make_time(row + 10, 5))', "make_duration(row / 7, 'week')"],
    "to_date('2025-03-04') + span",
  ]);
  expect(cells['or_blank(to_duration(t))'].slice(10, 14)).toEqual(['37:30:00', '-00:30:00', '26:00:00', '-22:00:00']);
});

test('both engines take and refuse the same spellings of a date', async () => {
  const spelt = `2025-03-04|2025-3-4|2025-02-30|2025-03-04 junk|2025-03-04 24:00:00|2025-03-04 10:15:60
    2025-03-04 10:15:30.1234567|2025-03-04T10:15:30,5|2025-03-04T10:15:30Z|2025-03-04 10:15 -0530|20250304T101530
    4th of March, 2025|Tue, 4 Mar 2025 7:05 pm|Sept 4 2025|4 Marc 2025|04MAR2025|Mar-2025|3/2025|13/04/2025|04/04/2025
    04/03/68|4/3/69|31/02/25|0050-01-01|2025|10:15|٢٠٢٥-٠٣-٠٤|Tue 4 March 2025|Wed 4 March 2025|2024-366|2025-366
    2020-W53-7|2021-W53-1|2025-03-04 10:15 GMT|2025-03-04 10:15 CST|3/4/2025 12:05 AM|3/4/2025 13:05 PM|1700000000`;
  const formats = `%d/%m/%y|%d/%m/%Y|%Y-%m-%d|%b-%Y|%A %e %B %Y|%Y-%j|%G-W%V-%u|%F %R %z|%F %R %Z|%m/%d/%Y %I:%M %p|%s|%+|%Y`;
  const cells = await expectSameCells({ t: [...spelt.split(/\||\n +/), ' 2025-03-04\u00a0', null] }, { t: 'str' }, [
    ...['or_blank(to_date(t))', 'or_blank(to_datetime(t))'],
    ...formats.split('|').map((format) => `or_blank(to_datetime(t, '${format}'))`),
  ]);
  expect(cells['or_blank(to_date(t))'].slice(0, 4)).toEqual(['2025-03-04', '2025-03-04', '', '']);
  expect(cells["or_blank(to_datetime(t, '%d/%m/%y'))"].slice(20, 22).join()).toMatch(/^2068-03-04.*,1969-03-04/);
});

test.each([
  ['to_date(t)', '2025-03-04 10:15', 'has a time of day'],
  ['to_date(t)', '04/03/2025', 'either way round'],
  ['to_duration(t)', 'P1M', 'no fixed length'],
])('%s stops at %s in the same words', async (formula, value, problem) => {
  const plan = through({ ColumnCalculator: { columns: { t: formula.replace('(t)', '(substring(t, 2))') } } });
  expect((await expectSameOnBoth(plan, { 'in.csv': `t\nx${value}\n` })).stderr).toMatch(problem);
});

test('ISO text compares as the moments that it spells', async () => {
  const one = ['2025-03-04T02:00:00+02:00', '2025-03-04 10:15', '2025-13-04 10:15', 'soon', null];
  const other = ['2025-03-04', '2025-03-04T10:15:00.000Z', '2025-13-04T10:15', 'soon', 'x'];
  const cells = await expectSameCells({ one, other }, { one: 'str', other: 'str' }, [
    'one == other',
    "one == '2025-03-04'",
  ]);
  expect(cells['one == other']).toEqual(['true', 'true', 'false', 'true', 'false']);
});
