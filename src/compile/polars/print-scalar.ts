import type { Argument } from '../../plan/checked-plan.js';
import { flat, type Code } from '../../plan/layout.js';
import type { Kind, Typed } from '../../plan/shape.js';
import type { Conversion, Scalar } from '../../relations/scalar.js';
import { pyString, type Use } from '../python.js';

const DTYPES: Partial<Record<Kind, string>> = {
  int: 'pl.Int64',
  float: 'pl.Float64',
  str: 'pl.String',
  bool: 'pl.Boolean',
  date: 'pl.Date',
  time: 'pl.Time',
  duration: 'pl.Duration("us")',
};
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
const PLACEHOLDER = /([$#])(\d+|\*)|@([\w.]+)/g;

/** Python that an operator may bind more loosely than what stands round it. */
interface Printed {
  readonly code: string;
  readonly isBare: boolean;
}

function hasOperator(spelling: string): boolean {
  let outer = spelling.replace(/"[^"]*"/g, '');
  while (/\([^()]*\)/.test(outer)) outer = outer.replace(/\([^()]*\)/g, '');
  return /[ ~]/.test(outer);
}

/** Polars takes the scale of a plain `Decimal` from its digits. */
function withPlaces(digits: string, places = 0): string {
  const [units, fraction = ''] = digits.split('.');
  return fraction.length < places ? `${units}.${fraction.padEnd(places, '0')}` : digits;
}

export const pyBool = (value: boolean | undefined): string => (value ? 'True' : 'False');

/** Spells scalars as Polars expressions. It decides nothing: each operation brings its own spelling. */
export class ScalarPrinter {
  constructor(
    private readonly use: Use,
    private readonly argument: (argument: Argument) => Code,
  ) {}

  /** A definition in `templates/support/`, as in `rows.in_order`. */
  support(path: string): string {
    const cut = path.lastIndexOf('.');
    return this.use(`support.${path.slice(0, cut)}`, path.slice(cut + 1));
  }

  /** Polars would take `*` or `^a$` for a pattern. */
  column(name: string): string {
    return /^[*^]/.test(name) ? `${this.support('columns.col')}(${pyString(name)})` : `pl.col(${pyString(name)})`;
  }

  /** A column where Polars takes its name too. */
  name(name: string): string {
    return /^[*^]/.test(name) ? this.column(name) : pyString(name);
  }

  conversion({ type, format, order, mark, isLenient, isNarrow, question }: Conversion): string {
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

  private dtype({ type, places, isZoned }: Typed): string | undefined {
    if (type === 'decimal') return `pl.Decimal(38, ${places})`;
    return type === 'datetime' ? `pl.Datetime("us"${isZoned ? ', "UTC"' : ''})` : DTYPES[type];
  }

  private constant(value: string | boolean | null, { type, places }: Typed): string {
    if (typeof value !== 'string') return value === null ? 'None' : pyBool(value);
    if (type === 'int') return String(BigInt(value));
    if (type === 'float')
      return String(Number(value))
        .replace(/^-?\d+$/, '$&.0')
        .replace(/-?Infinity/, 'float("$&")');
    if (type === 'decimal') return `${this.use('decimal', 'Decimal')}(${pyString(withPlaces(value, places))})`;
    return type === 'str' ? pyString(value) : `${this.use('datetime', type)}.fromisoformat(${pyString(value)})`;
  }

  private spelt(spelling: string, args: readonly Scalar[]): string {
    const named = Math.max(-1, ...[...spelling.matchAll(/[$#](\d+)/g)].map(([, index]) => Number(index))) + 1;
    return spelling.replace(PLACEHOLDER, (found, sign: string, index: string, path: string | undefined, at: number) => {
      if (path) return this.support(path);
      const print = (scalar: Scalar): Printed => this.printed(scalar, sign === '#');
      if (index === '*')
        return args
          .slice(named)
          .map((one) => print(one).code)
          .join(', ');
      const argument = args[Number(index)]!;
      const { code, isBare } = print(argument);
      const isAlone = /(\(|, )$/.test(spelling.slice(0, at)) && /^[,)]/.test(spelling.slice(at + found.length));
      const continues =
        at === 0 &&
        argument.kind === 'call' &&
        argument.operation.polars === spelling &&
        /^\$0 [-+*&|] [$#]1$/.test(spelling);
      return isBare && !isAlone && !continues ? `(${code})` : code;
    });
  }

  private printed(scalar: Scalar, mayBePlain: boolean): Printed {
    switch (scalar.kind) {
      case 'column':
        return { code: this.column(scalar.name), isBare: false };
      case 'literal':
      case 'parameter': {
        const value =
          scalar.kind === 'literal' ? this.constant(scalar.value, scalar.type) : flat(this.argument(scalar.argument));
        const isPlain = mayBePlain && (value !== 'None' || scalar.type.type === 'blank');
        const isClear = value !== 'None' && ['str', 'bool', 'date'].includes(scalar.type.type);
        const dtype = isClear ? undefined : this.dtype(scalar.type);
        return { code: isPlain ? value : `pl.lit(${dtype ? `${value}, ${dtype}` : value})`, isBare: false };
      }
      case 'call':
        return { code: this.spelt(scalar.operation.polars, scalar.args), isBare: hasOperator(scalar.operation.polars) };
      case 'parse':
        return {
          code: `${this.conversion(scalar.conversion)}.parse(${this.expression(scalar.args[0])})`,
          isBare: false,
        };
      case 'conform':
        throw new Error('A value that must be conformed was not staged.');
    }
  }

  expression(scalar: Scalar): string {
    return this.printed(scalar, false).code;
  }

  /** A plain Python value where it is a constant. */
  value(scalar: Scalar): string {
    return this.printed(scalar, true).code;
  }

  /** An expression that a method can follow. */
  receiver(scalar: Scalar): string {
    const { code, isBare } = this.printed(scalar, false);
    return isBare ? `(${code})` : code;
  }
}
