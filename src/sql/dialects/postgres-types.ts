import type { Node } from 'libpg-query';
import { type Kind, type Typed, UNKNOWN } from '../../plan/shape.js';
import type { Operation } from '../query.js';

const AGGREGATES =
  /^(count|sum|avg|min|max|any_value|every|corr|(string|array|range|jsonb?|jsonb?_object)_agg|(bool|bit)_(and|or)|stddev(_pop|_samp)?|variance|(co)?var_(pop|samp))$/;
/** Common functions of one row. Any other may be an aggregate that the database's owner defined. */
const SCALARS =
  /^(abs|ceil|floor|round|trunc|upper|lower|initcap|[blr]trim|length|left|right|concat|replace|substr(ing)?|split_part|extract|date_(part|trunc)|to_(char|date))$/;
const WHOLE = /^(count|row_number|rank|dense_rank|ntile)$/;
const CASTS: readonly (readonly [RegExp, Kind])[] = [
  [/^int[248]$/, 'int'],
  [/^float[48]$/, 'float'],
  [/^(text|varchar)$/, 'str'],
  [/^bool$/, 'bool'],
  [/^date$/, 'date'],
];

export const wordsOf = (nodes: readonly Node[] = []): string[] =>
  nodes.flatMap((node) => ('String' in node ? [node.String.sval!] : []));

/** Empty for a name in a schema of the user's. */
function builtInName(nodes: readonly Node[] | undefined): string {
  const [name = '', schema = 'pg_catalog'] = wordsOf(nodes).reverse();
  return schema === 'pg_catalog' ? name : '';
}

export function aggregationOf(node: Node): Operation['aggregates'] {
  if ('JsonArrayAgg' in node || 'JsonObjectAgg' in node || 'GroupingFunc' in node) return 'perhaps';
  if (!('FuncCall' in node) || node.FuncCall.over) return undefined;
  const { funcname, agg_order, agg_filter, agg_distinct } = node.FuncCall;
  if (AGGREGATES.test(builtInName(funcname)) || agg_order || agg_filter || agg_distinct) return 'surely';
  return SCALARS.test(builtInName(funcname)) ? undefined : 'perhaps';
}

/** The name that PostgreSQL gives a column without AS, where that comes from a column or a function. */
export function columnNameOf(node: Node): string | undefined {
  if ('ColumnRef' in node) return wordsOf(node.ColumnRef.fields).at(-1);
  if ('FuncCall' in node) return wordsOf(node.FuncCall.funcname).at(-1);
  if ('TypeCast' in node) return columnNameOf(node.TypeCast.arg!);
  if ('CollateClause' in node) return columnNameOf(node.CollateClause.arg!);
  if ('CoalesceExpr' in node) return 'coalesce';
  if ('MinMaxExpr' in node) return node.MinMaxExpr.op!.replace('IS_', '').toLowerCase();
  if ('SQLValueFunction' in node) return node.SQLValueFunction.op!.replace(/^SVFOP_|_N$/g, '').toLowerCase();
  if (!('A_Indirection' in node)) return undefined;
  return wordsOf(node.A_Indirection.indirection).at(-1) ?? columnNameOf(node.A_Indirection.arg!);
}

/** The type of a computed column, where that is certain. */
export function postgresType(node: Node, [first = UNKNOWN]: readonly Typed[]): Typed {
  if ('BoolExpr' in node || 'NullTest' in node || 'BooleanTest' in node) return { type: 'bool' };
  if ('TypeCast' in node && !node.TypeCast.typeName!.arrayBounds) {
    const name = builtInName(node.TypeCast.typeName!.names);
    return { type: CASTS.find(([pattern]) => pattern.test(name))?.[1] ?? 'any' };
  }
  if (!('FuncCall' in node)) return UNKNOWN;
  const name = builtInName(node.FuncCall.funcname);
  if (WHOLE.test(name)) return { type: 'int' };
  const isKept = /^(min|max)$/.test(name) && ['int', 'float', 'str', 'date'].includes(first.type);
  return isKept ? { type: first.type } : UNKNOWN;
}
