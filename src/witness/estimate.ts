import type { Formula, Origins } from '../lineage/origins.js';
import { isMoment } from '../plan/shape.js';
import type { Relation } from '../relations/relation.js';
import { argumentsOf, type Scalar } from '../relations/scalar.js';
import type { Dataset, Field } from './dataset.js';
import { DAY_SECONDS, dateOf, daysOf, quantityOf } from './spelling.js';

type Rule = (...args: number[]) => number;

const firstKnown: Rule = (...args) => args.find((one) => !Number.isNaN(one)) ?? NaN;

/** A whole number of months between two days, or of quarters or years. */
const monthsBetween: Rule = (first, last, unit) => {
  const [from, to] = [dateOf(Math.min(first, last)), dateOf(Math.max(first, last))];
  const months = (to.getUTCFullYear() - from.getUTCFullYear()) * 12 + to.getUTCMonth() - from.getUTCMonth();
  return Math.floor((months - Number(from.getUTCDate() > to.getUTCDate())) / unit) * Math.sign(last - first);
};

/** By an operation's spelling. Tests give 1 or 0, and a blank is NaN. Any other operation gives its first argument. */
const RULES: readonly (readonly [RegExp, Rule])[] = [
  [/^\$0 \+ /, (a, b) => a + b],
  [/^\$0 - [#$]1$/, (a, b) => a - b],
  [/^\$0 \* /, (a, b) => a * b],
  [/^\$0 \/ /, (a, b) => a / b],
  [/^\$0 \/\/ |decimal_floor/, (a, b) => Math.floor(a / b)],
  [/^-\$0/, (a) => -a],
  [/\.pow\(/, (a, b) => a ** b],
  [/\.abs\(\)$/, Math.abs],
  [/\.floor\(\)/, Math.floor],
  [/\.ceil\(\)/, Math.ceil],
  [/\.sqrt\(\)/, Math.sqrt],
  [/round/, (a, places) => Math.round(a * 10 ** places) / 10 ** places],
  [/lesser/, Math.min],
  [/greater/, Math.max],
  [/^\$0 == /, (a, b) => Number(a === b)],
  [/^\$0 != /, (a, b) => Number(a !== b)],
  [/^\$0 < /, (a, b) => Number(a < b)],
  [/^\$0 <= /, (a, b) => Number(a <= b)],
  [/^\$0 > /, (a, b) => Number(a > b)],
  [/^\$0 >= /, (a, b) => Number(a >= b)],
  [/^\$0 & /, (a, b) => Number(!!a && !!b)],
  [/^\$0 \| /, (a, b) => Number(!!a || !!b)],
  [/^~\$0$/, (a) => Number(!a)],
  [/^pl\.coalesce/, firstKnown],
  [/^pl\.when\(\$1\)\.then\(\$0\)$/, (value, test) => (test ? value : NaN)],
  [/^pl\.when\(\$0\)/, (...args) => args[args.findIndex((test, at) => at % 2 === 0 && test) + 1 || -1] ?? args.at(-1)!],
  [/^pl\.len\(|\.count\(\)|n_unique|int_range\(|\.rank\(/, () => 1],
  [/seconds_between/, (first, last, unit) => Math.trunc(Math.round((last - first) * DAY_SECONDS) / unit)],
  [/months_between/, monthsBetween],
  [/workdays_before/, (first, last) => Math.round(((last - first) * 5) / 7)],
  [/\.dt\.year\(/, (days) => dateOf(days).getUTCFullYear()],
  [/\.dt\.quarter\(/, (days) => Math.floor(dateOf(days).getUTCMonth() / 3) + 1],
  [/\.dt\.month\(/, (days) => dateOf(days).getUTCMonth() + 1],
  [/\.dt\.day\(/, (days) => dateOf(days).getUTCDate()],
  [/\.dt\.weekday\(/, (days) => dateOf(days).getUTCDay() || 7],
  [/\.dt\.hour\(/, (days) => dateOf(days).getUTCHours()],
  [/\.dt\.minute\(/, (days) => dateOf(days).getUTCMinutes()],
  [/^\$0\.cast\(pl\.Date\)$/, Math.floor],
];

/** A date counts as days, and a time or a duration as seconds. */
const microsecondsIn = ({ type }: Scalar): number => (isMoment(type) ? DAY_SECONDS : 1) * 1e6;

const OFFSET_DAYS: Readonly<Record<string, number>> = { s: 1 / DAY_SECONDS, m: 1 / 1440, h: 1 / 24, d: 1, w: 7 };
const OFFSET_MONTHS: Readonly<Record<string, number>> = { mo: 1, q: 3, y: 12 };

function offsetBy(days: number, offset: string): number {
  const [, amount = '0', unit = 'd'] = /^(-?\d+)([a-z]+)$/.exec(offset) ?? [];
  const date = dateOf(days);
  const month = date.getUTCMonth() + 1 + Number(amount) * (OFFSET_MONTHS[unit] ?? 0);
  return (
    daysOf(date.getUTCFullYear(), month, date.getUTCDate()) + (days % 1) + Number(amount) * (OFFSET_DAYS[unit] ?? 0)
  );
}

/** The text of a constant, or of a variable's example. */
export function constantOf(scalar: Scalar | undefined): string | undefined {
  if (scalar?.kind === 'literal') return scalar.value === null ? undefined : String(scalar.value);
  if (scalar?.kind !== 'parameter') return undefined;
  const { argument } = scalar;
  return argument.kind === 'template'
    ? String(argument.sample)
    : argument.kind === 'scalar'
      ? String(argument.value)
      : undefined;
}

/**
 * Guesses the number or the date that a formula gives where every table has one row, so that an aggregate is its
 * argument. It only steers the search: a wrong guess wastes a row, and every witness is confirmed by a run.
 */
export class Estimate {
  private readonly known = new Map<Formula, number>();
  /** The fields that end up in one column with the moved one, as after an unpivot. */
  readonly peers = new Set<Field>();

  /** `moved` is the field that is being solved for. Of a union's branches, the one that has it counts. */
  constructor(
    private readonly data: Dataset,
    private readonly origins: Origins,
    private readonly moved: Field,
    private readonly valueOf: (field: Field) => number,
  ) {}

  of(input: Relation, scalar: Scalar): number {
    if (scalar.kind === 'column') return this.ofColumn(input, scalar.name);
    const args = argumentsOf(scalar);
    if (args.length === 0 && scalar.kind !== 'call') return quantityOf(constantOf(scalar) ?? '') ?? NaN;
    const values = args.map((one) => this.of(input, one));
    const spelling = scalar.kind === 'call' ? scalar.operation.polars : '';
    if (spelling.includes('run_start')) return quantityOf(this.data.now) ?? NaN;
    if (scalar.kind === 'call' && scalar.operation.name === 'microseconds')
      return values[0]! * microsecondsIn(args[0]!);
    if (/time\.\w+_of\(/.test(spelling)) return values.at(-1)! / microsecondsIn(scalar);
    if (spelling.includes('offset_by')) return offsetBy(values[0]!, constantOf(args[1]) ?? '');
    return RULES.find(([pattern]) => pattern.test(spelling))?.[1](...values) ?? values[0] ?? NaN;
  }

  private ofColumn(input: Relation, name: string): number {
    const { sources, formulas: [formula] = [] } = this.origins.within(input, name);
    if (!formula) {
      const fields = this.data.fieldsOf(sources);
      const field = fields.includes(this.moved) ? this.moved : fields[0];
      if (field === this.moved) for (const one of fields) if (one.table === field.table) this.peers.add(one);
      return field ? this.valueOf(field) : NaN;
    }
    if (!this.known.has(formula)) {
      // A loop may lead back here.
      this.known.set(formula, NaN);
      this.known.set(formula, this.of(formula.input, formula.scalar));
    }
    return this.known.get(formula)!;
  }
}

const DOUBLINGS = 40;

/**
 * The values of x, in whole units, on both sides of each edge at which `gap` becomes or stops being zero, near `start`.
 * It brackets the edge and bisects, so it also solves steps such as a year or a number of days.
 */
export function edgesOf(gap: (x: number) => number, start: number, unit: number): number[] {
  const side = (units: number): number => Math.sign(Number(gap(units * unit).toFixed(9)));
  const from = Math.round(start / unit);
  const first = side(from);
  const edge = (near: number, direction: number, isPast: (sign: number) => boolean, distance: number): number[] => {
    let [inside, outside] = [near, near + direction * distance];
    if (!isPast(side(outside))) return [];
    while (Math.abs(outside - inside) > 1) {
      const middle = Math.trunc((inside + outside) / 2);
      if (isPast(side(middle))) outside = middle;
      else inside = middle;
    }
    return [outside, inside];
  };
  const nearest = (near: number, directions: readonly number[], sign: number): number[] => {
    for (let power = 0; power < DOUBLINGS; power++)
      for (const direction of directions) {
        const found = edge(near, direction, (other) => !Number.isNaN(other) && other !== sign, 2 ** power);
        if (found.length > 0) return found;
      }
    return [];
  };
  // Past this size, floats skip whole numbers and the halving would not end.
  if (Number.isNaN(first) || !(Math.abs(from) < 2 ** 51)) return [];
  const reached = first === 0 ? [from] : nearest(from, [1, -1], first);
  const [on] = reached;
  const around = on !== undefined && side(on) === 0 ? [1, -1].flatMap((way) => nearest(on, [way], 0).toReversed()) : [];
  return [...new Set([...reached, ...around])].map((units) => units * unit);
}
