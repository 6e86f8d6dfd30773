import { isMoment } from '../../plan/shape.js';
import { quotient } from '../arithmetic.js';
import { cast, parsed, toDatetime } from '../casts.js';
import { type Entries, type Entry, invalid } from '../entry.js';
import { asMoment } from '../operands.js';
import { fromMicroseconds, microseconds, scaled } from '../times.js';
import { call, constantOf, DURATION, type Scope, TEXT, TIME, type Value, whole } from '../value.js';
import { UNITS } from './date.js';

const microsecondsIn = (unit: string): Value => whole(UNITS[unit]![1] * 1e6);

const timeOf = (scope: Scope, value: Value): Value =>
  value.type.type === 'time'
    ? value
    : call(
        {
          polars: '$0.dt.time()',
          spark: 'time_from_micros(pmod(@functions.date.moment_microseconds($0), 86400000000))',
        },
        TIME,
        toDatetime(asMoment(value, scope)),
      );

function total(unit: string, ...example: Entry['example']): Entry {
  return {
    takes: 'value: any',
    about: `A duration as a number of ${unit}s, with its fraction.`,
    example,
    lower: (scope, value) => quotient(microseconds(cast(value, DURATION, scope)), microsecondsIn(unit)),
  };
}

/** Functions on times of day and durations. */
export const time: Entries = {
  now: {
    takes: '',
    about: 'When the run started, in UTC. PLANGATE_NOW or the `now` of a case sets it.',
    example: ["now() > '2000-01-01'", 'true'],
    gives: { type: 'datetime', isZoned: true },
    polars: '@clock.run_start()',
    spark: '@clock.run_start()',
  },
  time: {
    takes: 'value: any',
    about: 'The time of day of a datetime. One with a zone is in UTC.',
    example: ["time('2025-03-04 10:15')", '10:15:00'],
    lower: timeOf,
  },
  make_time: {
    takes: 'hour: int, minute: int, second?: int',
    about: 'A time of day from its parts.',
    example: ['make_time(9, 5)', '09:05:00'],
    lower: (_, ...parts) => {
      const digits = parts.map((part) =>
        call(
          { polars: '$0.cast(pl.String).str.zfill(2)', spark: "lpad(string($0), greatest(length($0), 2), '0')" },
          TEXT,
          part,
        ),
      );
      return parsed(
        call(
          {
            polars: 'pl.concat_str($*, separator=":")',
            spark: `concat(${digits.map((_, place) => `$${place}`).join(", ':', ")})`,
          },
          TEXT,
          ...digits,
        ),
        { type: TIME },
      );
    },
  },
  make_duration: {
    takes: 'amount: number, unit: =second|minute|hour|day|week',
    about: 'A duration of so many units, to the nearest microsecond.',
    example: ["make_duration(37.5, 'hour')", '37:30:00'],
    lower: (_, amount, unit) => fromMicroseconds(scaled(microsecondsIn(constantOf(unit)!), amount), DURATION, amount),
  },
  total_seconds: total('second', "total_seconds('0:01:30.5')", '90.5'),
  total_minutes: total('minute', "total_minutes('1:30')", '90.0'),
  total_hours: total('hour', "total_hours('37:30:00')", '37.5'),
  total_days: total('day', "total_days('36:00')", '1.5'),
  format_time: {
    takes: 'value: any, format: =text',
    about: 'A time of day as text. %H, %M and %S are digits, and %-I with %p is the clock of twelve hours.',
    example: ["format_time('19:05', '%-I:%M %p')", '7:05 PM'],
    lower: (scope, value, format) => {
      if (/%(?![-_0]?[HIklMSpPRTXr]|\.?[369]?f)/.test(constantOf(format)!.replaceAll('%%', '')))
        return invalid(scope, format, 'has a format with more than a time of day', 'Use format_date() for a date.');
      const clock = isMoment(value.type) ? timeOf(scope, value) : cast(value, TIME, scope);
      return call({ polars: '$0.dt.to_string(#1)', spark: '@date_codes.formatted_time($0, #1)' }, TEXT, clock, format);
    },
  },
};
