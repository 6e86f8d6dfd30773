import { flat } from '../../plan/layout.js';
import type { Scalar } from '../../relations/scalar.js';
import { ScalarPrinter } from '../print-scalar.js';
import { pyString } from '../python.js';
import { PLACE, sqlLiteral, sqlName, sqlPartition, sqlType, TURN } from './dialect.js';

/** SQL text, with places for what Python spells during the run. */
type Sql = readonly (string | { readonly python: string })[];
type Call = Extract<Scalar, { kind: 'call' }>;

/** In a window, the columns that make its groups. */
type Keys = readonly string[] | undefined;

const PLACEHOLDER = /([$#](?:\d+|\*)|\$(?:type|over|group|place|turn)\b)/;
const HELPER = /(?<![\w'[\\])@([a-z_]+(?:\.\w+)+)\(/;

function asPython(sql: Sql): string {
  if (sql.every((piece) => typeof piece === 'string')) return pyString(sql.join(''));
  const [only, ...more] = sql.filter((piece) => piece !== '');
  if (typeof only === 'object' && more.length === 0) return only.python;
  const pieces = sql.map((piece) =>
    typeof piece === 'string' ? pyString(piece).slice(1, -1).replace(/[{}]/g, '$&$&') : `{${piece.python}}`,
  );
  return `f"${pieces.join('')}"`;
}

/** Where the bracket that is open at `start` has closed. */
function endOfCall(spelling: string, start: number): number {
  let depth = 1;
  for (const { 0: sign, index } of spelling.slice(start).matchAll(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[()]/g)) {
    depth += Number(sign === '(') - Number(sign === ')');
    if (depth === 0) return start + index + 1;
  }
  throw new Error(`The spelling ${spelling} has an open bracket.`);
}

/** Whether it can stand beside an operator without brackets. */
function isTight(scalar: Scalar): boolean {
  if (scalar.kind !== 'call') return scalar.kind !== 'parse';
  const spelling = scalar.operation.spark;
  const call = typeof spelling === 'string' && /^\w+\(/.exec(spelling);
  return !!call && endOfCall(spelling, call[0].length) === spelling.length;
}

/** Spells scalars as Spark SQL in Python strings. It decides nothing: each operation brings its own spelling. */
export class SparkScalars extends ScalarPrinter {
  /** What a placeholder stands for: the arguments, or a piece of SQL. */
  private filling(placeholder: string, { args, operation, type }: Call, keys: Keys): readonly Scalar[] | string {
    const word = placeholder.slice(1);
    if (word === 'type') return sqlType(type) ?? 'VOID';
    if (word === 'place') return PLACE;
    if (word === 'turn') return TURN;
    if (word === 'group') return sqlPartition(keys ?? []);
    if (word === 'over') return keys ? ` OVER (${sqlPartition(keys)})` : '';
    const numbers = [...(operation.spark as string).matchAll(/[$#](\d+)/g)].map(([, index]) => Number(index));
    return word === '*' ? args.slice(Math.max(-1, ...numbers) + 1) : [args[Number(word)]!];
  }

  private inPython(spelling: string, call: Call, keys: Keys): string {
    const filled = (placeholder: string): string => {
      const filling = this.filling(placeholder, call, keys);
      if (typeof filling === 'string') return pyString(filling);
      const isPlain = (one: Scalar): boolean => placeholder[0] === '#' && ['literal', 'parameter'].includes(one.kind);
      return filling.map((one) => (isPlain(one) ? this.value(one) : asPython(this.operand(one, keys)))).join(', ');
    };
    return spelling
      .replace(new RegExp(HELPER, 'g'), (_, path: string) => `${this.support(path)}(`)
      .replace(new RegExp(PLACEHOLDER, 'g'), filled);
  }

  private inSql(spelling: string, call: Call, keys: Keys): Sql {
    return spelling.split(PLACEHOLDER).flatMap((part, index, parts): Sql => {
      const filling = index % 2 === 0 ? part : this.filling(part, call, keys);
      if (typeof filling === 'string') return [filling];
      const isAlone = /(\(|, )$/.test(parts[index - 1]!) && /^[,)]/.test(parts[index + 1]!);
      return filling.flatMap((one, place) => [
        place > 0 ? ', ' : '',
        ...(isAlone ? this.sql(one, keys, part[0] === '#') : this.operand(one, keys, part[0] === '#')),
      ]);
    });
  }

  private spelt(spelling: string, call: Call, keys: Keys): Sql {
    const helper = HELPER.exec(spelling);
    if (!helper) return this.inSql(spelling, call, keys);
    const end = endOfCall(spelling, helper.index + helper[0].length);
    return [
      ...this.inSql(spelling.slice(0, helper.index), call, keys),
      { python: this.inPython(spelling.slice(helper.index, end), call, keys) },
      ...this.spelt(spelling.slice(end), call, keys),
    ];
  }

  private operand(scalar: Scalar, keys: Keys, isBare = false): Sql {
    const sql = this.sql(scalar, keys, isBare);
    return isTight(scalar) ? sql : ['(', ...sql, ')'];
  }

  private sql(scalar: Scalar, keys: Keys, isBare = false): Sql {
    switch (scalar.kind) {
      case 'column':
        return [sqlName(scalar.name)];
      case 'literal':
        return [sqlLiteral(scalar.value, scalar.type, isBare)];
      case 'parameter': {
        const type = sqlType(scalar.type);
        return [
          { python: `${this.support('sql.literal')}(${this.value(scalar)}${type ? `, ${pyString(type)}` : ''})` },
        ];
      }
      case 'call':
        if (typeof scalar.operation.spark !== 'string') throw new Error(`Spark lacks ${scalar.operation.polars}.`);
        return this.spelt(scalar.operation.spark, scalar, keys);
      case 'parse':
        return [
          { python: `${this.conversion(scalar.conversion)}.parse(${asPython(this.operand(scalar.args[0], keys))})` },
        ];
      case 'conform':
        throw new Error('A value that must be conformed was not staged.');
    }
  }

  /** With `keys`, it is computed in a window over those groups. */
  expression(scalar: Scalar, keys?: readonly string[]): string {
    return asPython(this.sql(scalar, keys));
  }

  /** A plain Python value. Anything but a constant or a variable is SQL. */
  value(scalar: Scalar): string {
    if (scalar.kind === 'literal') return this.constant(scalar.value, scalar.type);
    return scalar.kind === 'parameter' ? flat(this.argument(scalar.argument)) : this.expression(scalar);
  }
}
