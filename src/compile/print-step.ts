import type { Argument, BoundStep } from '../plan/checked-plan.js';
import { type Code, prefixed } from '../plan/layout.js';
import { declared, isClock, isVague } from '../plan/shape.js';
import type { TemplatePart } from '../plan/template.js';
import type { Tree } from '../plan/tree.js';
import type { LoweredPlan, LoweredStep } from '../relations/lowered-plan.js';
import { PolarsRelations } from './polars/print-relation.js';
import { printIncrement } from './print-increment.js';
import type { Calling, RelationPrinter } from './print-relation.js';
import { pyCall, pyDict, pyList, pyScalar, pyString, type Use } from './python.js';
import { SparkRelations } from './spark/print-relation.js';

const PRINTERS = { polars: PolarsRelations, spark: SparkRelations };

/** Prints steps and their values. A variable is always passed as a value, and never pasted into code, SQL or a URL. */
export class StepPrinter {
  usesVariables = false;
  private readonly lowered: ReadonlyMap<string, LoweredStep>;

  constructor(
    private readonly plan: LoweredPlan,
    readonly use: Use,
    /** The Python name of a step's result or a loop's item. */
    readonly local: (name: string) => string,
  ) {
    this.lowered = new Map(plan.lowered.map((one) => [one.step.id, one]));
  }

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
        return pyList(argument.items.map((item) => this.argument(item)));
      case 'map':
        return pyDict(argument.entries.map(({ key, value }) => [key, this.argument(value)]));
      case 'expression':
        return pyString(argument.text);
      case 'template':
        return this.template(argument);
    }
  }

  /** A value of a condition, a loop or a message. */
  value(tree: Tree): Code {
    return this.argument(this.plan.values.get(tree)!);
  }

  private relationsOf(step: BoundStep, inputs: string[]): RelationPrinter {
    return new PRINTERS[this.plan.engine]({
      use: this.use,
      inputs,
      argument: (argument) => this.argument(argument),
      callee: (call) => this.callee(call, step),
    });
  }

  /** What a loop over no items gives: the columns that its step is known to give, and those that it passes on. */
  private emptyResult({ step, relation }: LoweredStep): Code {
    const known = [...relation.columns].filter(([, type]) => !isVague(type));
    const columns = this.relationsOf(step, []).conversions(known.map(([name, type]) => [name, { type }]));
    // Without a turn, the tables of a block do not exist.
    const passes =
      relation.openSince !== undefined && relation.openSince !== step.id && !step.forEach?.endsBlock && step.inputs[0];
    return prefixed(
      'empty=lambda: ',
      pyCall(this.use('support.flow', 'no_rows'), [columns, ...(passes ? [this.local(passes.name)] : [])]),
    );
  }

  private callee(call: Calling, { declaration }: BoundStep): string {
    const scan = call.kind === 'scan' ? call : undefined;
    const [plain, screen] = [this.use(call.module, call.function), scan?.quarantine?.screen];
    const whole = screen ? `${this.use(screen, screen)}(${plain})` : plain;
    const callee = scan?.increment ? printIncrement(scan.increment, whole, !!scan.origins, this) : whole;
    if (call.kind === 'write' && call.adds) {
      const items = [callee, ...(call.adds.ignored ? [pyString(call.adds.ignored)] : [])];
      return `${this.use('support.quarantine_history', 'adding')}(${items.join(', ')})`;
    }
    // The report has every write, and every scan of what lies outside the plan.
    if (call.kind === 'write' && declaration.effect === 'write')
      return `${this.use('support.counting', 'writing')}(${call.args.has('parts') ? `${this.use('support.parts', 'in_parts')}(${callee})` : callee})`;
    if (scan && (declaration.effect !== 'none' || scan.origins))
      return `${this.use('support.counting', 'reading')}(${callee})`;
    return declaration.own && declaration.output === 'DataFrame'
      ? `${this.use('support.foreign', 'own_table')}(${callee}${Object.values(declaration.adds).some((type) => isClock(declared(type))) ? ', adds_times=True' : ''})`
      : callee;
  }

  /** The call that gives a step's result. `retries` is given for a step that has a failure handler. */
  call(step: BoundStep, retries?: number): Code {
    const { id, cast, forEach } = step;
    const { relation } = this.lowered.get(id)!;
    const given = step.inputs.map(({ name }) => this.local(name));
    // A step may take one table twice, and a function cannot have two parameters of one name.
    const inputs = given.map((name, index) => (given.indexOf(name) === index ? name : `_${name}_${index}`));
    const relations = this.relationsOf(step, inputs);
    const isPlainCall =
      'module' in relation &&
      relation.inputs.length === given.length &&
      relation.inputs.every(({ kind }) => kind === 'input');
    let node = isPlainCall
      ? this.callee(relation, step)
      : prefixed(`${['lambda', inputs.join(', ')].join(' ').trim()}: `, relations.print(relation));
    // A loop's cast is of the whole list; any other is part of the step, so that its handler covers it.
    if (cast && cast !== 'table' && !forEach)
      node = pyCall(this.use('support.plain', 'casting'), [node, pyString(cast)]);
    let call = pyCall(this.use('support.run', 'step'), [
      pyString(id),
      node,
      ...given,
      ...(isPlainCall ? relations.parameters(relation) : []),
    ]);
    if (retries !== undefined)
      call = pyCall(this.use('support.flow', 'attempt'), [
        prefixed('lambda: ', call),
        ...(retries > 0 ? [`retries=${retries}`] : []),
      ]);
    if (!forEach || forEach.endsBlock) return call;
    return this.loop(id, forEach.over, prefixed(`lambda ${this.local(forEach.item)}: `, call), step);
  }

  /** Calls `turn` for each item. `gathered` is the step whose results the turns give. */
  loop(id: string, over: Tree, turn: Code, gathered?: BoundStep): Code {
    const isTable = gathered?.type === 'DataFrame';
    // With no turn, a loop over tables must still give one.
    const cast = gathered?.cast ?? (isTable ? 'table' : undefined);
    return pyCall(this.use('support.flow', 'for_each'), [
      pyString(id),
      this.value(over),
      turn,
      ...(cast ? [`cast=${pyString(cast)}`] : []),
      ...(isTable ? [this.emptyResult(this.lowered.get(gathered.id)!)] : []),
    ]);
  }
}
