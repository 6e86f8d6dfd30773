import type { Span } from '../diagnostics/diagnostic.js';
import { LIMITS } from '../diagnostics/limits.js';
import type { Query } from './query.js';

export type ParsedQuery =
  | { readonly kind: 'query'; readonly query: Query }
  | { readonly kind: 'invalid'; readonly message: string; readonly at: Span }
  /** Anything but one statement that only reads. */
  | { readonly kind: 'writes' }
  | { readonly kind: 'tooDeep' }
  | { readonly kind: 'unchecked'; readonly at: Span };

/** A database's grammar, and the ways in which it resolves names differently from others. */
export interface Dialect {
  /** Loads a parser that is too large to load for every plan. Until then, queries are unchecked. */
  load?(): Promise<void>;
  parse(sql: string, placeholders: readonly string[]): ParsedQuery;
  /** Whether a table's name in lower case can stand without quotes. */
  isBare(name: string): boolean;
  quoted(name: string): string;
  readonly ignoresCase: boolean;
  /** Names that mean something although no table lists them. */
  readonly builtInNames: RegExp;
  /** Whether WHERE, HAVING and the inside of an expression can use a result's alias. */
  readonly hasAliasesEverywhere: boolean;
  /** Whether a table's name can stand for its whole row. */
  readonly hasRowValues: boolean;
  /** Whether `*` gives the columns of USING and NATURAL before all others. */
  readonly putsJoinedFirst: boolean;
  /** Whether the database refuses a column outside GROUP BY. It then knows a table's keys better than we do. */
  readonly checksGrouping: boolean;
}

export const inDoubleQuotes = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export const DEEPEST = 4 * LIMITS.expressionNesting;

/** Goes level by level, since a tree that is too deep cannot be walked by recursion. */
export function isTooDeep<Node>(root: Node, childrenOf: (node: Node) => Node[]): boolean {
  let level = childrenOf(root);
  for (let depth = 0; depth < DEEPEST && level.length > 0; depth += 1) level = level.flatMap(childrenOf);
  return level.length > 0;
}
