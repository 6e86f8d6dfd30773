import { count } from '../../diagnostics/wording.js';
import { type Input, type Step, stepName } from '../../plan/plan.js';
import type { Entry } from '../../plan/tree.js';
import type { NodeDeclaration } from '../../registry/declaration.js';
import type { Context } from '../context.js';
import { checkSet, sourcesOf } from './names.js';

/** An argument without a name is an input if it is a step's result that the node can take; else the next main parameter. */
export function withArgumentsPlaced(
  { positional = [], ...step }: Step,
  { input, required, positional: listed }: NodeDeclaration,
  context: Context,
): Step {
  const inputs: Input[] = [...step.inputs];
  const params: Entry[] = [];
  const free = (listed ?? required).filter((name) => !step.params.some(({ key }) => key === name));
  for (const value of positional) {
    const name = value.kind === 'scalar' && value.reference === 'name' ? value.text.slice(2, -1) : undefined;
    const sources =
      name === undefined || name === step.forEach?.item ? [] : sourcesOf(name, context.here?.state, context);
    const isTaken = sources.some(({ type }) => type !== 'Value' || ['ANY', 'Value'].includes(input.type));
    if (name !== undefined && (inputs.length < input.min || (inputs.length < input.max && isTaken))) {
      checkSet(name, value.at, context);
      if (
        context.variables.has(name) ||
        name === step.forEach?.item ||
        context.here?.state?.sources.get(name)?.length === 0
      )
        context.faults.push({
          code: 'TYPE_MISMATCH',
          message: `${stepName(step)} takes a ${input.type}, and $${name} is a plain value.`,
          at: value.at,
        });
      inputs.push({ name, at: value.at });
    } else if (free.length > 0) params.push({ key: free.shift()!, keyAt: value.at, value });
    else
      context.faults.push({
        code: 'INVALID_ARITY',
        message: `${stepName(step)} has ${count(positional.length, 'argument')} without a name, which is too many.`,
        hint: 'Write name=value.',
        at: value.at,
      });
  }
  return { ...step, inputs, params: [...params, ...step.params] };
}
