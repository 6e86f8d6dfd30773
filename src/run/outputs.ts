import { argumentsWithRole, type BoundStep, type CheckedPlan, textArgument } from '../plan/checked-plan.js';
import { filledIn, normalPath } from '../plan/paths.js';

export const PRINTED_TABLE = 'stdout.csv';
export const PRINTED_TEXT = 'stdout.txt';

/** What a plan says that it gives: a file, a sheet, a table, an endpoint, or what it prints. */
export interface Output {
  readonly kind: 'file' | 'table' | 'endpoint' | 'printed';
  readonly step: BoundStep;
  /** Its name under `expected/`. What only the run can fill in stays as `${name}`. */
  readonly path: string;
  /** The workbook or database that it is a part of. */
  readonly whole?: string;
}

type Values = Readonly<Record<string, unknown>>;

/** As the harness names the parts of a file. */
const partOf = (whole: string, part: string): string => `${whole}/${part.replace(/[/\\]/g, '_')}.csv`;

export function endpointPath(port: string, route: string): string {
  return partOf(`endpoints/${port}`, route.replace(/^\/+/, '') || 'index');
}

/** The SQLite file that a step opens, or `postgres`. */
export function databaseOf(step: BoundStep, { variables }: CheckedPlan, given: Values): string | undefined {
  const [file] = argumentsWithRole(step, 'database');
  if (file) return normalPath(filledIn(file, variables, given));
  return argumentsWithRole(step, 'connection').length > 0 ? 'postgres' : undefined;
}

function outputsOfStep(step: BoundStep, plan: CheckedPlan, given: Values): Output[] {
  const { name, effect, parameters } = step.declaration;
  const text = (parameter: string): string | undefined => {
    const argument = textArgument(step, parameter);
    return argument
      ? filledIn(argument, plan.variables, given)
      : (parameters[parameter]?.default as string | undefined);
  };
  const isLast = (output: string): boolean => plan.steps.findLast((one) => one.output === output) === step;
  if (name === 'Respond' || plan.endings.some((ending) => ending.action !== 'serve' && isLast(ending.name)))
    return [{ kind: 'printed', step, path: 'stdout' }];
  if (name === 'RESTEndpoint' && plan.endings.some(({ action }) => action === 'serve'))
    return [{ kind: 'endpoint', step, path: endpointPath(text('port')!, text('route')!) }];
  if (effect !== 'write') return [];

  const [database, table, sheet] = [databaseOf(step, plan, given), text('table_name'), text('sheet')];
  if (database && table) {
    const path = partOf(database, database === 'postgres' ? table.replace(/^public\./, '') : table);
    return [{ kind: 'table', step, path, whole: database }];
  }
  return argumentsWithRole(step, 'output').map((argument) => {
    const file = normalPath(filledIn(argument, plan.variables, given));
    return sheet && /\.xlsx$/i.test(file)
      ? { kind: 'file', step, path: partOf(file, sheet), whole: file }
      : { kind: 'file', step, path: file };
  });
}

/** In the order of the steps, whatever the values of the variables. */
export function outputsOf(plan: CheckedPlan, given: Values): Output[] {
  return plan.steps.flatMap((step) => outputsOfStep(step, plan, given));
}

/** Those of a run's outputs that this one stands for. A loop may write many. */
export function pathsOf({ kind, path }: Output, written: readonly string[]): string[] {
  if (kind === 'printed') return [PRINTED_TEXT, PRINTED_TABLE].filter((one) => written.includes(one)).slice(0, 1);
  const literals = path.split(/\$\{[^}]*\}/).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  // SQLite finds a table in either case.
  const pattern = new RegExp(`^${literals.join('.*')}(/.+)?$`, kind === 'table' ? 'i' : '');
  return written.filter((one) => pattern.test(one));
}
