import { readFileSync } from 'node:fs';
import { connectorOf, hasEnding, serversOf } from '../connectors/connectors.js';
import { textOfFolder } from '../connectors/table-folders.js';
import { UsageError } from '../diagnostics/usage-error.js';
import { normalPath } from '../plan/paths.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import { CASE_DEFAULTS, type FixtureCase } from '../workspace/cases.js';
import { pinsOf } from '../workspace/package-files.js';
import { FILE_CONNECTORS } from './connecting.js';
import type { Runnable } from './execute.js';
import { quarantines } from '../connectors/quarantine.js';
import { readerOf } from './inspect.js';
import type { Runner, Task } from './runner.js';

/** As it is spelt in the input. A nested JSON value is its JSON text. */
export type Cell = string | null;

export interface InputTable {
  /** As in `orders.csv`, `book.xlsx/Sheet1`, `shop.db/orders` or `postgres/orders`. */
  readonly name: string;
  /** The steps that read it. For a database, those that open it and those that query it. */
  readonly steps: readonly string[];
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/** A file or a glob of a case, and how a step reads it. */
export interface InputSource {
  readonly connector: string;
  readonly path: string;
  readonly options: object;
  readonly steps: readonly string[];
  /** It is a database that a case may hold as a script. */
  readonly takesScript: boolean;
  /** What must be installed to read it and to write it. */
  readonly libraries: readonly string[];
}

export function sourcesOf(plan: LoweredPlan, fixture: FixtureCase): InputSource[] {
  return plan.steps.flatMap((step): InputSource[] => {
    const connector = connectorOf(step);
    if (!connector) return [];
    const options = readerOf(step, plan.variables, fixture.settings.variables)?.parameters as
      { file_path?: string; db_path?: string; version?: unknown } | undefined;
    const path =
      connector.kind === 'database server' ? `${connector.name}.sql` : (options?.file_path ?? options?.db_path);
    if (path === undefined) return [];
    const isFile = connector.kind === 'file';
    const queries = isFile ? [] : plan.lowered.filter(({ sources }) => sources.flat().includes(step.id));
    return [
      {
        connector: connector.name,
        path: normalPath(textOfFolder(connector, path, options?.version) ?? path).replace(/\/$/, ''),
        options: { ...options, ...(quarantines(step) && { quarantines: true }) },
        steps: [step.id, ...queries.map((one) => one.step.id)],
        takesScript: connector.kind === 'database file' && hasEnding(path, connector.endings),
        libraries: isFile ? Object.values(connector.libraries ?? {}) : [],
      },
    ];
  });
}

export const packagesFor = (sources: readonly InputSource[]): (readonly string[])[] =>
  [...new Set(sources.flatMap(({ libraries }) => libraries))].map((library) => pinsOf(library));

/** It runs none of the plan's code. */
function inputsTask(kind: string, { plan, program }: Runnable, fixture: FixtureCase): Task {
  const sources = sourcesOf(plan, fixture);
  return {
    kind,
    isPlain: true,
    timeout: Math.max(fixture.settings.timeout_seconds, CASE_DEFAULTS.timeout_seconds),
    packages: [...program.packages, ...packagesFor(sources)],
    inputs: fixture.inputs,
    connectors: FILE_CONNECTORS,
    needsServers: serversOf(plan.steps),
    sources,
  };
}

/** The tables that the plan's built-in readers find in a case. One that cannot be read is left out. */
export async function readInputs(runner: Runner, runnable: Runnable, fixture: FixtureCase): Promise<InputTable[]> {
  return (await runner.run<InputTable[]>(inputsTask('read inputs', runnable, fixture))).result ?? [];
}

/**
 * All the input files of a case that is like `fixture`, but has these rows. Other tables and files stay as they are.
 * Rows that their format cannot hold are a UsageError.
 */
export async function writeInputs(
  runner: Runner,
  runnable: Runnable,
  fixture: FixtureCase,
  tables: readonly InputTable[],
): Promise<Map<string, Buffer>> {
  const { result, stopped } = await runner.run<{ files?: [string, string | null][]; error?: string }>({
    ...inputsTask('write inputs', runnable, fixture),
    tables,
  });
  if (!result?.files) throw new UsageError(`The rows cannot be written: ${result?.error ?? stopped}`);
  const files = new Map<string, Buffer>([...fixture.inputs].map(([name, place]) => [name, readFileSync(place)]));
  for (const [name, base64] of result.files) {
    if (base64 === null) files.delete(name);
    else files.set(name, Buffer.from(base64, 'base64'));
  }
  return files;
}
