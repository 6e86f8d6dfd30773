import { flat } from '../../plan/layout.js';
import type { Kind, Typed } from '../../plan/shape.js';
import type { Scalar } from '../../relations/scalar.js';
import { ScalarPrinter } from '../print-scalar.js';
import { pyString } from '../python.js';

const DTYPES: Partial<Record<Kind, string>> = {
  int: 'pl.Int64',
  float: 'pl.Float64',
  str: 'pl.String',
  bool: 'pl.Boolean',
  date: 'pl.Date',
  time: 'pl.Time',
  duration: 'pl.Duration("us")',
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

/** Polars would take `*` or `^a$` for a pattern. */
export const looksLikePattern = (name: string): boolean => name.startsWith('*') || name.startsWith('^');

/** Spells scalars as Polars expressions. It decides nothing: each operation brings its own spelling. */
export class PolarsScalars extends ScalarPrinter {
  column(name: string): string {
    return looksLikePattern(name) ? `${this.support('columns.col')}(${pyString(name)})` : `pl.col(${pyString(name)})`;
  }

  /** A column where Polars takes its name too. */
  name(name: string): string {
    return looksLikePattern(name) ? this.column(name) : pyString(name);
  }

  private dtype({ type, places, isZoned }: Typed): string | undefined {
    if (type === 'decimal') return `pl.Decimal(38, ${places})`;
    return type === 'datetime' ? `pl.Datetime("us"${isZoned ? ', "UTC"' : ''})` : DTYPES[type];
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
