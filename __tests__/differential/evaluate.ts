// The formulas of docs/plans.md and docs/functions.md, one row at a time. It shares nothing with the compiler.
import type { Formula } from './generate-formula.js';
import type { Cell, Row } from './tables.js';

/** The manual says that the run stops here. The message is a pattern for the run's own. */
export class Stop extends Error {}

export function stop(pattern: string): never {
  throw new Stop(pattern);
}

/** Numbers have two decimal places at most, so rounding undoes the error of calculating in floats. */
const cents = (number: number) => Math.round(number * 100);
const exact = (number: number) => cents(number) / 100 + 0;
const divisor = (number: number) => number || stop('is a divisor');
const floored = (top: number, bottom: number) => Math.floor(cents(top) / cents(divisor(bottom)));
export const asInt = (number: number) => (Number.isInteger(number) ? number : stop('whole number|\\bint\\b'));
export const compare = (one: any, other: any) => (one < other ? -1 : one > other ? 1 : 0);

const DAY = 86_400_000;
const parts = (date: string) => date.split('-').map(Number);
const dateOf = (year: number, month: number, day: number) =>
  new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
const weekday = (date: string) => new Date(date).getUTCDay() || 7;

function dateAdd(date: string, amount: number, unit: string) {
  const [year, month, day] = parts(date);
  if (unit === 'day' || unit === 'week') return dateOf(year, month, day + amount * (unit === 'day' ? 1 : 7));
  const later = month + amount * (unit === 'month' ? 1 : 12);
  return [dateOf(year, later, day), dateOf(year, later + 1, 0)].sort()[0];
}

/** A blank argument gives a blank. */
const OF_VALUES: Record<string, (...args: any[]) => Cell> = {
  '+': (one, other) => exact(one + other),
  '-': (one, other) => exact(one - other),
  '*': (one, other) => (cents(one) * cents(other)) / 10_000,
  '/': (top, bottom) => top / bottom,
  '//': floored,
  '%': (top, bottom) => exact(top - floored(top, bottom) * bottom),
  abs: Math.abs,
  floor: Math.floor,
  ceil: Math.ceil,
  sign: Math.sign,
  round: (number) => Math.sign(number) * Math.round(Math.abs(number)),
  round_even: (number) => (Math.abs(number % 1) === 0.5 ? 2 * Math.round(number / 2) : Math.round(number)),
  to_int: asInt,
  to_float: (value) => value,
  to_decimal: (value) => value,
  to_date: (value) => value,
  upper: (text) => text.toUpperCase(),
  lower: (text) => text.toLowerCase(),
  reverse: (text) => [...text].reverse().join(''),
  length: (text) => text.length,
  left: (text, length) => text.slice(0, length),
  right: (text, length) => text.slice(-length),
  replace: (text, old, next) => text.split(old).join(next),
  year: (date) => parts(date)[0],
  month: (date) => parts(date)[1],
  day: (date) => parts(date)[2],
  quarter: (date) => Math.ceil(parts(date)[1] / 3),
  weekday,
  date_add: dateAdd,
  date_diff: (start, end, unit) => Math.trunc((Date.parse(end) - Date.parse(start)) / DAY / (unit === 'day' ? 1 : 7)),
  date_trunc: (date, unit) =>
    unit === 'week'
      ? dateAdd(date, 1 - weekday(date), 'day')
      : dateOf(parts(date)[0], unit === 'year' ? 1 : parts(date)[1], 1),
  month_end: (date) => dateOf(parts(date)[0], parts(date)[1] + 1, 0),
};

/** A blank argument makes these false. */
const TESTS: Record<string, (...args: any[]) => boolean> = {
  '==': (one, other) => one === other,
  '<': (one, other) => one < other,
  '<=': (one, other) => one <= other,
  '>': (one, other) => one > other,
  '>=': (one, other) => one >= other,
  in: (value, list) => list.includes(value),
  between: (value, low, high) => low <= value && value <= high,
  not_blank: () => true,
  contains: (text, part) => text.includes(part),
  starts_with: (text, part) => text.startsWith(part),
  ends_with: (text, part) => text.endsWith(part),
};
const OPPOSITES: Record<string, string> = { '!=': '==', 'not in': 'in', is_blank: 'not_blank' };

const total = (values: number[]) => values.reduce((sum, value) => sum + cents(value), 0);
const mean = (values: number[]) => total(values) / (100 * values.length);
const variance = (values: number[]) =>
  values.length < 2 ? null : values.reduce((sum, value) => sum + (value - mean(values)) ** 2, 0) / (values.length - 1);

/** Each takes the values that are not blank, and there is one at least. */
const FOLDS: Record<string, (values: any[]) => Cell> = {
  sum: (values) => total(values) / 100,
  mean,
  median: (values) => mean(values.toSorted(compare).slice((values.length - 1) >> 1, (values.length >> 1) + 1)),
  var: variance,
  std: (values) => variance(values) && Math.sqrt(variance(values)!),
  min: (values) => values.toSorted(compare)[0],
  max: (values) => values.toSorted(compare).at(-1),
  first: (values) => values[0],
  last: (values) => values.at(-1),
  mode(values) {
    const count = (value: Cell) => values.filter((other) => other === value).length;
    return values.toSorted((one, other) => count(other) - count(one) || compare(one, other))[0];
  },
};

const present = (cells: Cell[]) => cells.filter((cell) => cell !== null);
export const fold = (name: string, cells: Cell[]) => (present(cells).length ? FOLDS[name](present(cells)) : null);

function rankOf(count: (before: Cell[], ties: Cell[]) => number) {
  return (cells: Cell[], place: number, order: string) => {
    const own = cells[place];
    const before = present(cells).filter((cell) => compare(cell, own) === (order === 'asc' ? -1 : 1));
    return own === null
      ? null
      : count(
          before,
          cells.filter((cell) => cell === own),
        );
  };
}

/** Each takes its argument on every row of the group, the row's place among them, and its option. */
export const OF_GROUPS: Record<string, (cells: Cell[], place: number, option?: any) => Cell> = {
  count: (cells) => present(cells).length,
  count_distinct: (cells) => new Set(present(cells)).size,
  count_if: (cells) => cells.filter(Boolean).length,
  any: (cells) => cells.some(Boolean),
  all: (cells) => cells.every(Boolean),
  row_number: (_, place) => place + 1,
  rank: rankOf((before) => before.length + 1),
  dense_rank: rankOf((before) => new Set(before).size + 1),
  max_rank: rankOf((before, ties) => before.length + ties.length),
  lag: (cells, place, rows) => cells[place - rows] ?? null,
  lead: (cells, place, rows) => cells[place + rows] ?? null,
  fill_down: (cells, place) => fold('last', cells.slice(0, place + 1)),
  fill_up: (cells, place) => fold('first', cells.slice(place)),
};
for (const name of Object.keys(FOLDS)) {
  OF_GROUPS[name] = (cells) => fold(name, cells);
  OF_GROUPS[`running_${name}`] = (cells, place) => fold(name, cells.slice(0, place + 1));
  OF_GROUPS[`rolling_${name}`] = (cells, place, rows) =>
    fold(name, cells.slice(Math.max(0, place + 1 - rows), place + 1));
}

function ofCells(name: string, cells: Cell[]): Cell {
  if (name in OPPOSITES) return !ofCells(OPPOSITES[name], cells);
  if (name in TESTS) return !cells.includes(null) && TESTS[name](...cells);
  if (name === 'not') return !cells[0];
  if (name === 'concat') return present(cells).join('');
  if (name === 'blank_if') return cells[0] === cells[1] ? null : cells[0];
  if (name === 'least' || name === 'greatest') return fold(name === 'least' ? 'min' : 'max', cells);
  if (['/', '//', '%'].includes(name) && cells[1] !== null) divisor(cells[1] as number);
  return cells.includes(null) ? null : OF_VALUES[name](...cells);
}

function valueOf({ name, args, value }: Formula, group: Row[], place: number): Cell {
  const arg = (index: number) => (args[index] ? valueOf(args[index], group, place) : null);
  if (name === 'constant') return value as Cell;
  if (name === 'column') return group[place][value as string];
  if (name in OF_GROUPS) {
    const cells = group.map((_, index) => (args[0] ? valueOf(args[0], group, index) : true));
    return OF_GROUPS[name](cells, place, arg(1));
  }
  // A part that a row does not reach cannot fail on it.
  if (name === 'if') return arg(0) ? arg(1) : arg(2);
  if (name === 'and') return !!(arg(0) && arg(1));
  if (name === 'or') return !!(arg(0) || arg(1));
  if (name === 'coalesce') return arg(0) ?? arg(1);
  if (name !== 'or_blank')
    return ofCells(
      name,
      args.map((_, index) => arg(index)),
    );
  try {
    return arg(0);
  } catch (error) {
    if (error instanceof Stop) return null;
    throw error;
  }
}

const partsOf = (formula: Formula): Formula[] => [formula, ...formula.args.flatMap(partsOf)];

/** A formula's value on one row of a group. The group is in the order that windows go by. */
export function evaluate(formula: Formula, group: Row[], place: number): Cell {
  // No guard round an aggregate or a window keeps a row from its argument.
  for (const part of partsOf(formula)) if (part.name in OF_GROUPS) valueOf(part, group, place);
  return valueOf(formula, group, place);
}
