import { commonType, isVague, type Typed, UNKNOWN } from '../../plan/shape.js';
import { conformed, toFloat, toText } from '../casts.js';
import { type Entries, invalid } from '../entry.js';
import { TEST } from '../logic.js';
import { alike } from '../operands.js';
import { partsOnSpark, withPattern } from '../patterns.js';
import {
  bare,
  call,
  constantOf,
  FLOAT,
  INT,
  is,
  keptIf,
  not,
  TEXT,
  unless,
  type Value,
  whole,
  withChecks,
  words,
} from '../value.js';
import { intervalOf, inUnit, UNITS, wholeUnits } from './date.js';
import { offsetOf, sizeOf } from './text.js';

const LONGEST_RANGE = 10_000_000;
// Not `toLocaleString`, which would load the locale data at every start.
const TOO_LONG = 'which makes a range of over 10,000,000 values.';
const listOf = (item: Typed): Typed => ({ type: 'list', item });
/** On Spark, the items of `$0` as text. */
const itemTexts = ({ type: { item, isFound } }: Value): string =>
  item?.type === 'str' && !isFound ? '$0' : '@functions.lists.item_texts($0)';
const lengthOf = (list: Value): Value =>
  call({ polars: '$0.list.len().cast(pl.Int64)', spark: 'bigint(array_size($0))' }, INT, list);

/** Functions that make lists, for Explode, and that take them apart. */
export const lists: Entries = {
  split: {
    takes: 'value: text, separator: =text',
    about: 'The parts of a text.',
    example: ["split('a-b', '-')", '["a","b"]'],
    lower: (_, value, separator) =>
      call(
        { name: 'split', polars: '$0.str.split(#1)', spark: partsOnSpark(separator) },
        listOf(TEXT),
        value,
        separator,
      ),
  },
  extract_all: {
    takes: 'value: text, pattern: =pattern',
    about: 'Every match of the pattern.',
    example: ["extract_all('1 and 22', '\\d+')", '["1","22"]'],
    lower: (_, value, pattern) => {
      const spark = withPattern(pattern, (java) => `regexp_extract_all($0, ${java}, 0)`);
      return call({ name: 'extract_all', polars: '$0.str.extract_all(#1)', spark }, listOf(TEXT), value, pattern);
    },
  },
  range: {
    takes: 'start: int, end: int, step?: =int',
    about: 'Whole numbers, ends included.',
    example: ['range(1, 5, 2)', '[1,3,5]'],
    lower: (scope, start, end, given = whole(1)) => {
      const step = Number(constantOf(given));
      if (step === 0) return invalid(scope, given, 'has a range whose step is 0');
      const fits = is(
        call({ polars: '($0 - $1) / #2', spark: '($0 - $1) / $2' }, FLOAT, toFloat(end), start, given),
        '<',
        whole(LONGEST_RANGE),
      );
      const polars = 'pl.int_ranges($0, $1 + #2, #3)';
      const spark = '@functions.lists.steps_between($0, $1, $3, #2)';
      const values = call({ polars, spark }, listOf(INT), keptIf(fits, start), end, whole(Math.sign(step)), given);
      return unless(values, not(fits), end, TOO_LONG);
    },
  },
  date_range: {
    takes: 'start: any, end: any, unit?: =minute|hour|day|week|month|quarter|year, step?: =count',
    about: 'Dates, ends included; by day unless told otherwise.',
    example: ["date_range('2025-02-28', '2025-03-01')", '["2025-02-28","2025-03-01"]'],
    lower: (scope, start, end, given = words('day'), step = whole(1)) => {
      const unit = constantOf(given)!;
      const { values, type } = alike([inUnit(start, unit, scope), inUnit(end, unit, scope)], scope);
      const [first, last] = values as [Value, Value];
      const fits = is(wholeUnits(first, last, unit), '<', whole(LONGEST_RANGE * Number(constantOf(step))));
      const polars = `pl.${type.type}_ranges($0, $1, #2)`;
      const spark = `@functions.lists.steps_between($0, $1, "${intervalOf(Number(constantOf(step)), unit)}")`;
      const range = call(
        { polars, spark },
        listOf(type),
        keptIf(fits, first),
        last,
        words(constantOf(step) + UNITS[unit]![0]),
      );
      return unless(range, not(fits), last, TOO_LONG);
    },
  },
  list_length: {
    takes: 'value: list',
    about: 'The number of items.',
    example: ['list_length(range(1, 3))', '3'],
    lower: (_, list) => lengthOf(list),
  },
  list_item: {
    takes: 'value: list, number: int',
    about: 'An item, counted from 1 or back from -1.',
    example: ['list_item(range(4, 6), 2)', '5'],
    lower: (scope, list, number) => {
      const { item = UNKNOWN, isFound } = list.type;
      const value = call(
        { polars: '$0.list.get(#1, null_on_oob=True)', spark: 'try_element_at($0, @functions.text.item_number($1))' },
        isFound ? UNKNOWN : item,
        list,
        offsetOf(number),
      );
      // The items of a reader's list are held to what the cases show only once they are taken out.
      return isFound && !isVague(item) ? conformed(value, { type: bare(item) }, scope) : value;
    },
  },
  list_slice: {
    takes: 'value: list, start: int, length?: any',
    about: 'The items from a position, counted from 1 or back from -1.',
    example: ['list_slice(range(4, 7), 2, 2)', '[5,6]'],
    lower: (scope, list, start, length?: Value) => {
      const polars =
        'pl.when($1.is_not_null() & $2.is_not_null()).then($0.list.slice($1.fill_null(0), $2.fill_null(0)))';
      return call(
        { polars, spark: '@functions.lists.items_from($0, $1, $2)' },
        bare(list.type),
        list,
        offsetOf(start),
        length ? sizeOf(length, scope) : lengthOf(list),
      );
    },
  },
  list_join: {
    takes: 'value: list, separator: =text',
    about: 'The items as one text.',
    example: ["list_join(range(1, 3), '+')", '1+2+3'],
    lower: (_, list, separator) => {
      const polars = '$0.cast(pl.List(pl.String)).list.join(#1).replace("", None)';
      return call(
        { name: 'list_join', polars, spark: `nullif(array_join(${itemTexts(list)}, $1), '')` },
        TEXT,
        list,
        separator,
      );
    },
  },
  list_contains: {
    takes: 'value: list, item: any',
    about: 'Whether it has the item.',
    example: ["list_contains(split('a b', ' '), 'b')", 'true'],
    lower: (scope, list, item) => {
      const polars = '$0.cast(pl.List(pl.String)).list.contains($1, nulls_equal=False).fill_null(False)';
      return call(
        { polars, spark: `coalesce(array_contains(${itemTexts(list)}, $1), false)` },
        TEST,
        list,
        toText(item, scope),
      );
    },
  },
  list_sort: {
    takes: 'value: list',
    about: 'Sorted. Text that is really numbers or dates, and would sort wrongly, stops the run.',
    example: ["list_sort(split('cab', ''))", '["a","b","c"]'],
    lower: (_, list) => {
      const { item = UNKNOWN, isFound } = list.type;
      const sorted = call({ polars: '$0.list.sort(nulls_last=True)', spark: 'array_sort($0)' }, bare(list.type), list);
      const mayBeText = isFound || item.type === 'str' || isVague(item);
      return mayBeText ? withChecks(sorted, [{ kind: 'orderable', values: [[list.subject, list]] }]) : sorted;
    },
  },
  list_intersect: {
    takes: 'value: list, other: list',
    about:
      'The items that both have, once each, in the order of the first. Items of unlike types are compared as text.',
    example: ["list_intersect(split('cabc', ''), split('bcd', ''))", '["c","b"]'],
    lower: (_, ...both) => {
      const item = commonType(both.map(({ type }) => type.item ?? UNKNOWN));
      const isFound = both.some(({ type }) => type.isFound);
      const sides = item
        ? both
        : both.map((one) => call({ polars: '$0.cast(pl.List(pl.String))', spark: itemTexts(one) }, listOf(TEXT), one));
      const type = item ? { ...listOf(item), isFound } : listOf(TEXT);
      return call(
        { polars: '@functions.lists.shared_items($0, $1)', spark: 'array_compact(array_intersect($0, $1))' },
        type,
        ...sides,
      );
    },
  },
  list_unique: {
    takes: 'value: list',
    about: 'Without repeats.',
    example: ["list_unique(split('aba', ''))", '["a","b"]'],
    gives: 'first',
    polars: '$0.list.unique(maintain_order=True)',
    spark: 'array_distinct($0)',
  },
};
