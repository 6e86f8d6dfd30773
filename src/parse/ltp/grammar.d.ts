import type { Span } from '../../diagnostics/diagnostic.js';
import type { Condition, Jump } from '../../plan/flow.js';
import type { Step } from '../../plan/plan.js';
import type { Mapping, Scalar, Tree } from '../../plan/tree.js';

export interface WrittenHandler {
  readonly retries?: Scalar;
  readonly then?: Jump | null;
}

export interface WrittenCall {
  readonly kind: 'call';
  readonly operation: Scalar;
  readonly args: readonly { readonly key?: string; readonly keyAt?: Span; readonly value: Tree }[];
  readonly argsAt: Span;
  readonly output?: string;
  readonly cast?: Scalar | null;
  readonly forEach?: Step['forEach'];
  readonly onFail: WrittenHandler | null;
}

/** A statement straight after THEN or ELSE has no id. */
export type Written = { readonly id?: string; readonly at: Span } & (
  | WrittenCall
  | Jump
  | {
      readonly kind: 'if';
      readonly condition: Condition;
      readonly then: readonly Written[];
      readonly otherwise: readonly Written[];
    }
  | { readonly kind: 'loop'; readonly item: string; readonly over: Tree; readonly body: readonly Written[] }
  | { readonly kind: 'parallel'; readonly body: readonly Written[]; readonly onFail: WrittenHandler | null }
);

export function parse(text: string): { readonly header: Mapping | null; readonly statements: readonly Written[] };
