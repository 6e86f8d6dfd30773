import { partOf, type Place, placesWrittenBy } from '../connectors/places.js';
import { type BoundStep, type CheckedPlan, textArgument } from '../plan/checked-plan.js';
import { filledIn } from '../plan/paths.js';

export const PRINTED_TABLE = 'stdout.csv';
export const PRINTED_TEXT = 'stdout.txt';

/** What a plan says that it gives: a file, a sheet, a table, an endpoint, or what it prints. */
export interface Output extends Omit<Place, 'kind'> {
  readonly kind: Place['kind'] | 'endpoint' | 'printed';
  readonly step: BoundStep;
}

type Values = Readonly<Record<string, unknown>>;

export function endpointPath(port: string, route: string): string {
  return partOf(`endpoints/${port}`, route.replace(/^\/+/, '') || 'index');
}

function outputsOfStep(step: BoundStep, plan: CheckedPlan, given: Values): Output[] {
  const { delivers, parameters } = step.declaration;
  const text = (parameter: string): string | undefined => {
    const argument = textArgument(step, parameter);
    return argument
      ? filledIn(argument, plan.variables, given)
      : (parameters[parameter]?.default as string | undefined);
  };
  const isLast = (output: string): boolean => plan.steps.findLast((one) => one.output === output) === step;
  if (delivers === 'printed' || plan.endings.some((ending) => ending.action !== 'serve' && isLast(ending.name)))
    return [{ kind: 'printed', step, path: 'stdout' }];
  if (delivers === 'endpoint' && plan.endings.some(({ action }) => action === 'serve'))
    return [{ kind: 'endpoint', step, path: endpointPath(text('port')!, text('route')!) }];
  return placesWrittenBy(step, plan.variables, given).map((place) => ({ ...place, step }));
}

/** In the order of the steps, whatever the values of the variables. */
export function outputsOf(plan: CheckedPlan, given: Values): Output[] {
  return plan.steps.flatMap((step) => outputsOfStep(step, plan, given));
}

/** Those of a run's outputs that this one stands for. A loop may write many. */
export function pathsOf({ kind, path }: Output, written: readonly string[]): string[] {
  if (kind === 'printed') return [PRINTED_TEXT, PRINTED_TABLE].filter((one) => written.includes(one)).slice(0, 1);
  const literals = path.split(/\$\{[^}]*\}/).map((part) => RegExp.escape(part));
  // A database may find a table in either case.
  const pattern = new RegExp(`^${literals.join('.*')}(/.+)?$`, kind === 'table' ? 'i' : '');
  return written.filter((one) => pattern.test(one));
}
