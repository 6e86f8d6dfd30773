import { argumentsWithRole, type BoundStep, textArgument } from '../plan/checked-plan.js';
import { filledIn, normalPath } from '../plan/paths.js';
import type { Variable } from '../plan/plan.js';
import type { DatabaseConnector } from './connector.js';
import { connectorOf, databaseConnectorOf, formatOf } from './connectors.js';
import { textOfFolder } from './table-folders.js';
import { quarantines } from './quarantine.js';

type Values = Readonly<Record<string, unknown>>;

/** A file, or a table inside a workbook or a database. */
export interface Place {
  readonly kind: 'file' | 'table';
  /** Its name under `expected/`. What only the run can fill in stays as `${name}`. */
  readonly path: string;
  /** The workbook or database that it is a part of. */
  readonly whole?: string;
}

/** As the harness names the parts of a file. */
export const partOf = (whole: string, part: string): string => `${whole}/${part.replace(/[/\\]/g, '_')}.csv`;

export function withoutDefaultSchema({ defaultSchema }: DatabaseConnector, table: string): string {
  return defaultSchema && table.startsWith(`${defaultSchema}.`) ? table.slice(defaultSchema.length + 1) : table;
}

/** The name under `expected/` of the database that a step opens: its file, or the name of its server's connector. */
export function databaseOf(step: BoundStep, variables: readonly Variable[], given: Values): string | undefined {
  const [file] = argumentsWithRole(step, 'database');
  return file ? normalPath(filledIn(file, variables, given)) : databaseConnectorOf(step)?.name;
}

export function placesWrittenBy(step: BoundStep, variables: readonly Variable[], given: Values): Place[] {
  if (step.declaration.effect !== 'write' && !quarantines(step)) return [];
  const text = (parameter: string): string | undefined => {
    const argument = textArgument(step, parameter);
    const fallback = step.declaration.parameters[parameter]?.default as string | undefined;
    return argument ? filledIn(argument, variables, given) : fallback;
  };
  const [connector, whole, table] = [databaseConnectorOf(step), databaseOf(step, variables, given), text('table_name')];
  if (connector && whole && table)
    return [{ kind: 'table', path: partOf(whole, withoutDefaultSchema(connector, table)), whole }];
  return argumentsWithRole(step, 'output').map((argument) => {
    const file = normalPath(filledIn(argument, variables, given)).replace(/\/$/, '');
    const asText = textOfFolder(connectorOf(step), file);
    if (asText) return { kind: 'file', path: asText, whole: file };
    const parameter = formatOf(file)?.part;
    const part = parameter && !quarantines(step) && text(parameter);
    return part ? { kind: 'file', path: partOf(file, part), whole: file } : { kind: 'file', path: file };
  });
}

/** The step that writes a file, or a table inside one, as in report.xlsx/Sheet1.csv. */
export function writerOf(
  path: string,
  steps: readonly BoundStep[],
  variables: readonly Variable[],
  given: Values,
): BoundStep | undefined {
  return steps.findLast((step) =>
    placesWrittenBy(step, variables, given).some(
      (place) => path === place.path || path === place.whole || path.startsWith(`${place.path}/`),
    ),
  );
}
