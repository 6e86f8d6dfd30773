import { storesTable } from '../../connectors/connectors.js';
import type { Span } from '../../diagnostics/diagnostic.js';
import { quote } from '../../diagnostics/wording.js';
import { argumentsWithRole, type BoundStep, referencesIn, textArgument } from '../../plan/checked-plan.js';
import { allStatements, jumpOf, type Loop } from '../../plan/flow.js';
import { stepName } from '../../plan/plan.js';
import type { Context } from '../context.js';

export function checkItems(type: string, at: Span, context: Context): void {
  if (['list', 'table', 'any'].includes(type)) return;
  const hint = 'Cast it where it is set, with :list or :json.';
  context.faults.push({ code: 'WRONG_TYPE', message: `?FOREACH needs a list, and this is a ${type}.`, hint, at });
}

/** Each turn must write somewhere else, or add to what the others wrote. `varying` starts with the loop's item. */
export function checkWrite(step: BoundStep, varying: readonly string[], context: Context): void {
  const target =
    argumentsWithRole(step, 'output')[0] ?? (storesTable(step) ? textArgument(step, 'table_name') : undefined);
  if (!target || referencesIn(target).some((name) => varying.includes(name))) return;
  if (['append', 'upsert'].includes(textArgument(step, 'mode')?.text ?? '')) return;
  context.faults.push({
    code: 'PATH_CLASH',
    message: `Each turn of ${stepName(step)} would overwrite the one before.`,
    hint: `Put $${varying[0]} in the name.`,
    at: target.at,
  });
}

/** No turn hands anything to the next, and none leaves the loop but to end the run. */
export function checkBlock({ id, item, body, at }: Loop, context: Context): void {
  const fault = (message: string, place: Span, hint?: string): void =>
    void context.faults.push({ code: 'FLOW_INVALID', message, hint, at: place });
  const isSetOutside = (name: string): boolean => !!context.here?.state?.sources.has(name);
  const statements = allStatements(body);
  const steps = statements.flatMap((one) => context.bound.get(one.id) ?? []);
  const inner = steps.filter((step) => !(step.id === body.at(-1)!.id && step.forEach?.endsBlock));

  if (body.length === 0) fault(`The block of ${quote(id)} has no step.`, at);
  if (isSetOutside(item) || context.variables.has(item))
    fault(`$${item} is set already, so it cannot be the item of ${quote(id)}.`, at, 'Give the item another name.');
  for (const step of inner.filter(({ output }) => output === item || isSetOutside(output))) {
    const hint = 'What a turn sets lasts only for that turn. Give the result another name.';
    fault(`${stepName(step)} sets $${step.output}, which comes from outside its ?FOREACH block.`, step.at, hint);
  }
  for (const jump of statements.map(jumpOf))
    if (jump?.kind === 'goto') fault('A GOTO cannot leave a ?FOREACH block.', jump.at, 'Use ?IF to skip steps.');
  const varying = [item, ...inner.map(({ output }) => output)];
  for (const step of steps) checkWrite(step, varying, context);
}
