import type { Span } from '../../diagnostics/diagnostic.js';
import { quote, suggest } from '../../diagnostics/wording.js';
import type { BoundStep } from '../../plan/checked-plan.js';
import type { Reference } from '../../plan/template.js';
import type { Context } from '../context.js';
import type { State } from './reach.js';

/** The steps whose value a name may have. In a graph, that is the step of that id. */
export function sourcesOf(name: string, state: State | undefined, { bound }: Context): BoundStep[] {
  return (state ? (state.sources.get(name) ?? []) : [name]).flatMap((id) => bound.get(id) ?? []);
}

/** The type of a variable in a word: `table`, a cast, or a port's type. `any` where it is not known. */
export function typeOfName(name: string, context: Context): string {
  if (name === context.here?.item) return 'any';
  const declared = context.variables.get(name);
  if (declared || !context.here?.state) return declared?.type ?? 'any';
  const types = sourcesOf(name, context.here.state, context).map(({ type, cast, forEach, declaration }) => {
    if (type !== 'Value')
      return type === 'DataFrame' ? 'table' : type === 'FilePath' ? 'str' : type === 'ANY' ? 'any' : type;
    return (cast === 'json' ? 'any' : cast) ?? (forEach ? 'list' : (declaration.gives ?? 'any'));
  });
  return new Set(types).size === 1 ? types[0]! : 'any';
}

export function checkSet(name: string, at: Span, context: Context): void {
  const { state, item } = context.here ?? {};
  if (name === item || context.variables.has(name)) return;
  if (state?.unsure.has(name)) {
    const hint = 'Set it on the other paths too, or end them with TERMINATE.';
    context.faults.push({
      code: 'UNSET_VARIABLE',
      message: `The variable ${quote(name)} is not set on every path that leads here.`,
      hint,
      at,
    });
  } else if (state ? !state.sources.has(name) : !context.reach) {
    const advice = state
      ? `Set it in an earlier step, with > $${name}.`
      : `Declare it: "variables": {"${name}": {"type": "str"}}.`;
    const hint = suggest(name, [...context.variables.keys(), ...(state?.sources.keys() ?? [])]) ?? advice;
    context.faults.push({
      code: 'UNKNOWN_VARIABLE',
      message: `The variable ${quote(name)} is not ${state ? 'set' : 'declared'}.`,
      hint,
      at,
    });
  }
}

export function checkReference({ variable, path }: Reference, at: Span, context: Context): void {
  checkSet(variable, at, context);
  const type = typeOfName(variable, context);
  const fits =
    type === 'any' ||
    (path.length === 0 ? !/^[A-Z]/.test(type) : ['list', 'table'].includes(type) && typeof path[0] === 'number');
  if (fits) return;
  const hint = type === 'str' ? `If it is JSON, cast it where it is set: > $${variable}:json.` : undefined;
  context.faults.push({
    code: 'WRONG_TYPE',
    message: `The variable ${quote(variable)} is a ${type}, which has no such ${path.length > 0 ? 'part' : 'use'}.`,
    hint,
    at,
  });
}
