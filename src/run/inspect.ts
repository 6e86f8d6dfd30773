import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unpackedName } from '../connectors/compression.js';
import type { Connector } from '../connectors/connector.js';
import { connectorOf, CONNECTORS, hasEnding, readsFiles } from '../connectors/connectors.js';
import { QUARANTINE_SETTINGS, quarantines } from '../connectors/quarantine.js';
import { untidyReader } from '../connectors/untidy.js';
import type { Argument, BoundStep } from '../plan/checked-plan.js';
import { digest } from '../plan/digest.js';
import { filledIn, isObjectPath, leavesFolder, normalPath } from '../plan/paths.js';
import type { Variable } from '../plan/plan.js';
import type { NamedColumns, Reading, Sample } from '../plan/shape.js';
import { snakeCase } from '../registry/read-declaration.js';
import { CASE_DEFAULTS, type FixtureCase } from '../workspace/cases.js';
import { pinsOf } from '../workspace/package-files.js';
import { FILE_CONNECTORS, packagesToRead } from './connecting.js';
import type { Runner } from './runner.js';

/** Fixture cases, or a folder to read in place. */
export type Inputs = readonly FixtureCase[] | string;

const LONGEST_SECONDS = 3600;

interface Reader {
  readonly connector: Connector;
  readonly parameters: unknown;
  readonly screen?: string;
  /** Its path starts with a value from the user, and so may lie outside the folder. */
  readonly given?: boolean;
}

/** Pipelines often share their fixtures, so each reading is done once for a runner. */
const remembered = new WeakMap<Runner, Map<string, Promise<Reading[]>>>();

function plain(argument: Argument, fill: (template: Extract<Argument, { kind: 'template' }>) => string): unknown {
  if (argument.kind === 'list') return argument.items.map((item) => plain(item, fill));
  if (argument.kind === 'map')
    return Object.fromEntries(argument.entries.map(({ key, value }) => [key, plain(value, fill)]));
  return argument.kind === 'template' ? fill(argument) : argument.kind === 'scalar' ? argument.value : undefined;
}

/** Only built-in nodes, which merely read: no code of the repository runs before its plan has passed. */
export function readerOf(
  step: BoundStep,
  variables: readonly Variable[],
  given: Sample['variables'],
): Reader | undefined {
  const [{ args, sound, inputs }, connector] = [step, connectorOf(step)];
  const value = (argument: Argument): unknown => plain(argument, (template) => filledIn(template, variables, given));
  const isVague = [...args.values()].some((argument) => JSON.stringify(value(argument) ?? '').includes('${'));
  if (!connector || !sound || isVague) return undefined;
  if (connector.kind === 'database file') return { connector, parameters: { db_path: value(args.get('db_path')!) } };
  if (!readsFiles(step) || inputs.length > 0) return undefined;
  return {
    connector,
    screen: connector.kind === 'file' && quarantines(step) ? connector.screens : undefined,
    parameters: Object.fromEntries(
      [...args]
        .filter(([name]) => name !== 'incremental' && !QUARANTINE_SETTINGS.includes(name))
        .map(([name, argument]) => [name, value(argument)]),
    ),
  };
}

/** A file is read by its node's template, and a database is looked into by its connector's module. */
function forHarness({ connector, ...rest }: Reader): object {
  if (connector.kind !== 'file') return { node: connector.name, is_database: true, ...rest };
  const untidy = untidyReader(connector, Object.keys(rest.parameters as object));
  const parted = connector.part && { part: [connector.name, connector.part] };
  return { node: untidy ?? snakeCase(connector.reader), ...parted, ...rest };
}

/** For inputs at hand that are in object storage. Without a key or an endpoint, no store is asked. */
function storeSettings(readers: readonly Reader[], { env }: Runner['environment']): object | undefined {
  const isRemote = readers.some(({ parameters }) =>
    isObjectPath((parameters as { file_path?: string }).file_path ?? ''),
  );
  const settings = Object.entries(env).filter(([name]) => /^(AWS_|GOOGLE_|AZURE_|SSL_CERT_)/.test(name));
  const isSet = settings.some(([name]) => /_(KEY|ENDPOINT|CREDENTIALS|ACCOUNT|TOKEN)/.test(name));
  return isRemote && isSet ? Object.fromEntries(settings) : undefined;
}

async function read(
  runner: Runner,
  readers: readonly Reader[],
  fixture: FixtureCase | string,
  { headRows = 0, mayGoOut = false } = {},
): Promise<Reading[]> {
  const packages = packagesToRead(readers.map(({ connector }) => connector));
  const settings = mayGoOut && typeof fixture === 'string' ? storeSettings(readers, runner.environment) : undefined;
  const where =
    typeof fixture === 'string'
      ? { inputs: new Map(), place: fixture, timeout: LONGEST_SECONDS }
      : { inputs: fixture.inputs, timeout: Math.max(fixture.settings.timeout_seconds, CASE_DEFAULTS.timeout_seconds) };
  const { result, stopped } = await runner.run<Reading[]>({
    kind: 'inspect',
    isPlain: !settings,
    packages: settings ? [...packages, pinsOf('obstore')] : packages,
    storeSettings: settings,
    readers: readers.map(forHarness),
    connectors: FILE_CONNECTORS,
    headRows,
    ...where,
  });
  return result ?? readers.map(() => ({ error: stopped }));
}

/** A case's files as their readers see them with no parameters, for the planner, which has no plan yet. */
export async function readFiles(
  runner: Runner,
  fixture: FixtureCase,
  most: number,
  headRows: number,
): Promise<Map<string, Reading>> {
  const files = [...fixture.inputs.keys()].slice(0, most).flatMap((file) => {
    const name = file.replace(/\.sql$/, '');
    const connector = CONNECTORS.find((one) =>
      one.kind === 'file'
        ? hasEnding(one.isText ? unpackedName(file) : file, [...one.endings, ...(one.alsoReads ?? [])])
        : one.kind === 'database file' && hasEnding(name, one.endings),
    );
    const parameters = connector?.kind === 'file' ? { file_path: name } : { db_path: name };
    return connector ? [{ name, connector, parameters }] : [];
  });
  const readings =
    files.length > 0
      ? await read(
          runner,
          files.map(({ connector, parameters }) => ({ connector, parameters })),
          fixture,
          { headRows },
        )
      : [];
  return new Map(files.map(({ name }, index) => [name, readings[index]!]));
}

async function sampleOf(
  runner: Runner,
  steps: readonly BoundStep[],
  variables: readonly Variable[],
  fixture: FixtureCase | string,
  values: Sample['variables'],
  mayGoOut: boolean,
): Promise<Sample> {
  const { variables: given, success_criteria: criteria } =
    typeof fixture === 'string' ? { ...CASE_DEFAULTS, variables: values } : fixture.settings;
  const readings = new Map<string, Reading>();
  const wanted = steps.flatMap((step) => {
    const reader = readerOf(step, variables, given);
    const database = (reader?.parameters as { db_path?: string } | undefined)?.db_path;
    // Most databases are made by the run, and then there is nothing to look into.
    const isAbsent =
      database !== undefined &&
      typeof fixture !== 'string' &&
      ![database, `${database}.sql`].some((name) => fixture.inputs.has(normalPath(name)));
    if (isAbsent) readings.set(step.id, { absent: true, error: `there is no database '${database}'.` });
    const isGiven = [...step.args.values()].some(
      (one) =>
        one.kind === 'template' && typeof one.parts[0] === 'object' && Object.hasOwn(values, one.parts[0].variable),
    );
    return reader && !isAbsent ? [{ id: step.id, reader: { ...reader, given: isGiven } }] : [];
  });

  if (wanted.length > 0) {
    const readers = wanted.map(({ reader }) => reader);
    const content =
      typeof fixture === 'string'
        ? fixture
        : [...fixture.inputs].map(([name, place]) => [name, digest(readFileSync(place))]);
    const key = JSON.stringify([readers.map(forHarness), content]);
    const known = remembered.get(runner) ?? remembered.set(runner, new Map()).get(runner)!;
    if (!known.has(key)) known.set(key, read(runner, readers, fixture, { mayGoOut }));
    (await known.get(key)!).forEach((reading, index) => readings.set(wanted[index]!.id, reading));
  }
  const expects = criteria.flatMap((criterion) => ('column' in criterion ? [criterion] : []));
  return { name: typeof fixture === 'string' ? undefined : fixture.name, readings, variables: given, expects };
}

/** A case that is meant to fail says nothing of what is usual. */
export const finishing = (cases: readonly FixtureCase[]): FixtureCase[] =>
  cases.filter(({ settings }) => settings.error === undefined);

/** Has the plan's real readers look at its inputs. `values` are those of its variables, for a folder. */
export function inspect(
  runner: Runner,
  steps: readonly BoundStep[],
  variables: readonly Variable[],
  inputs: Inputs,
  values: Sample['variables'] = {},
  mayGoOut = false,
): Promise<Sample[]> {
  const fixtures = typeof inputs === 'string' ? [inputs] : finishing(inputs);
  return Promise.all(fixtures.map((fixture) => sampleOf(runner, steps, variables, fixture, values, mayGoOut)));
}

/** Only the columns and their types: not whether a file is there, nor what its values could never be cast to. */
export function withoutVerdicts(sample: Sample): Sample {
  const plain = (columns: NamedColumns): NamedColumns =>
    columns.map(([name, type]) => [name, { ...type, never: undefined, notAll: undefined }]);
  const readings = [...sample.readings].map(([id, { columns, tables, error, absent }]): [string, Reading] => [
    id,
    {
      columns: columns && plain(columns),
      tables: tables?.map(([name, one]) => [name, plain(one)]),
      error,
      absent: absent && /^there is no database/.test(error ?? ''),
    },
  ]);
  return { ...sample, readings: new Map(readings) };
}

/** The files that the readers found in a folder as a case, so that a run on them leaves the folder as it is. */
export function caseAtHand(folder: string, { readings, variables }: Sample): FixtureCase[] {
  const files = [...readings.values()].flatMap((reading) => reading.files ?? []);
  if (files.some(leavesFolder)) return [];
  const settings = {
    ...CASE_DEFAULTS,
    variables: variables as typeof CASE_DEFAULTS.variables,
    timeout_seconds: LONGEST_SECONDS,
  };
  const inputs = new Map(files.map((name) => [name, join(folder, name)]));
  return [{ name: 'inputs', folder, settings, inputs, expected: new Map(), formats: new Map(), unverified: [] }];
}
