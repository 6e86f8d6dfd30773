import { count, quote, suggest } from '../diagnostics/wording.js';
import type { BoundStep } from '../plan/checked-plan.js';
import type { Step } from '../plan/plan.js';
import type { NodeDeclaration } from '../registry/declaration.js';
import { type Context, stepName } from './context.js';
import { portFix } from './fixes/port-fixes.js';
import { checkNodeRules } from './node-rules.js';
import { bindParameters } from './parameters.js';

const ADAPTERS: Readonly<Record<string, string>> = {
  'DBHandle DataFrame': 'Put a QueryEngine between them, to read rows from the database.',
  'DataFrame DBHandle': 'Put a SQLiteConnector between them, to store the table first.',
  'HTTPResponse DataFrame': 'Put an HTTPToDataFrame between them.',
  'FilePath DataFrame': 'An exporter gives a file, not a table. Take the edge from the step before it.',
};

function checkArity(step: Step, { input: { min, max } }: NodeDeclaration, context: Context): void {
  const given = step.inputs.length;
  if (given >= min && given <= max) return;
  const bound = min === max ? '' : given < min ? 'at least ' : 'at most ';
  const message = `${stepName(step)} takes ${bound}${count(given < min ? min : max, 'input')}, and has ${given}.`;
  const hint = given > max && max === 1 ? 'Combine tables with DataFrameJoin or DataUnion.' : undefined;
  context.faults.push({ code: 'INVALID_ARITY', message, hint, at: step.inputs[max]?.at ?? step.at });
}

function checkPorts(
  step: Step,
  { input }: NodeDeclaration,
  earlier: ReadonlyMap<string, BoundStep>,
  context: Context,
): void {
  for (const { name, at } of step.inputs) {
    const given = earlier.get(name)?.type ?? 'ANY';
    if (given === input.type || given === 'ANY' || input.type === 'ANY') continue;
    const message = `${quote(name)} gives a ${given}, but ${stepName(step)} takes a ${input.type}.`;
    context.faults.push({
      code: 'TYPE_MISMATCH',
      message,
      hint: ADAPTERS[`${given} ${input.type}`],
      fix: portFix(step, name, earlier, context),
      at,
    });
  }
}

/** Checks each step against its node: that it exists, its inputs and its parameters. Unknown nodes are left out. */
export function bindSteps(steps: readonly Step[], context: Context): BoundStep[] {
  const earlier = new Map<string, BoundStep>();
  return steps.flatMap((step) => {
    const declaration = context.registry.node(step.node);
    if (!declaration) {
      const hint = suggest(step.node, context.registry.names) ?? '`plangate nodes` lists them.';
      context.faults.push({
        code: 'NODE_NOT_FOUND',
        message: `There is no node ${quote(step.node)}.`,
        hint,
        at: step.nodeAt,
      });
      return [];
    }
    if (declaration.broken) {
      context.faults.push({ code: 'REGISTRY_INVALID', message: declaration.broken, at: step.nodeAt });
      return [];
    }
    const before = context.faults.length;
    checkArity(step, declaration, context);
    checkPorts(step, declaration, earlier, context);
    const afterInputs = context.faults.length;
    const args = bindParameters(step, declaration, context);
    const type =
      declaration.output === 'ANY' ? (earlier.get(step.inputs[0]?.name ?? '')?.type ?? 'ANY') : declaration.output;
    const bound = { ...step, declaration, args, type, sound: true };
    earlier.set(step.output, bound);
    if (context.faults.length === afterInputs) checkNodeRules(bound, context);
    return [{ ...bound, sound: context.faults.length === before }];
  });
}
