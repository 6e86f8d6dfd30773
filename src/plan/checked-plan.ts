import type { Span } from '../diagnostics/diagnostic.js';
import { type Expression, namesIn } from '../expression/expression.js';
import type { NodeDeclaration, PortType, Role } from '../registry/declaration.js';
import type { Plan, Step } from './plan.js';
import type { TemplatePart } from './template.js';
import type { Entry, Scalar, Tree } from './tree.js';

/** A parameter's value once it is understood: lists are lists, expressions parsed and variables found. */
export type Argument = (
  | Scalar
  | { readonly kind: 'list'; readonly items: readonly Argument[]; readonly at: Span }
  | { readonly kind: 'map'; readonly entries: readonly Entry<Argument>[]; readonly at: Span }
  | { readonly kind: 'expression'; readonly expression: Expression; readonly text: string; readonly at: Span }
  | {
      readonly kind: 'template';
      readonly parts: readonly TemplatePart[];
      /** A value of the type that it will have, for the schema to judge. */
      readonly sample: Scalar['value'];
      readonly text: string;
      readonly at: Span;
    }
) & { readonly role?: Role };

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
  /** How often each step's result is taken, by the step's id. */
  readonly consumers: ReadonlyMap<string, number>;
  /** By the id of a step that writes a table, the ids of the later queries that read it. */
  readonly queriedBy: ReadonlyMap<string, readonly string[]>;
  /** The values in the flow's conditions, loops and messages. */
  readonly values: ReadonlyMap<Tree, Argument>;
  /** Whether a path is in object storage, or may be given one that is. */
  readonly usesStores: boolean;
}

export interface Ending {
  readonly action: 'show' | 'respond' | 'serve';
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

/** The files that a step reads and writes. */
export function pathsOf(step: BoundStep): TextArgument[] {
  return [...argumentsWithRole(step, 'input'), ...argumentsWithRole(step, 'output')];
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

/** The names of the variables that an argument uses. */
export function referencesIn(argument: Argument): string[] {
  return flatten(argument).flatMap((one) => {
    if (one.kind === 'template') return one.parts.flatMap((part) => (typeof part === 'string' ? [] : [part.variable]));
    return one.kind === 'expression' ? namesIn(one.expression, 'variable') : [];
  });
}

export function referencesOf({ inputs, args, forEach }: BoundStep): string[] {
  return [...inputs.map(({ name }) => name), ...[...args.values()].flatMap(referencesIn)].filter(
    (name) => name !== forEach?.item,
  );
}
