import type { DayOrder } from '../plan/shape.js';

/** How a column spells its numbers or its dates. A date counts as its days since 1970. */
export interface Spelling {
  readonly kind: 'number' | 'date';
  /** The least difference that its values show. */
  readonly unit: number;
  read(cell: string): number | undefined;
  write(value: number): string;
}

export const DAY_SECONDS = 86_400;
export const dateOf = (days: number): Date => new Date(Math.round(days * DAY_SECONDS) * 1000);
export const daysOf = (year: number, month: number, day: number): number =>
  Date.UTC(year, month - 1, day) / 1000 / DAY_SECONDS;

const MOST_PLACES = 9;
const NUMBER = /^(-?)([\p{Sc}]? ?)(-?)(\d[\d,.]*)( ?[%\p{Sc}]?)$/u;
const WITH_POINT = /^(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/;
const WITH_COMMA = /^(\d+|\d{1,3}(\.\d{3})+)(,\d+)?$/;

function numberSpelling(cells: readonly string[]): Spelling | undefined {
  const parts = cells.flatMap((cell) => [NUMBER.exec(cell.trim())].filter((found) => found !== null));
  const digits = parts.map((found) => found[4]!);
  const mark = digits.every((one) => WITH_POINT.test(one)) ? '.' : digits.every((one) => WITH_COMMA.test(one)) && ',';
  // A column of numbers may have a stray word, such as N/A.
  if (!mark || parts.length * 2 <= cells.length) return undefined;
  const [, , before = '', , , after = ''] = parts[0]!;
  const places = digits.map((one) => one.split(mark)[1]?.length ?? 0);
  const [fewest, most] = [Math.min(...places, MOST_PLACES), Math.min(Math.max(...places), MOST_PLACES)];
  const width = digits.find((one) => /^0\d+$/.test(one))?.length ?? 1;
  const separator = mark === '.' ? ',' : '.';
  const isGrouped = digits.some((one) => one.includes(separator));
  return {
    kind: 'number',
    unit: Number(`1e-${most}`),
    read(cell) {
      const [, outer, , inner, number] = NUMBER.exec(cell.trim()) ?? [];
      const size = Number(number?.replaceAll(separator, '').replace(',', '.'));
      return Number.isNaN(size) ? undefined : outer || inner ? -size : size;
    },
    write(value) {
      const [units = '', rest = ''] = Number(Math.abs(value).toPrecision(15)).toFixed(MOST_PLACES).split('.');
      const shortest = String(Number(Math.abs(value).toPrecision(15))).split('.')[1]?.length ?? MOST_PLACES;
      const fraction = rest.slice(0, shortest).replace(/0+$/, '').padEnd(fewest, '0');
      const whole = isGrouped ? units.replace(/\B(?=(\d{3})+$)/g, separator) : units.padStart(width, '0');
      return `${value < 0 ? '-' : ''}${before}${whole}${fraction && mark}${fraction}${after}`;
    },
  };
}

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const DATE =
  /^(\d{1,4}|[a-z]{3,9})([-/. ])(\d\d?|[a-z]{3,9})([-/. ]|, )(\d{1,4})(?:([T ])(\d\d?):(\d\d)(?::(\d\d))?(.*))?$/i;
const monthOf = (part: string): number =>
  Number(part) || MONTHS.findIndex((name) => name.toLowerCase().startsWith(part.toLowerCase())) + 1 || NaN;

/** The places of the year, the month and the day among the parts of `DATE`. */
function dateOrder(dates: readonly RegExpExecArray[], order?: DayOrder): readonly [number, number, number] {
  if (/^\d{4}$/.test(dates[0]![1]!)) return [1, 3, 5];
  const isMonthFirst = dates.some((date) => /\D/.test(date[1]!) || Number(date[3]) > 12);
  const isDayFirst = dates.some((date) => /\D/.test(date[3]!) || Number(date[1]) > 12);
  return isMonthFirst || (order === 'mdy' && !isDayFirst) ? [5, 1, 3] : [5, 3, 1];
}

function dateSpelling(cells: readonly string[], order?: DayOrder): Spelling | undefined {
  const dates = cells.flatMap((cell) => [DATE.exec(cell.trim())].filter((found) => found !== null));
  if (dates.length * 2 <= cells.length) return undefined;
  const model = dates[0]!;
  const [year, month, day] = dateOrder(dates, order);
  const isPadded = !dates.some((date) => date[month]!.length === 1 || date[day]!.length === 1);
  const hasLongNames = dates.some((date) => date[month]!.length > 3);
  const two = (number: number): string => String(number).padStart(2, '0');
  const read = (cell: string): number | undefined => {
    const date = DATE.exec(cell.trim());
    if (!date) return undefined;
    const seconds = Number(date[7] ?? 0) * 3600 + Number(date[8] ?? 0) * 60 + Number(date[9] ?? 0);
    const years = Number(date[year]) + (date[year]!.length <= 2 ? 2000 : 0);
    const days = daysOf(years, monthOf(date[month]!), Number(date[day])) + seconds / DAY_SECONDS;
    return Number.isNaN(days) ? undefined : days;
  };
  const write = (value: number): string => {
    const date = dateOf(value);
    const small = (number: number): string => (isPadded ? two(number) : String(number));
    const name = MONTHS[date.getUTCMonth()]?.slice(0, hasLongNames ? undefined : 3) ?? '';
    const parts = [...model];
    parts[year] = String(date.getUTCFullYear()).slice(model[year]!.length <= 2 ? -2 : 0);
    parts[month] = /\D/.test(model[month]!) ? name : small(date.getUTCMonth() + 1);
    parts[day] = small(date.getUTCDate());
    const clock = [date.getUTCHours(), date.getUTCMinutes(), ...(model[9] ? [date.getUTCSeconds()] : [])];
    const time = model[6]
      ? model[6] + clock.map(two).join(':') + model[10]!.replace(/^\.\d+/, (all) => all.replace(/\d/g, '0'))
      : '';
    return parts.slice(1, 6).join('') + time;
  };
  const unit = model[9] ? 1 / DAY_SECONDS : model[6] ? 60 / DAY_SECONDS : 1;
  return read(model[0]) === undefined ? undefined : { kind: 'date', unit, read, write };
}

const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const WEEKDAY = /^((?:sun|mon|tue|wed|thu|fri|sat)[a-z]*)(,? )/i;

/** The same for dates that may start with their weekday. */
function daySpelling(cells: readonly string[], order?: DayOrder): Spelling | undefined {
  const bare = (cell: string): string => cell.replace(WEEKDAY, '');
  const [, name, gap] = WEEKDAY.exec(cells[0] ?? '') ?? [];
  const dates = dateSpelling(cells.map(bare), order);
  if (!dates || !name) return dates;
  const weekday = (value: number): string =>
    WEEKDAYS[dateOf(value).getUTCDay()]?.slice(0, name.length > 3 ? undefined : 3) ?? '';
  return {
    ...dates,
    read: (cell) => dates.read(bare(cell)),
    write: (value) => weekday(value) + gap + dates.write(value),
  };
}

const CLOCK = /^(-?)(\d{1,6}):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?( ?[ap]m)?$/i;

/** Times of day and durations count as their seconds. */
function clockSpelling(cells: readonly string[]): Spelling | undefined {
  const clocks = cells.flatMap((cell) => [CLOCK.exec(cell.trim())].filter((found) => found !== null));
  if (clocks.length * 2 <= cells.length) return undefined;
  const hasSeconds = clocks.some((clock) => clock[4]);
  const [width, half] = [Math.min(2, ...clocks.map((clock) => clock[2]!.length)), clocks[0]![5]];
  return {
    kind: 'number',
    unit: hasSeconds ? 1 : 60,
    read(cell) {
      const [, sign, digits, minutes, seconds = 0, suffix] = CLOCK.exec(cell.trim()) ?? [];
      const hours = suffix ? (Number(digits) % 12) + (/p/i.test(suffix) ? 12 : 0) : Number(digits);
      return digits ? (sign ? -1 : 1) * (hours * 3600 + Number(minutes) * 60 + Number(seconds)) : undefined;
    },
    write(value) {
      const size = Math.round(Math.abs(value));
      const hours = Math.floor(size / 3600);
      const rest = new Date((size % 3600) * 1000).toISOString().slice(13, hasSeconds || size % 60 ? 19 : 16);
      return half && value >= 0 && hours < 24
        ? `${hours % 12 || 12}${rest}${half.replace(/[ap]m/i, hours < 12 ? 'AM' : 'PM')}`
        : `${value < 0 ? '-' : ''}${String(hours).padStart(width, '0')}${rest}`;
    },
  };
}

/** Enough of a column's values to tell how it is spelt. */
const SAMPLE = 200;

/** Undefined for text. `order` settles dates that could be read either way. */
export function spellingOf(cells: readonly string[], order?: DayOrder): Spelling | undefined {
  const sample = cells.slice(0, SAMPLE);
  return daySpelling(sample, order) ?? clockSpelling(sample) ?? numberSpelling(sample);
}

/** The number that a constant of a plan or a cell of a result stands for: itself, or the days of an ISO date. */
export function quantityOf(text: string): number | undefined {
  if (/^\d{4}-\d\d-\d\d/.test(text)) return dateSpelling([text])?.read(text);
  if (CLOCK.test(text)) return clockSpelling([text])?.read(text);
  return text.trim() === '' || !Number.isFinite(Number(text)) ? undefined : Number(text);
}
