import { count, quote, suggest } from '../diagnostics/wording.js';
import type { BoundStep } from '../plan/checked-plan.js';
import { type Step, stepName } from '../plan/plan.js';
import type { NodeDeclaration, PortType, Registry } from '../registry/declaration.js';
import { snakeCase } from '../registry/read-declaration.js';
import type { Context } from './context.js';
import { portFix } from './fixes/port-fixes.js';
import { sourcesOf } from './flow/names.js';
import { withArgumentsPlaced } from './flow/positional.js';
import { bindParameters } from './parameters.js';

const ADAPTERS: Readonly<Record<string, string>> = {
  'DBHandle DataFrame': 'Put a QueryEngine between them, to read rows from the database.',
  'DataFrame DBHandle': 'Put a SQLiteConnector between them, to store the table first.',
  'HTTPResponse DataFrame': 'Put an HTTPToDataFrame between them.',
  'Value DataFrame': 'Make a table of it with ToTable or, in LTP, the cast :table.',
  'FilePath DataFrame': 'An exporter gives a file, not a table. Take the step before it, with `input` or an edge.',
};

export function checkArity(step: Step, { input: { min, max } }: NodeDeclaration, context: Context): void {
  const given = step.inputs.length;
  if (given >= min && given <= max) return;
  const bound = min === max ? '' : given < min ? 'at least ' : 'at most ';
  const message = `${stepName(step)} takes ${bound}${count(given < min ? min : max, 'input')}, and has ${given}.`;
  const naming =
    given < min && min > 1 && !context.reach ? 'Name them by their ids: `input: [left, right]`.' : undefined;
  const hint = given > max && max === 1 ? 'Combine tables with DataFrameJoin or DataUnion.' : naming;
  context.faults.push({ code: 'INVALID_ARITY', message, hint, at: step.inputs[max]?.at ?? step.at });
}

function checkPorts(step: Step, { input }: NodeDeclaration, context: Context): void {
  for (const { name, at } of step.inputs) {
    const types = new Set(
      sourcesOf(name, context.here?.state, context)
        .map(({ type }) => type)
        .filter((type) => type !== 'ANY'),
    );
    const given = [...types].find((type) => type !== input.type && (input.type !== 'ANY' || types.size > 1));
    if (!given) continue;
    const message = `${quote(name)} ${types.size > 1 ? `is a ${[...types].join(' or a ')}, by the path taken` : `gives a ${given}`}, but ${stepName(step)} takes ${input.type === 'ANY' ? 'one type' : `a ${input.type}`}.`;
    context.faults.push({
      code: 'TYPE_MISMATCH',
      message,
      hint: ADAPTERS[`${given} ${input.type}`],
      fix: portFix(step, name, context),
      at,
    });
  }
}

function resultType(
  { inputs: [first], cast, forEach }: Step,
  { output, input }: NodeDeclaration,
  context: Context,
): PortType {
  const passed = first
    ? sourcesOf(first.name, context.here?.state, context)[0]?.type
    : input.min === 0
      ? 'Value'
      : undefined;
  const type = output === 'ANY' ? (passed ?? 'ANY') : output;
  if (cast) return cast === 'table' ? 'DataFrame' : 'Value';
  return forEach && type !== 'DataFrame' ? 'Value' : type;
}

/** LTP spells CSVParser as CSV_PARSER. */
const spelling = (name: string, isLtp: boolean): string => (isLtp ? snakeCase(name).toUpperCase() : name);

export function nodeCalled(node: string, registry: Registry, isLtp: boolean): NodeDeclaration | undefined {
  return (
    registry.node(node) ??
    registry.node(registry.names.find((name) => spelling(name, isLtp) === node.toUpperCase()) ?? '')
  );
}

/** A use of a shared node is still here only if it has a fault, which has been reported. */
function findNode({ node, nodeAt: at }: Step, { registry, reach, faults }: Context): NodeDeclaration | undefined {
  const spelt = (name: string): string => spelling(name, !!reach);
  const declaration = nodeCalled(node, registry, !!reach);
  if (declaration?.broken) faults.push({ code: 'REGISTRY_INVALID', message: declaration.broken, at });
  if (!declaration)
    faults.push({
      code: 'NODE_NOT_FOUND',
      message: `There is no node ${quote(node)}.`,
      hint: suggest(node, registry.names.map(spelt)) ?? '`plangate nodes` lists them.',
      at,
    });
  return declaration?.broken || declaration?.shared ? undefined : declaration;
}

/** Checks each step against its node: that it exists, its inputs and its parameters. Unknown nodes are left out. */
export function bindSteps(steps: readonly Step[], context: Context): BoundStep[] {
  for (const written of steps) {
    const declaration = findNode(written, context);
    if (!declaration) continue;
    context.here = { state: context.reach?.before.get(written.id), item: written.forEach?.item };
    const before = context.faults.length;
    const step = withArgumentsPlaced({ ...written, node: declaration.name }, declaration, context);
    checkArity(step, declaration, context);
    checkPorts(step, declaration, context);
    const bound = {
      ...step,
      declaration,
      args: bindParameters(step, declaration, context),
      type: resultType(step, declaration, context),
    };
    context.bound.set(step.id, { ...bound, sound: context.faults.length === before });
  }
  context.here = undefined;
  return [...context.bound.values()];
}
