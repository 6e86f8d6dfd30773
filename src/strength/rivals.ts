import type { Arithmetic, Comparison } from '../expression/expression.js';
import type { MistakeKind } from '../results/strength.js';

/** The comparison that differs only on the boundary, or the opposite one. */
export const COMPARISONS: Readonly<Record<Comparison, Comparison>> = {
  '>': '>=',
  '>=': '>',
  '<': '<=',
  '<=': '<',
  '==': '!=',
  '!=': '==',
};

/**
 * Which way to move the right side of a comparison. A row on the boundary catches a move the other way,
 * so only this one asks for anything more.
 */
export const outwards = (operator: Comparison): 1 | -1 => (operator === '>=' || operator === '<' ? -1 : 1);

export const ARITHMETIC: Readonly<Record<Arithmetic, Arithmetic>> = {
  '+': '-',
  '-': '+',
  '*': '+',
  '/': '//',
  '//': '/',
  '%': '//',
  '**': '*',
};

/** Words that people write for one another, whether as a function or as the value of a parameter. */
const CONFUSED: Partial<Record<MistakeKind, Readonly<Record<string, string>>>> = {
  aggregate: {
    sum: 'mean max',
    mean: 'median sum',
    avg: 'median sum',
    median: 'mean',
    min: 'max first',
    max: 'min last',
    std: 'var',
    var: 'std',
    product: 'sum',
    mode: 'first',
    count: 'count_distinct nunique',
    count_distinct: 'count',
    nunique: 'count',
    any: 'all',
    all: 'any',
    running_sum: 'running_max',
    running_mean: 'running_sum',
    running_min: 'running_max',
    running_max: 'running_min',
    rolling_sum: 'rolling_mean',
    rolling_mean: 'rolling_sum',
    rolling_min: 'rolling_max',
    rolling_max: 'rolling_min',
  },
  order: {
    first: 'last',
    last: 'first',
    none: 'first',
    asc: 'desc',
    desc: 'asc',
    lag: 'lead',
    lead: 'lag',
    fill_down: 'fill_up',
    fill_up: 'fill_down',
  },
  rounding: { round: 'round_even', round_even: 'round', floor: 'round', ceil: 'round', trunc: 'round' },
  function: {
    rank: 'dense_rank',
    dense_rank: 'rank',
    max_rank: 'rank',
    md5: 'sha256',
    sha256: 'md5',
    mean_horizontal: 'greatest',
    least: 'greatest',
    greatest: 'least',
    is_blank: 'not_blank',
    not_blank: 'is_blank',
    starts_with: 'contains',
    ends_with: 'contains',
    contains: 'starts_with',
    left: 'right',
    right: 'left',
    pad_left: 'pad_right',
    pad_right: 'pad_left',
    day: 'month',
    month: 'day',
    quarter: 'month',
    week: 'month',
    weekday: 'day',
    hour: 'minute',
    minute: 'second',
    total_seconds: 'total_minutes',
    total_minutes: 'total_hours',
    total_hours: 'total_minutes',
    total_days: 'total_hours',
  },
};

/** Each differs by the unmatched rows of one side. */
export const JOINS: Readonly<Record<string, readonly string[]>> = {
  inner: ['left', 'right'],
  left: ['inner', 'outer'],
  right: ['inner', 'outer'],
  outer: ['left', 'right'],
  full: ['left', 'right'],
  semi: ['anti'],
  anti: ['semi'],
};

/** Functions whose result can stand where their first argument would, so that they are easily forgotten. */
export const FORGOTTEN: ReadonlySet<string> = new Set(
  `round round_even floor ceil trunc abs upper lower title trim squish unaccent replace regex_replace pad_left pad_right
  blank_if fill_down fill_up date_trunc month_end local_time utc_time list_sort list_unique list_intersect`.split(
    /\s+/,
  ),
);

export function rivalsOf(word: string): { kind: MistakeKind; rival: string }[] {
  return Object.entries(CONFUSED).flatMap(([kind, words]) =>
    Object.hasOwn(words, word) ? words[word]!.split(' ').map((rival) => ({ kind: kind as MistakeKind, rival })) : [],
  );
}
