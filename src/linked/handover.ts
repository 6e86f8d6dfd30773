import { posix } from 'node:path';
import type { DatabaseConnector } from '../connectors/connector.js';
import { databaseConnectorOf } from '../connectors/connectors.js';
import { databaseOf, placesWrittenBy } from '../connectors/places.js';
import type { Place } from '../graph/graph.js';
import { argumentsWithRole, type BoundStep } from '../plan/checked-plan.js';
import { filledIn, leavesFolder, matchesGlob, normalPath } from '../plan/paths.js';
import type { Variable } from '../plan/plan.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import { FILE_CONNECTORS } from '../run/connecting.js';
import type { Handover } from '../run/execute.js';
import { pathsOf } from '../run/outputs.js';
import type { Runner } from '../run/runner.js';
import type { Answer } from '../run/worker.js';
import { CASE_DEFAULTS, type FixtureCase } from '../workspace/cases.js';
import { pinsOf } from '../workspace/package-files.js';

/** As much of a plan as tells where it reads and writes. */
export interface Outline {
  readonly steps: readonly BoundStep[];
  readonly variables: readonly Variable[];
  readonly hasFlow?: boolean;
  /** Lowered with no case to go by. */
  readonly blind?: LoweredPlan;
}

/** Where a case holds an input: in the files that match a path, or in a table of the database at that path. */
export type Slot =
  | { readonly path: string; readonly table?: undefined }
  | { readonly path: string; readonly table: string; readonly connector: DatabaseConnector };

/** What one step of a run wrote. */
export interface Delivery {
  readonly files: Handover['files'];
  readonly table?: Handover['tables'][number];
}

/** The step that opens the database which a step reads. */
export function openerOf(step: BoundStep | undefined, steps: readonly BoundStep[]): BoundStep | undefined {
  if (!step || databaseConnectorOf(step)) return step;
  const earlier = steps.slice(0, steps.indexOf(step));
  const handle = earlier.findLast(({ output, type }) => type === 'DBHandle' && output === step.inputs[0]?.name);
  return openerOf(handle, earlier);
}

export function slotOf(reader: Place, { steps, variables }: Outline, { settings }: FixtureCase): Slot {
  const step = steps.find(({ id }) => id === reader.step);
  const input = step && argumentsWithRole(step, 'input').find(({ at }) => at.start === reader.at.start);
  if (input) return { path: normalPath(filledIn(input, variables, settings.variables)) };
  const opener = openerOf(step, steps);
  const connector = opener && databaseConnectorOf(opener);
  if (!connector || reader.table === undefined) return { path: reader.whole };
  const database = databaseOf(opener, variables, settings.variables)!;
  const path = connector.kind === 'database server' ? `${database}.sql` : database;
  return { path, table: reader.table, connector };
}

const PARTITION = /(\/[^/=]+=[^/]*)+\/[^/]+$/;

/** A path may also name a folder of parts. */
const isAt = (path: string, name: string): boolean =>
  matchesGlob(path, name) ||
  name.startsWith(`${path.replace(/\/$/, '')}/`) ||
  (PARTITION.test(name) && matchesGlob(`${path}/**`, name));

const databaseFiles = ({ path }: Slot, { inputs }: FixtureCase): Map<string, string> =>
  new Map([...inputs].filter(([name]) => name === path || name === `${path}.sql`));

function tableJob<Result>(
  runner: Runner,
  kind: string,
  slot: Slot & { table: string },
  fixture: FixtureCase,
  dump?: object,
): Promise<Answer<Result>> {
  const { connector, path, table } = slot;
  return runner.run<Result>({
    kind,
    isPlain: true,
    timeout: Math.max(fixture.settings.timeout_seconds, CASE_DEFAULTS.timeout_seconds),
    packages: connector.kind === 'database server' ? [pinsOf(connector.driver)] : [],
    inputs: databaseFiles(slot, fixture),
    connectors: FILE_CONNECTORS,
    connector: connector.name,
    path,
    table,
    dump,
  });
}

/** Whether the case has this input itself. */
export async function holds(runner: Runner, fixture: FixtureCase, slot: Slot): Promise<boolean> {
  if (slot.table === undefined) return [...fixture.inputs.keys()].some((name) => isAt(slot.path, name));
  if (databaseFiles(slot, fixture).size === 0) return false;
  return (await tableJob<boolean>(runner, 'has table', slot, fixture)).result ?? true;
}

/** Undefined if the run did not get to write there. */
export function deliveryOf(
  writer: Place,
  { steps, variables }: Outline,
  { settings }: FixtureCase,
  { files, tables }: Handover,
): Delivery | undefined {
  const step = steps.find(({ id }) => id === writer.step);
  if (!step) return undefined;
  const places = placesWrittenBy(step, variables, settings.variables);
  const written = <Entry extends readonly [string, unknown]>(kind: string, entries: readonly Entry[]): Entry[] =>
    entries.filter(([name]) =>
      places.some((place) => {
        const path = kind === 'file' ? (place.whole ?? place.path) : place.path;
        return place.kind === kind && pathsOf({ ...place, path, step }, [name]).length > 0;
      }),
    );
  const delivery = { files: written('file', files), table: written('table', tables)[0] };
  return delivery.table || delivery.files.length > 0 ? delivery : undefined;
}

/** A reader that names its producer may know the files under another path. */
function namesAt(path: string, files: Delivery['files']): Delivery['files'] {
  const matching = files.filter(([name]) => isAt(path, name));
  if (matching.length > 0) return matching;
  const parts = files.flatMap(([name, content]) => {
    const inside = PARTITION.exec(name)?.[0];
    return inside ? [[posix.join(path.replace(/\/[^/]*[*?[].*/, ''), inside), content] as const] : [];
  });
  if (parts.length > 0) return parts.filter(([name]) => isAt(path, name));
  if (!/[*?[]/.test(path)) return files.length === 1 ? [[path, files[0]![1]]] : [];
  return files
    .map(([name, content]) => [posix.join(posix.dirname(path), posix.basename(name)), content] as const)
    .filter(([name]) => matchesGlob(path, name));
}

/** The case without the files at a slot. A table is replaced when the next one is put there. */
export function emptied(fixture: FixtureCase, slot: Slot): FixtureCase {
  if (slot.table !== undefined) return fixture;
  return { ...fixture, inputs: new Map([...fixture.inputs].filter(([name]) => !isAt(slot.path, name))) };
}

/** The case with a producer's output as an input. Undefined if that does not go into the slot. */
export async function withDelivery(
  runner: Runner,
  fixture: FixtureCase,
  slot: Slot,
  { files, table }: Delivery,
): Promise<FixtureCase | undefined> {
  const inputs = new Map(fixture.inputs);
  if (leavesFolder(slot.path)) return undefined;
  if (slot.table === undefined) {
    const placed = namesAt(slot.path, files).filter(([name]) => !leavesFolder(name));
    for (const [name, content] of placed) inputs.set(name, runner.shelve(content));
    return placed.length > 0 ? { ...fixture, inputs } : undefined;
  }
  const { result } = table ? await tableJob<{ base64?: string }>(runner, 'put table', slot, fixture, table[1]) : {};
  if (result?.base64 === undefined) return undefined;
  inputs.delete(`${slot.path}.sql`);
  return { ...fixture, inputs: inputs.set(slot.path, runner.shelve(result.base64)) };
}
