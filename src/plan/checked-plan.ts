import type { Span } from '../diagnostics/diagnostic.js';
import type { Expression } from '../expression/expression.js';
import type { NodeDeclaration, PortType, Role } from '../registry/declaration.js';
import type { Plan, Step } from './plan.js';
import type { Entry, Scalar } from './tree.js';

/** A parameter's value once it is understood: lists are lists, expressions parsed and variables found. */
export type Argument = (
  | Scalar
  | { readonly kind: 'list'; readonly items: readonly Argument[]; readonly at: Span }
  | { readonly kind: 'map'; readonly entries: readonly Entry<Argument>[]; readonly at: Span }
  | { readonly kind: 'expression'; readonly expression: Expression; readonly text: string; readonly at: Span }
  | { readonly kind: 'template'; readonly parts: readonly TemplatePart[]; readonly text: string; readonly at: Span }
) & { readonly role?: Role };

export type TemplatePart = string | { readonly variable: string };

export interface BoundStep extends Step {
  readonly declaration: NodeDeclaration;
  /** In the order of the node's declaration. A parameter with a fault is left out. */
  readonly args: ReadonlyMap<string, Argument>;
  /** False when a fault in its parameters or inputs has been reported, so that later checks stay quiet about it. */
  readonly sound: boolean;
  /** ANY only where an earlier fault hides the type. */
  readonly type: PortType;
}

declare const checked: unique symbol;

/** Only the validator makes one, so the compiler never sees a faulty plan. */
export interface CheckedPlan extends Omit<Plan, 'steps'> {
  readonly [checked]: true;
  readonly steps: readonly BoundStep[];
  /** What happens once the steps have run: the table to print, the endpoints to serve. */
  readonly endings: readonly Ending[];
}

export interface Ending {
  readonly action: 'show' | 'serve';
  readonly name: string;
}

/** The argument and all that is nested in it. */
export function flatten(argument: Argument): Argument[] {
  if (argument.kind === 'list') return [argument, ...argument.items.flatMap(flatten)];
  if (argument.kind === 'map') return [argument, ...argument.entries.flatMap(({ value }) => flatten(value))];
  return [argument];
}

export type TextArgument = Extract<Argument, { readonly text: string }>;

export function argumentsWithRole(step: BoundStep, role: Role): TextArgument[] {
  return [...step.args.values()]
    .flatMap(flatten)
    .filter((one): one is TextArgument => one.role === role && 'text' in one);
}

export function textArgument(step: BoundStep, name: string): TextArgument | undefined {
  const argument = step.args.get(name);
  return argument && 'text' in argument ? argument : undefined;
}

/** The items of a list argument, or the one argument that stands in its place. */
export function itemsOf(argument: Argument | undefined): readonly Argument[] {
  return argument?.kind === 'list' ? argument.items : argument ? [argument] : [];
}

export function textsOf(argument: Argument | undefined): TextArgument[] {
  return itemsOf(argument).filter((item): item is TextArgument => 'text' in item);
}

export function entriesOf(argument: Argument | undefined): readonly Entry<Argument>[] {
  return argument?.kind === 'map' ? argument.entries : [];
}
