import type { Expr } from 'sqlite3-parser';
import { type Kind, type Typed, UNKNOWN } from '../../plan/shape.js';

const AGGREGATES =
  /^(count|sum|total|avg|min|max|group_concat|string_agg|array_agg|jsonb?_(group_array|group_object|agg|object_agg)|bool_(and|or)|every|stddev\w*|var(iance|_\w+)|median|percentile\w*)$/;
const RESULTS: readonly (readonly [RegExp, Kind])[] = [
  [/^(count|length|instr|row_number|rank|dense_rank|ntile|unicode)$/, 'int'],
  [/^(avg|total|round|julianday|percent_rank|cume_dist)$/, 'float'],
  [/^(upper|lower|[lr]?trim|substr(ing)?|group_concat|strftime|date|datetime|time|printf|typeof)$/, 'str'],
];
const TESTS = /^(And|Or|Is|IsNot|(Not)?Equals|(Greater|Less)(Equals)?)$/;

export function isAggregate(part: Expr): boolean {
  if (part.type !== 'FunctionCallExpr' && part.type !== 'FunctionCallStarExpr') return false;
  const name = part.name.name.toLowerCase();
  // With two arguments, min and max compare within a row.
  const isScalar = /^(min|max)$/.test(name) && part.type === 'FunctionCallExpr' && (part.args?.length ?? 0) > 1;
  return AGGREGATES.test(name) && !isScalar && !part.filterOver?.overClause;
}

/** The type of a computed column in SQLite, where that is certain. */
export function sqliteType(part: Expr, operands: readonly Typed[]): Typed {
  switch (part.type) {
    case 'StringLiteral':
      return { type: 'str' };
    case 'NumericLiteral':
      return { type: /^\d{1,18}$/.test(part.value) ? 'int' : /^\d*\.\d+$/.test(part.value) ? 'float' : 'any' };
    case 'CastExpr': {
      const name = part.typeName?.name ?? '';
      return {
        type: /int/i.test(name)
          ? 'int'
          : /char|text/i.test(name)
            ? 'str'
            : /real|floa|doub/i.test(name)
              ? 'float'
              : 'any',
      };
    }
    case 'BinaryExpr': {
      if (part.op === 'Concat' || TESTS.test(part.op)) return { type: part.op === 'Concat' ? 'str' : 'int' };
      const kinds = operands.map(({ type }) => type);
      if (
        !/^(Add|Subtract|Multiply|Divide)$/.test(part.op) ||
        !kinds.every((kind) => kind === 'int' || kind === 'float')
      )
        return UNKNOWN;
      return { type: kinds.includes('float') ? 'float' : 'int' };
    }
    case 'FunctionCallStarExpr':
    case 'FunctionCallExpr': {
      const name = part.name.name.toLowerCase();
      const [only, more] = part.type === 'FunctionCallExpr' ? (part.args ?? []) : [];
      const { type } = only && !more && /^(sum|min|max|abs)$/.test(name) ? operands[0]! : UNKNOWN;
      const isKept = type === 'int' || type === 'float' || (type === 'str' && name.startsWith('m'));
      return { type: isKept ? type : (RESULTS.find(([pattern]) => pattern.test(name))?.[1] ?? 'any') };
    }
    default:
      return UNKNOWN;
  }
}
