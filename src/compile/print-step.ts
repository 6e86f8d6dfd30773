import { type Argument, type BoundStep, type CheckedPlan, entriesOf, textArgument } from '../plan/checked-plan.js';
import { type Code, prefixed } from '../plan/layout.js';
import type { TemplatePart } from '../plan/template.js';
import type { Tree } from '../plan/tree.js';
import type { Registry } from '../registry/declaration.js';
import { printExpression, type Use } from './print-expression.js';
import { pyCall, pyScalar, pyString } from './python.js';

const KEEPS_COLUMNS = ['same', 'assert', 'schema', 'cast'];

export function moduleOf({ declaration }: BoundStep): string {
  return declaration.own ? `own:${declaration.function}` : declaration.function;
}

/** Prints steps and their values. A variable is always passed as a value, and never pasted into code, SQL or a URL. */
export class StepPrinter {
  usesVariables = false;

  constructor(
    private readonly plan: CheckedPlan,
    private readonly registry: Registry,
    readonly use: Use,
    /** The Python name of a step's result or a loop's item. */
    readonly local: (name: string) => string,
  ) {}

  private variable(name: string): string {
    if (!this.plan.variables.some((declared) => declared.name === name)) return this.local(name);
    this.usesVariables = true;
    return `variables[${pyString(name)}]`;
  }

  private part(part: TemplatePart): Code {
    if (typeof part === 'string') return pyString(part);
    const keys = part.path.map((key) => (typeof key === 'string' ? pyString(key) : String(key)));
    return keys.length > 0
      ? pyCall(this.use('support.plain', 'part_of'), [this.variable(part.variable), ...keys])
      : this.variable(part.variable);
  }

  private template({ parts, role, text }: Extract<Argument, { kind: 'template' }>): Code {
    if (role === 'code') {
      const references = parts.filter((part) => typeof part !== 'string');
      const values = [...new Set(references.map(({ variable }) => variable))].map(
        (name) => `${pyString(name)}: ${this.variable(name)}`,
      );
      return { open: '(', items: [pyString(text), { open: '{', items: values, close: '}' }], close: ')' };
    }
    if (role === 'url') {
      const isDeclared =
        typeof parts[0] === 'object' &&
        this.plan.variables.some(({ name }) => name === (parts[0] as { variable: string }).variable);
      const pieces = parts.map((part, index) =>
        typeof part === 'string' || index === 0
          ? this.part(part)
          : pyCall(this.use('support.web', 'escaped'), [this.part(part)]),
      );
      return pyCall(
        this.use('support.web', typeof parts[0] === 'string' || isDeclared ? 'named_url' : 'found_url'),
        pieces,
      );
    }
    return parts.length === 1
      ? this.part(parts[0]!)
      : pyCall(
          this.use('support.variables', 'interpolate'),
          parts.map((part) => this.part(part)),
        );
  }

  argument(argument: Argument): Code {
    switch (argument.kind) {
      case 'scalar':
        return pyScalar(argument);
      case 'list':
        return { open: '[', items: argument.items.map((item) => this.argument(item)), close: ']' };
      case 'map':
        return {
          open: '{',
          items: argument.entries.map(({ key, value }) => prefixed(`${pyString(key)}: `, this.argument(value))),
          close: '}',
        };
      case 'expression':
        return prefixed(
          'lambda row: ',
          printExpression(argument.expression, this.registry, this.use, (name) => this.variable(name)),
        );
      case 'template':
        return this.template(argument);
    }
  }

  /** A value of a condition, a loop or a message. */
  value(tree: Tree): Code {
    return this.argument(this.plan.values.get(tree)!);
  }

  /** What a loop over no items gives: the columns that its step declares, or keeps from its input. */
  private emptyResult(step: BoundStep): Code[] {
    const { declaration, args, inputs } = step;
    const source = textArgument(step, 'source_column');
    const columns = [
      ...entriesOf(args.get(declaration.columns === 'cast' ? 'mapping' : 'columns')).flatMap(({ key, value }) =>
        value.kind === 'scalar' && value.role === 'type' ? [[key, value.text] as const] : [],
      ),
      ...(source && declaration.columns === 'file' ? [[source.text, 'str'] as const] : []),
      ...Object.entries(declaration.adds),
    ];
    const keepsInput = KEEPS_COLUMNS.includes(declaration.columns) && inputs[0];
    if (!keepsInput && columns.length === 0) return [];
    const items = columns.map(([name, type]) => `${pyString(name)}: ${pyString(type)}`);
    const like = keepsInput ? [this.local(keepsInput.name)] : [];
    return [
      prefixed(
        'empty=lambda: ',
        pyCall(this.use('support.flow', 'no_rows'), [{ open: '{', items, close: '}' }, ...like]),
      ),
    ];
  }

  /** The call that gives a step's result. `retries` is given for a step that has a failure handler. */
  call(step: BoundStep, retries?: number): Code {
    const { id, declaration, inputs, args, forEach } = step;
    // With no turn, a loop over tables must still give one.
    const cast = step.cast ?? (forEach && step.type === 'DataFrame' ? 'table' : undefined);
    let node = this.use(moduleOf(step), declaration.function);
    if (declaration.own && declaration.output === 'DataFrame')
      node = `${this.use('support.foreign', 'own_table')}(${node})`;
    // A loop's cast is of the whole list; any other is part of the step, so that its handler covers it.
    if (cast && !forEach) node = `${this.use('support.plain', 'casting')}(${node}, ${pyString(cast)})`;
    const items = [
      pyString(id),
      node,
      ...inputs.map(({ name }) => this.local(name)),
      ...[...args].map(([name, argument]) => prefixed(`${name}=`, this.argument(argument))),
    ];
    let call = pyCall(this.use('support.run', 'step'), items);
    if (retries !== undefined)
      call = pyCall(this.use('support.flow', 'attempt'), [
        prefixed('lambda: ', call),
        ...(retries > 0 ? [`retries=${retries}`] : []),
      ]);
    if (forEach)
      call = pyCall(this.use('support.flow', 'for_each'), [
        pyString(id),
        this.value(forEach.over),
        prefixed(`lambda ${this.local(forEach.item)}: `, call),
        ...(cast ? [`cast=${pyString(cast)}`] : []),
        ...(step.type === 'DataFrame' ? this.emptyResult(step) : []),
      ]);
    return step.type === 'DataFrame' && this.plan.takers.get(id)! > 1
      ? pyCall(this.use('support.run', 'shared'), [call])
      : call;
  }
}
