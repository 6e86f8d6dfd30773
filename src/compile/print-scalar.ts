import type { Argument } from '../plan/checked-plan.js';
import type { Code } from '../plan/layout.js';
import type { Kind, Typed } from '../plan/shape.js';
import type { Conversion, Scalar } from '../relations/scalar.js';
import { pyBool, pyString, type Use } from './python.js';

const CONVERSIONS: Partial<Record<Kind, string>> = {
  str: 'convert.AsText',
  int: 'convert.AsInt',
  float: 'convert.AsFloat',
  decimal: 'convert.AsDecimal',
  bool: 'convert.AsBool',
  list: 'convert.AsList',
  date: 'date_text.AsDate',
  datetime: 'date_text.AsDatetime',
  time: 'time_text.AsTime',
  duration: 'time_text.AsDuration',
};

/** An engine takes the scale of a decimal constant from its digits. */
export function withPlaces(digits: string, places = 0): string {
  const [units, fraction = ''] = digits.split('.');
  return fraction.length < places ? `${units}.${fraction.padEnd(places, '0')}` : digits;
}

/** Spells scalars as Python. Conversions and constants are the same for every engine. */
export abstract class ScalarPrinter {
  constructor(
    protected readonly use: Use,
    protected readonly argument: (argument: Argument) => Code,
  ) {}

  /** A definition in `templates/support/`, as in `rows.in_order`. */
  support(path: string): string {
    const cut = path.lastIndexOf('.');
    return this.use(`support.${path.slice(0, cut)}`, path.slice(cut + 1));
  }

  abstract expression(scalar: Scalar): string;

  conversion({ type, format: written, order, mark, isLenient, isNarrow, question }: Conversion): string {
    // To Polars %f is a count of nanoseconds, so Python's %S.%f would lose the quarter in 09.25.
    const format = written?.replaceAll('.%f', '%.f');
    const isNumber = type.isLoose && type.type !== 'str';
    const options = [
      ...(type.type === 'decimal' && !isNumber && type.places !== undefined ? [String(type.places)] : []),
      ...Object.entries({ format, order, mark: mark === ',' ? mark : undefined, question }).flatMap(([key, value]) =>
        value ? [`${key}=${pyString(value)}`] : [],
      ),
      ...(type.type === 'datetime' && type.isZoned !== undefined && !isLenient && !format
        ? [`zoned=${pyBool(type.isZoned)}`]
        : []),
      ...(isLenient || (isNumber && type.type === 'decimal') ? ['lenient=True'] : []),
      ...(isNarrow && type.type === 'str' ? ['narrow=True'] : []),
    ];
    return `${this.support(isNumber ? 'convert.AsNumber' : CONVERSIONS[type.type]!)}(${options.join(', ')})`;
  }

  protected constant(value: string | boolean | null, { type, places }: Typed): string {
    if (typeof value !== 'string') return value === null ? 'None' : pyBool(value);
    if (type === 'int') return String(BigInt(value));
    if (type === 'float')
      return String(Number(value))
        .replace(/^-?\d+$/, '$&.0')
        .replace(/-?Infinity/, 'float("$&")');
    if (type === 'decimal') return `${this.use('decimal', 'Decimal')}(${pyString(withPlaces(value, places))})`;
    return type === 'str' ? pyString(value) : `${this.use('datetime', type)}.fromisoformat(${pyString(value)})`;
  }
}
