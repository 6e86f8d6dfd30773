import type { Span } from '../diagnostics/diagnostic.js';
import type { Tree } from './tree.js';

export type Condition =
  | { readonly kind: 'and' | 'or' | 'not'; readonly operands: readonly Condition[] }
  | { readonly kind: 'test'; readonly operator: string; readonly values: readonly Tree[] };

export type Jump = { readonly at: Span } & (
  | { readonly kind: 'goto'; readonly target: string }
  | { readonly kind: 'terminate'; readonly message?: Tree }
  | { readonly kind: 'replan' }
);

/** What happens when a step fails: it is tried again, and if it still fails, the run jumps or stops. */
export interface Handler {
  readonly retries: number;
  readonly then?: Jump;
}

/** Control flow nests steps in blocks. A `step` stands for the plan's step of that id. Jumps only go forward. */
export type Statement = { readonly id: string; readonly at: Span } & (
  | { readonly kind: 'step'; readonly onFail?: Handler }
  | {
      readonly kind: 'if';
      readonly condition: Condition;
      readonly then: readonly Statement[];
      readonly otherwise: readonly Statement[];
    }
  | { readonly kind: 'parallel'; readonly body: readonly Statement[]; readonly onFail?: Handler }
  /** What its steps set lasts for one turn. Only a last step's results are gathered, under that step's variable. */
  | { readonly kind: 'loop'; readonly item: string; readonly over: Tree; readonly body: readonly Statement[] }
  | Jump
);

export type Loop = Extract<Statement, { kind: 'loop' }>;

export const CASTS = ['int', 'float', 'str', 'bool', 'list', 'json', 'table'] as const;
export type Cast = (typeof CASTS)[number];

export function innerStatements(statement: Statement): readonly Statement[] {
  return statement.kind === 'if'
    ? [...statement.then, ...statement.otherwise]
    : 'body' in statement
      ? statement.body
      : [];
}

/** The statements and all that are nested in them, in the order of the text. */
export function allStatements(statements: readonly Statement[]): Statement[] {
  return statements.flatMap((statement) => [statement, ...allStatements(innerStatements(statement))]);
}

export function handlerOf(statement: Statement): Handler | undefined {
  return 'onFail' in statement ? statement.onFail : undefined;
}

/** The jump that a statement is, or that it makes when it fails. */
export function jumpOf(statement: Statement): Jump | undefined {
  return statement.kind === 'goto' || statement.kind === 'terminate' || statement.kind === 'replan'
    ? statement
    : handlerOf(statement)?.then;
}

export function testsOf(condition: Condition): Extract<Condition, { kind: 'test' }>[] {
  return condition.kind === 'test' ? [condition] : condition.operands.flatMap(testsOf);
}

/** Whether the flow does more than run its steps one after another. */
export function hasControl(flow: readonly Statement[] = []): boolean {
  return flow.some((one) => one.kind !== 'step' || one.onFail);
}

/** A RE-PLAN hands on every value that has been set. */
export function mayReplan(flow: readonly Statement[] = []): boolean {
  return allStatements(flow).some((one) => jumpOf(one)?.kind === 'replan');
}
