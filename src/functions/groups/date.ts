import { quote } from '../../diagnostics/wording.js';
import { isMoment } from '../../plan/shape.js';
import type { Operation } from '../../relations/scalar.js';
import { hasZone, toDatetime, withoutZone } from '../casts.js';
import { type Entries, type Entry, invalid } from '../entry.js';
import { asMoment } from '../operands.js';
import { microseconds } from '../times.js';
import {
  bare,
  both,
  call,
  constantOf,
  DATE,
  DATETIME,
  INT,
  is,
  isNull,
  isThere,
  keptIf,
  not,
  onBoth,
  type Scope,
  TEXT,
  unless,
  type Value,
  whole,
  words,
} from '../value.js';

const UNKNOWN_CODE = /%(?![-_0:#.\d]*[a-hj-np-zA-DF-IMPR-Z+]).?/u;

/** For each unit: Polars' code for it, and about how many seconds it has. */
export const UNITS: Readonly<Record<string, readonly [code: string, seconds: number]>> = {
  second: ['s', 1],
  minute: ['m', 60],
  hour: ['h', 3600],
  day: ['d', 86_400],
  week: ['w', 604_800],
  month: ['mo', 2_630_000],
  quarter: ['q', 7_890_000],
  year: ['y', 31_560_000],
};
const UNIT = `unit: =${Object.keys(UNITS).join('|')}`;
/** About 3,000 years, well inside what a date can hold. */
const FURTHEST_SECONDS = 1e11;

const SPELT_PERIODS = new Map([
  ['%Y', 'year'],
  ['%Y-%m', 'month'],
  ['%Y%m', 'month'],
  ['%Y-%m-%d', 'day'],
  ['%Y%m%d', 'day'],
]);

/** Spark's names for the parts of a date, where they are not Polars' own. */
const SPARK_PARTS: Readonly<Record<string, string>> = {
  week: 'weekofyear($0)',
  weekday: 'weekday($0) + 1',
  ordinal_day: 'dayofyear($0)',
};

const partCalled = (name: string): Operation => ({
  name,
  polars: `$0.dt.${name}().cast(pl.Int64)`,
  spark: `bigint(${SPARK_PARTS[name] ?? `${name}($0)`})`,
});

/** So many units, as a constant on Spark. */
export function intervalOf(count: number, unit: string): string {
  const [size, base] = unit === 'quarter' ? [3, 'month'] : unit === 'week' ? [7, 'day'] : [1, unit];
  return `INTERVAL ${count * size} ${base.toUpperCase()}`;
}

const isOfClock = (unit: string): boolean => UNITS[unit]![1] < 86_400;

function unknownZone(scope: Scope, zone: Value): Value | undefined {
  const timeZone = constantOf(zone)!;
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return undefined;
  } catch {
    return invalid(scope, zone, `has the unknown time zone ${quote(timeZone)}`, "Name one as in 'Europe/Berlin'.");
  }
}

/** A datetime that keeps its zone, if it has one. */
const asZoned = (value: Value, scope: Scope): Value => toDatetime(asMoment(value, scope, { type: 'datetime' }));

/** A datetime where the unit needs one. Otherwise text becomes a date, so that the result's type is known. */
export function inUnit(value: Value, unit: string, scope: Scope): Value {
  return isOfClock(unit) ? asZoned(value, scope) : asMoment(value, scope, DATE);
}

const dayOf = (moment: Value): Value =>
  moment.type.type === 'date'
    ? moment
    : call({ polars: '$0.cast(pl.Date)', spark: 'CAST($0 AS DATE)', period: 'day' }, DATE, moment);

export function wholeUnits(start: Value, end: Value, unit: string): Value {
  const [first, last] = [start, end].map((one) => withoutZone(toDatetime(one))) as [Value, Value];
  const seconds = UNITS[unit]![1];
  return seconds > UNITS.week![1]
    ? call(onBoth('@functions.date.months_between($0, $1, #2)'), INT, first, last, whole(seconds / UNITS.month![1]))
    : call(onBoth('@functions.date.seconds_between($0, $1, #2)'), INT, first, last, whole(seconds));
}

function part(method: string, about: string, ...example: Entry['example']): Entry {
  const period = method === 'year' ? method : undefined;
  const lower = (_: Scope, moment: Value): Value => call({ ...partCalled(method), period }, INT, moment);
  return { takes: 'value: date', about, example, lower };
}

const FIRST_DAY = 'first_day?: =monday|sunday';

/** A part that is counted in another way, `fromSunday`, where weeks start on Sunday. */
function weekPart(method: string, fromSunday: Operation, about: string, ...example: Entry['example']): Entry {
  const lower = (_: Scope, moment: Value, firstDay?: Value): Value =>
    constantOf(firstDay) === 'sunday' ? call(fromSunday, INT, moment) : call(partCalled(method), INT, moment);
  return { takes: `value: date, ${FIRST_DAY}`, about, example, lower };
}

/** A part that times and durations have too. Those of a negative duration are negative, and its hours go past 23. */
function clockPart(unit: string, about: string, ...example: Entry['example']): Entry {
  const lower = (scope: Scope, value: Value): Value => {
    if (value.type.type === 'duration') {
      const polars = `$0.abs() // #1${unit === 'hour' ? '' : ' % 60'} * $0.sign()`;
      const spark = `$0 DIV $1${unit === 'hour' ? '' : ' % 60'}`;
      return call({ polars, spark }, INT, microseconds(value), whole(UNITS[unit]![1] * 1e6));
    }
    const clock = value.type.type === 'time' ? value : toDatetime(asMoment(value, scope));
    return call(partCalled(unit), INT, clock);
  };
  return { takes: 'value: any', about, example, lower };
}

/** Functions on dates. Text is read as a date where that is beyond doubt. Weeks start on Monday unless told otherwise. */
export const date: Entries = {
  year: part('year', 'The year.', "year('2025-03-04')", '2025'),
  quarter: part('quarter', '1 to 4.', "quarter('2025-04-01')", '2'),
  month: part('month', '1 to 12.', "month('4 March 2025')", '3'),
  week: weekPart(
    'week',
    onBoth('@functions.date.sunday_week($0)'),
    "The ISO week, 1 to 53. With 'sunday', weeks start on Sunday and week 1 holds 1 January.",
    "week('2024-12-30')",
    '1',
  ),
  day: part('day', 'The day of the month.', "day('2025-03-04')", '4'),
  weekday: weekPart(
    'weekday',
    { polars: '$0.dt.weekday().cast(pl.Int64) % 7 + 1', spark: 'bigint(dayofweek($0))' },
    "1 for Monday to 7 for Sunday. With 'sunday', 1 is Sunday.",
    "weekday('2025-03-04')",
    '2',
  ),
  day_of_year: part('ordinal_day', '1 to 366.', "day_of_year('2025-02-01')", '32'),
  hour: clockPart(
    'hour',
    '0 to 23, or all the whole hours of a duration. A time with a zone is in UTC.',
    "hour('2025-03-04T10:00:00+02:00')",
    '8',
  ),
  minute: clockPart('minute', '0 to 59.', "minute('2025-03-04 10:15')", '15'),
  second: clockPart('second', '0 to 59.', "second('2025-03-04 10:15:30')", '30'),
  date: {
    takes: 'value: date',
    about: 'The day without the time.',
    example: ["date('2025-03-04 10:15')", '2025-03-04'],
    lower: (_, moment) => dayOf(moment),
  },
  make_date: {
    takes: 'year: int, month: int, day: int',
    about: 'A date from its parts.',
    example: ['make_date(2024, 2, 29)', '2024-02-29'],
    lower: (_, ...parts) => {
      const text = call(
        { polars: 'pl.concat_str($*, separator="-")', spark: "concat($0, '-', $1, '-', $2)" },
        TEXT,
        ...parts,
      );
      const made = call(
        { polars: '$0.str.to_date("%Y-%m-%d", strict=False)', spark: '@functions.date.date_from_parts($0)' },
        DATE,
        text,
      );
      return unless(made, both(isThere(text), isNull(made)), text, 'which is not a date.');
    },
  },
  format_date: {
    takes: 'value: any, format: =text',
    about: 'As text. %d, %m and %Y are digits, %-d has no zero, %B and %A are names.',
    example: ["format_date('2025-03-04', '%A %-d %B')", 'Tuesday 4 March'],
    lower: (scope, value, format) => {
      const [code] = UNKNOWN_CODE.exec(constantOf(format)!.replaceAll('%%', '')) ?? [];
      if (code) return invalid(scope, format, `has the unknown date code ${quote(code)}`, 'A percent sign is %%.');
      const moment = hasZone(constantOf(format)!) ? asZoned(value, scope) : toDatetime(asMoment(value, scope));
      return call(
        {
          polars: '$0.dt.to_string(#1)',
          spark: '@date_codes.formatted($0, #1)',
          period: SPELT_PERIODS.get(constantOf(format)!),
        },
        TEXT,
        moment,
        format,
      );
    },
  },
  date_add: {
    takes: `value: any, amount: int, ${UNIT}`,
    about: 'Later or, if negative, earlier.',
    example: ["date_add('2025-01-31', 1, 'month')", '2025-02-28'],
    lower: (scope, value, amount, given) => {
      const unit = constantOf(given)!;
      const [moment, [code, seconds]] = [inUnit(value, unit, scope), UNITS[unit]!];
      const most = Math.floor(FURTHEST_SECONDS / seconds);
      const added = (count: string): string => {
        const sum = `timestampadd(${unit.toUpperCase()}, ${count}, $0)`;
        return moment.type.type === 'date' ? `CAST(${sum} AS DATE)` : sum;
      };
      if (Math.abs(Number(constantOf(amount))) <= most)
        return call(
          { polars: '$0.dt.offset_by(#1)', spark: added(String(Number(constantOf(amount)))) },
          bare(moment.type),
          moment,
          words(constantOf(amount) + code),
        );
      const fits = is(call({ polars: '$0.abs()', spark: 'abs(double($0))' }, INT, amount), '<=', whole(most));
      const polars = '$0.dt.offset_by($1.cast(pl.String) + #2)';
      const moved = call({ polars, spark: added('$1') }, bare(moment.type), moment, keptIf(fits, amount), words(code));
      return unless(moved, not(fits), amount, `which is too many ${unit}s.`);
    },
  },
  date_diff: {
    takes: `start: date, end: date, ${UNIT}`,
    about: 'The whole units from start to end.',
    example: ["date_diff('2000-06-15', '2025-06-14', 'year')", '24'],
    lower: (_, start, end, unit) => wholeUnits(start, end, constantOf(unit)!),
  },
  date_trunc: {
    takes: `value: any, ${UNIT}, ${FIRST_DAY}`,
    about: "The start of its period. Weeks start on Monday, or with 'sunday' on Sunday.",
    example: ["date_trunc('2025-03-06', 'week')", '2025-03-03'],
    lower: (scope, value, given, firstDay?: Value) => {
      const unit = constantOf(given)!;
      if (firstDay && unit !== 'week')
        return invalid(scope, firstDay, `gives a first day for the unit ${quote(unit)}, which only 'week' has`);
      const moment = isOfClock(unit) ? asZoned(value, scope) : dayOf(asMoment(value, scope));
      if (constantOf(firstDay) === 'sunday')
        return call(
          { polars: '@functions.date.last_sunday($0)', spark: "date_sub(next_day($0, 'SU'), 7)" },
          DATE,
          moment,
        );
      const ofDay = unit === 'day' ? '$0' : `trunc($0, '${unit}')`;
      const spark = isOfClock(unit) ? `@functions.date.truncated($0, ${UNITS[unit]![1]})` : ofDay;
      return call(
        { polars: '$0.dt.truncate(#1)', spark, period: unit },
        bare(moment.type),
        moment,
        words(`1${UNITS[unit]![0]}`),
      );
    },
  },
  month_end: {
    takes: 'value: date',
    about: 'The last day of its month.',
    example: ["month_end('2024-02-10')", '2024-02-29'],
    gives: DATE,
    polars: '$0.cast(pl.Date).dt.month_end()',
    spark: 'last_day(CAST($0 AS DATE))',
  },
  workdays: {
    takes: 'start: date, end: date',
    about: 'Mondays to Fridays from start up to, not including, end.',
    example: ["workdays('2025-03-07', '2025-03-11')", '2'],
    gives: INT,
    polars: '@functions.date.workdays_before($1) - @functions.date.workdays_before($0)',
    spark: '@functions.date.workdays_before($1) - @functions.date.workdays_before($0)',
  },
  local_time: {
    takes: 'value: date, zone: =text',
    about: 'A time in UTC as the clocks of a zone show it.',
    example: ["local_time('2025-07-01T12:00:00Z', 'Europe/Berlin')", '2025-07-01 14:00:00'],
    lower: (scope, moment, zone) => {
      const polars = '$0.dt.replace_time_zone("UTC").dt.convert_time_zone(#1).dt.replace_time_zone(None)';
      return (
        unknownZone(scope, zone) ??
        call(
          { polars, spark: "convert_timezone('UTC', $1, CAST($0 AS TIMESTAMP_NTZ))" },
          DATETIME,
          toDatetime(moment),
          zone,
        )
      );
    },
  },
  utc_time: {
    takes: 'value: any, zone: =text',
    about: 'A time on the clocks of a zone, in UTC. One that they skip or show twice stops the run.',
    example: ["utc_time('2025-07-01 14:00', 'Europe/Berlin')", '2025-07-01 12:00:00'],
    lower: (scope, value, zone) => {
      const moment = isMoment(value.type) ? toDatetime(value) : asZoned(value, scope);
      if (moment.type.isZoned) return withoutZone(moment);
      const result = call(
        { polars: '@functions.date.in_utc($0, #1)', spark: '@functions.date.in_utc($0, #1)', takesColumn: true },
        DATETIME,
        moment,
        zone,
      );
      const problem = `which the clocks of ${quote(constantOf(zone)!)} skip or show twice.`;
      return unknownZone(scope, zone) ?? unless(result, both(isThere(moment), isNull(result)), moment, problem);
    },
  },
};
