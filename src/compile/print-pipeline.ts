import type { Argument, BoundStep, CheckedPlan, TemplatePart } from '../plan/checked-plan.js';
import { type Code, layOut, prefixed } from '../plan/layout.js';
import type { Variable } from '../plan/plan.js';
import type { Registry } from '../registry/declaration.js';
import { printExpression, type Use } from './print-expression.js';
import { namer, pyCall, pyScalar, pyString } from './python.js';

const STYLE = { width: 110, indent: '    ', trailingComma: true };
const ENDING_MODULES = { show: 'support.writing', serve: 'support.serving' } as const;

export function moduleOf({ declaration }: BoundStep): string {
  return declaration.own ? `own:${declaration.function}` : declaration.function;
}

function printPart(part: TemplatePart): string {
  return typeof part === 'string' ? pyString(part) : `variables[${pyString(part.variable)}]`;
}

function printVariable({ name, type, env, default: fallback, secret, description }: Variable, use: Use): Code {
  return pyCall(use('support.variables', 'Variable'), [
    ...[name, type].map(pyString),
    `env=${pyString(env)}`,
    ...(fallback ? [`default=${pyString(fallback.text)}`] : []),
    ...(secret ? ['secret=True'] : []),
    ...(description ? [`description=${pyString(description)}`] : []),
  ]);
}

/** The `pipeline` function that opens app.py: a statement for each step. */
export function printPipeline(plan: CheckedPlan, registry: Registry, link: Use): string {
  const inUse = new Set(['row', 'variables', 'exec', 'globals', 'locals']);
  const use: Use = (module, name) => {
    inUse.add(name);
    return link(module, name);
  };

  function printArgument(argument: Argument): Code {
    switch (argument.kind) {
      case 'scalar':
        return pyScalar(argument);
      case 'list':
        return { open: '[', items: argument.items.map(printArgument), close: ']' };
      case 'map':
        return {
          open: '{',
          items: argument.entries.map(({ key, value }) => prefixed(`${pyString(key)}: `, printArgument(value))),
          close: '}',
        };
      case 'expression':
        return prefixed('lambda row: ', printExpression(argument.expression, registry, use));
      case 'template':
        if (argument.parts.length === 1) return printPart(argument.parts[0]!);
        return pyCall(use('support.variables', 'interpolate'), argument.parts.map(printPart));
    }
  }

  function printNode(step: BoundStep): string {
    const name = use(moduleOf(step), step.declaration.function);
    return step.declaration.own && step.declaration.output === 'DataFrame'
      ? `${use('support.foreign', 'own_table')}(${name})`
      : name;
  }

  const takers = new Map<string, number>();
  for (const { name } of [...plan.steps.flatMap(({ inputs }) => inputs), ...plan.endings])
    takers.set(name, (takers.get(name) ?? 0) + 1);

  // Functions are gathered before any variable is named, so that no variable hides one.
  const calls = plan.steps.map((step) => ({
    step,
    node: printNode(step),
    args: [...step.args].map(([name, argument]) => prefixed(`${name}=`, printArgument(argument))),
    shared: step.type === 'DataFrame' && takers.get(step.output)! > 1 ? use('support.run', 'shared') : undefined,
  }));
  const runStep = use('support.run', 'step');
  plan.endings.forEach(({ action }) => use(ENDING_MODULES[action], action));
  const variables = plan.variables.map((variable) => printVariable(variable, use));
  const statements: Code[] =
    variables.length > 0 ? [pyCall(use('support.variables', 'read_variables'), variables)] : [];

  const nameFor = namer(inUse);
  const names = new Map(plan.steps.map(({ output }) => [output, nameFor(output)]));
  for (const { step, node, args, shared } of calls) {
    const call = pyCall(runStep, [
      pyString(step.id),
      node,
      ...step.inputs.map(({ name }) => names.get(name)!),
      ...args,
    ]);
    const target = takers.has(step.output) || plan.glueCode ? `${names.get(step.output)} = ` : '';
    statements.push(prefixed(target, shared ? pyCall(shared, [call]) : call));
  }
  if (plan.glueCode) statements.push(`exec(${pyString(plan.glueCode.text)}, globals() | locals())  # noqa: S102`);
  for (const action of ['show', 'serve']) {
    const ends = plan.endings.filter((ending) => ending.action === action).map(({ name }) => names.get(name)!);
    if (ends.length > 0) statements.push(pyCall(action, ends));
  }
  if (variables.length > 0 && (plan.glueCode || JSON.stringify(statements).includes('variables[')))
    statements[0] = prefixed('variables = ', statements[0]!);
  return `def pipeline() -> None:\n${statements.map((statement) => layOut(statement, STYLE, STYLE.indent)).join('\n')}`;
}
