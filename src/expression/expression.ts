import type { Span } from '../diagnostics/diagnostic.js';

export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';
export type Arithmetic = '+' | '-' | '*' | '/' | '//' | '%' | '**';

/** Spans are offsets into the expression's own text. */
export type Expression = { readonly at: Span } & (
  | { readonly kind: 'column'; readonly name: string }
  | { readonly kind: 'variable'; readonly name: string }
  | { readonly kind: 'number'; readonly digits: string }
  | { readonly kind: 'text'; readonly value: string }
  | { readonly kind: 'bool'; readonly value: boolean }
  | { readonly kind: 'blank' }
  | { readonly kind: 'not' | 'negate'; readonly operand: Expression }
  | { readonly kind: 'and' | 'or'; readonly operands: readonly Expression[] }
  | { readonly kind: 'compare'; readonly operator: Comparison; readonly left: Expression; readonly right: Expression }
  | {
      readonly kind: 'arithmetic';
      readonly operator: Arithmetic;
      readonly left: Expression;
      readonly right: Expression;
    }
  | { readonly kind: 'in'; readonly operand: Expression; readonly choices: readonly Expression[] }
  | { readonly kind: 'call'; readonly name: string; readonly args: readonly Expression[] }
);

export type Call = Extract<Expression, { kind: 'call' }>;

export interface ExpressionProblem {
  readonly message: string;
  readonly hint?: string;
  /** What is certainly meant in place of the text at fault. */
  readonly meant?: string;
  readonly at: Span;
}

export function childrenOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case 'not':
    case 'negate':
      return [expression.operand];
    case 'and':
    case 'or':
      return expression.operands;
    case 'compare':
    case 'arithmetic':
      return [expression.left, expression.right];
    case 'in':
      return [expression.operand, ...expression.choices];
    case 'call':
      return expression.args;
    default:
      return [];
  }
}

/** The same expression over other children, in the order of `childrenOf`. */
export function withChildren(expression: Expression, children: readonly Expression[]): Expression {
  const [first, ...rest] = children as [Expression, ...Expression[]];
  switch (expression.kind) {
    case 'not':
    case 'negate':
      return { ...expression, operand: first };
    case 'and':
    case 'or':
      return { ...expression, operands: children };
    case 'compare':
    case 'arithmetic':
      return { ...expression, left: first, right: rest[0]! };
    case 'in':
      return { ...expression, operand: first, choices: rest };
    case 'call':
      return { ...expression, args: children };
    default:
      return expression;
  }
}

/** The expression and all that is nested in it. */
export function partsOf(expression: Expression): Expression[] {
  const parts = [expression];
  for (const part of parts) parts.push(...childrenOf(part));
  return parts;
}

export function namesIn(expression: Expression, kind: 'column' | 'variable'): string[] {
  return partsOf(expression).flatMap((part) => (part.kind === kind ? [part.name] : []));
}

export function isConstant({ kind }: Expression): boolean {
  return kind === 'number' || kind === 'text' || kind === 'bool' || kind === 'blank';
}
