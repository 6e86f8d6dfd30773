import { argumentsWithRole, type BoundStep } from '../plan/checked-plan.js';
import type { Connector, DatabaseConnector, DatabaseServer, FileFormat } from './connector.js';
import { CSV } from './descriptors/csv.js';
import { DELTA } from './descriptors/delta.js';
import { EXCEL } from './descriptors/excel.js';
import { JSON_FILES } from './descriptors/json.js';
import { MYSQL } from './descriptors/mysql.js';
import { PARQUET } from './descriptors/parquet.js';
import { POSTGRES } from './descriptors/postgres.js';
import { SQLITE } from './descriptors/sqlite.js';

export const CONNECTORS: readonly Connector[] = [CSV, JSON_FILES, PARQUET, DELTA, EXCEL, SQLITE, POSTGRES, MYSQL];
export const FILE_FORMATS = CONNECTORS.filter((one) => one.kind === 'file');
export const SERVERS = CONNECTORS.filter((one) => one.kind === 'database server');

/** The connector whose built-in reader or writer a step is. */
export function connectorOf({ declaration: { name, own } }: BoundStep): Connector | undefined {
  return own ? undefined : CONNECTORS.find(({ reader, writer }) => name === reader || name === writer);
}

export function readsFiles(step: BoundStep): boolean {
  const connector = connectorOf(step);
  return connector?.kind === 'file' && connector.reader === step.declaration.name;
}

/** Whether a step's path may name a folder of parts or of partitions. */
export function takesFolder(step: BoundStep): boolean {
  const connector = connectorOf(step);
  if (connector?.kind !== 'file' || !connector.hasParts) return false;
  return readsFiles(step) || step.args.has('parts') || step.args.has('partition_by');
}

/** Its rows are in a case's recording, and in none of its files. */
export function readsApi({ declaration: { effect, output, own } }: BoundStep): boolean {
  return !own && effect === 'network' && output === 'DataFrame';
}

export function storesTable(step: BoundStep): boolean {
  const connector = connectorOf(step);
  return !!connector && connector.kind !== 'file' && connector.writer === step.declaration.name;
}

/** The kind of database that a step opens. An own node tells by its parameter's role, and by its `server` or its URL. */
export function databaseConnectorOf(step: BoundStep): DatabaseConnector | undefined {
  const connector = connectorOf(step);
  if (connector) return connector.kind === 'file' ? undefined : connector;
  const [url] = argumentsWithRole(step, 'connection');
  if (url) {
    const declared = Object.values(step.declaration.parameters).find(({ role }) => role === 'connection')?.server;
    return SERVERS.find(({ name }) => (declared ? name === declared : url.text.startsWith(name))) ?? POSTGRES;
  }
  return argumentsWithRole(step, 'database').length > 0 ? SQLITE : undefined;
}

export function serversOf(steps: readonly BoundStep[]): DatabaseServer[] {
  return [...new Set(steps.map(databaseConnectorOf))].filter((one) => one?.kind === 'database server');
}

export function hasEnding(path: string, endings: readonly string[]): boolean {
  return endings.some((ending) => path.toLowerCase().endsWith(ending));
}

/** The format that a file's name promises. */
export function formatOf(path: string): FileFormat | undefined {
  return FILE_FORMATS.find(({ endings }) => hasEnding(path, endings));
}

/** Loads the parsers that the steps' queries need. Gives whether there are any. */
export async function loadGrammars(steps: readonly BoundStep[]): Promise<boolean> {
  if (!steps.some((step) => argumentsWithRole(step, 'sql').length > 0)) return false;
  const loads = new Set(steps.flatMap((step) => databaseConnectorOf(step)?.dialect.load ?? []));
  await Promise.all([...loads].map((load) => load()));
  return loads.size > 0;
}
