import type { Span } from '../diagnostics/diagnostic.js';
import type { Entry, Scalar } from './tree.js';

/** The one intermediate form: steps over named values, in the order in which they run. */
export interface Plan {
  readonly steps: readonly Step[];
  readonly variables: readonly Variable[];
  readonly flags: readonly Scalar[];
  readonly glueCode?: Scalar;
  /** Of the task that the plan was made from. */
  readonly taskDigest?: string;
  /** How a model made it, in words. */
  readonly origin?: string;
  readonly description?: string;
}

export interface Step {
  readonly id: string;
  readonly node: string;
  readonly at: Span;
  readonly nodeAt: Span;
  /** Where the parameters are, or would go. */
  readonly paramsAt: Span;
  readonly params: readonly Entry[];
  readonly inputs: readonly Input[];
  /** The name of the step's result. In a graph it is the id. */
  readonly output: string;
}

export interface Input {
  readonly name: string;
  readonly at: Span;
}

export const VARIABLE_TYPES = ['str', 'int', 'float', 'bool', 'date'] as const;

/** A value that app.py takes from a flag or the environment. */
export interface Variable {
  readonly name: string;
  readonly at: Span;
  readonly type: (typeof VARIABLE_TYPES)[number];
  readonly default?: Scalar;
  readonly env: string;
  readonly secret: boolean;
  readonly description?: string;
}

export const LIMITS = {
  planBytes: 512 * 1024,
  steps: 2000,
  nesting: 32,
  /** After YAML aliases are expanded. */
  values: 100_000,
  expressionCharacters: 20_000,
  expressionNesting: 100,
  queryCharacters: 50_000,
} as const;
