import type { Span } from '../../diagnostics/diagnostic.js';
import { quote } from '../../diagnostics/wording.js';
import { type Argument, argumentsWithRole, type BoundStep, referencesOf } from '../../plan/checked-plan.js';
import { allStatements, handlerOf, jumpOf, type Statement, testsOf } from '../../plan/flow.js';
import { normalPath } from '../../plan/paths.js';
import type { Plan } from '../../plan/plan.js';
import type { Tree } from '../../plan/tree.js';
import { toArgument } from '../arguments.js';
import type { Context } from '../context.js';
import { checkBlock, checkItems, checkWrite } from './check-loops.js';
import { typeOfName } from './names.js';

const NUMBERS = ['int', 'float'];

function typeOf(argument: Argument, context: Context): string {
  if (argument.kind === 'list') return 'list';
  if (argument.kind === 'scalar')
    return { string: 'str', number: 'float', boolean: 'bool' }[typeof argument.value as string] ?? 'any';
  const [only, more] = argument.kind === 'template' ? argument.parts : [];
  if (typeof only !== 'object' || more) return only ? 'str' : 'any';
  return only.path.length === 0 ? typeOfName(only.variable, context) : 'any';
}

function fitsTest(operator: string, [left = 'any', right = 'any']: readonly string[]): boolean {
  if (operator.endsWith('EMPTY') || left === 'any') return true;
  if (operator === 'TRUE') return left === 'bool';
  if (operator === 'contains') return left === 'list' || (left === 'str' && ['str', 'any'].includes(right));
  // Text that spells a number is compared as one, and ISO dates as text.
  const family = (type: string): string => ([...NUMBERS, 'str', 'date', 'datetime'].includes(type) ? 'ordered' : type);
  return (
    right === 'any' ||
    (family(left) === family(right) && left !== 'table' && (family(left) === 'ordered' || /[=!]=/.test(operator)))
  );
}

/** What two steps cannot both use at the same moment. */
function resourcesOf(step: BoundStep, context: Context): string[] {
  const places = (['database', 'connection'] as const)
    .flatMap((role) => argumentsWithRole(step, role))
    .map(({ text }) => normalPath(text));
  const handles = step.inputs.flatMap(({ name }) => (typeOfName(name, context) === 'DBHandle' ? ['a database'] : []));
  const prints = step.declaration.effect === 'log' || step.declaration.delivers === 'printed';
  return [`$${step.output}`, ...places.map(() => 'a database'), ...handles, ...(prints ? ['the printed output'] : [])];
}

function checkParallel(body: readonly Statement[], context: Context): void {
  const users = new Map<string, string>();
  const fault = (code: 'PARALLEL_CLASH' | 'FLOW_INVALID', message: string, at: Span): void =>
    void context.faults.push({ code, message, at });
  const steps = body.flatMap(({ id }) => context.bound.get(id) ?? []);
  for (const member of body) {
    if (member.kind !== 'step') fault('FLOW_INVALID', 'A parallel group holds only operations.', member.at);
    else if (member.onFail?.then)
      fault(
        'FLOW_INVALID',
        'In a parallel group a step may only retry. Put the rest of ON_FAIL after the group.',
        member.onFail.then.at,
      );
  }
  for (const step of steps) {
    for (const resource of new Set(resourcesOf(step, context))) {
      if (users.has(resource))
        fault(
          'PARALLEL_CLASH',
          `${quote(users.get(resource)!)} and ${quote(step.id)} run at once, and both use ${resource}.`,
          step.at,
        );
      users.set(resource, step.id);
    }
    const setter = steps.find((other) => other !== step && referencesOf(step).includes(other.output));
    if (setter)
      fault(
        'PARALLEL_CLASH',
        `${quote(step.id)} reads $${setter.output}, which ${quote(setter.id)} sets at the same time.`,
        step.at,
      );
  }
}

/** Checks conditions, loops and parallel groups. Gives the values that they hold, as arguments. */
export function checkFlow({ flow = [] }: Plan, context: Context): Map<Tree, Argument> {
  const values = new Map<Tree, Argument>();
  const read = (tree: Tree): Argument => values.set(tree, toArgument(tree, { dynamic: true }, context)).get(tree)!;
  for (const statement of allStatements(flow)) {
    context.here = { state: context.reach!.before.get(statement.id) };
    const step = context.bound.get(statement.id);
    const jump = jumpOf(statement);
    if (jump?.kind === 'terminate' && jump.message) read(jump.message);
    const loop = statement.kind === 'loop' ? statement : step?.forEach?.endsBlock ? undefined : step?.forEach;
    if (loop) checkItems(typeOf(read(loop.over), context), loop.over.at, context);
    if (statement.kind === 'loop') checkBlock(statement, context);
    else if (step && loop) checkWrite(step, [loop.item], context);
    if (step && context.variables.has(step.output))
      context.faults.push({
        code: 'FLOW_INVALID',
        message: `${quote(step.output)} is a declared variable, which no step may set.`,
        at: step.at,
      });
    if (statement.kind === 'parallel') checkParallel(statement.body, context);
    if (statement.kind === 'parallel' && handlerOf(statement)?.retries)
      context.faults.push({
        code: 'FLOW_INVALID',
        message: 'Put @RETRY on the steps of a parallel group, so that none that has passed runs twice.',
        at: statement.at,
      });
    for (const { operator, values: operands } of statement.kind === 'if' ? testsOf(statement.condition) : []) {
      const types = operands.map((operand) => typeOf(read(operand), context));
      const word = operands.some(
        (one) => one.kind === 'scalar' && typeof one.value === 'string' && !/[\d$]/.test(one.text),
      );
      if (fitsTest(operator, types) && !(word && types.some((type) => NUMBERS.includes(type)))) continue;
      const message =
        operator === 'TRUE'
          ? `A ${types[0]} is no condition.`
          : `${quote(operator)} cannot compare a ${types[0]} with a ${types[1]}.`;
      context.faults.push({
        code: 'WRONG_TYPE',
        message,
        hint: operator === 'TRUE' ? 'Compare it, or test it with NOT_EMPTY.' : undefined,
        at: operands[0]!.at,
      });
    }
  }
  context.here = undefined;
  return values;
}
