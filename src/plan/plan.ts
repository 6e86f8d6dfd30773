import type { Span } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import type { Cast, Statement } from './flow.js';
import type { Entry, Scalar, Tree } from './tree.js';

export const ENGINES = ['polars', 'spark'] as const;
export type Engine = (typeof ENGINES)[number];

/** A plan as parsed from any syntax: steps over named values, in the order in which they run. */
export interface Plan {
  readonly steps: readonly Step[];
  /** How the steps are run. A graph has none: its steps run one after another. */
  readonly flow?: readonly Statement[];
  readonly variables: readonly Variable[];
  readonly flags: readonly Scalar[];
  readonly glueCode?: Scalar;
  /** Without one, it is Polars. */
  readonly engine?: Engine;
  /** Of the task that the plan was made from. */
  readonly taskDigest?: string;
  /** How a model made it, in words. */
  readonly origin?: string;
  readonly description?: string;
  /** It has no `edges`. Its steps are as written, with only the inputs that they name, until `withChain` links them. */
  readonly isChain?: boolean;
  /** Each use of a shared node has been replaced by its steps, or reported. */
  readonly isExpanded?: boolean;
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
  /** It has an `input` key, which may be an empty list. */
  readonly namesInputs?: boolean;
  /** The name of the step's result. In a graph it is the id. */
  readonly output: string;
  /** LTP's arguments without a name, until the validator knows which are inputs. */
  readonly positional?: readonly Tree[];
  readonly cast?: Cast;
  /** The step runs once for each item, and gives the list of its results. With `endsBlock`, the loop is its block's. */
  readonly forEach?: { readonly item: string; readonly over: Tree; readonly endsBlock?: boolean };
  /** In a mutant: the step passes its input on untouched. */
  readonly isLeftOut?: boolean;
}

/** The plan's flow or, for a graph, its steps one after another. */
export function statementsOf({ flow, steps }: Pick<Plan, 'flow' | 'steps'>): readonly Statement[] {
  return flow ?? steps.map(({ id, at }) => ({ kind: 'step', id, at }));
}

export function stepName({ id, node }: Step): string {
  return id === node ? quote(id) : `${quote(id)} (${node})`;
}

export interface Input {
  readonly name: string;
  readonly at: Span;
}

/** How a datetime is given to a run. */
export const ISO_MOMENT = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d{1,6})?)?(Z|[-+]\d\d:\d\d)?)?$/;

export const VARIABLE_TYPES = ['str', 'int', 'float', 'bool', 'date', 'datetime'] as const;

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

export const defaultEnv = (variable: string): string => `PLANGATE_VAR_${variable.toUpperCase()}`;
