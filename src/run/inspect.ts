import { readFileSync } from 'node:fs';
import type { Argument, BoundStep } from '../plan/checked-plan.js';
import { digest } from '../plan/digest.js';
import { filledIn, normalPath } from '../plan/paths.js';
import type { Variable } from '../plan/plan.js';
import type { Reading, Sample } from '../plan/shape.js';
import { CASE_DEFAULTS, type FixtureCase } from '../workspace/cases.js';
import { pinsOf } from '../workspace/package-files.js';
import type { Runner } from './runner.js';

/** Fixture cases, or a folder to read in place. */
export type Inputs = readonly FixtureCase[] | string;

const HEAD_ROWS = 12;

interface Reader {
  readonly node: string;
  readonly parameters: unknown;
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
function readerOf(
  { declaration, args, sound, inputs }: BoundStep,
  variables: readonly Variable[],
  given: Sample['variables'],
): Reader | undefined {
  const value = (argument: Argument): unknown => plain(argument, (template) => filledIn(template, variables, given));
  const isVague = [...args.values()].some((argument) => JSON.stringify(value(argument) ?? '').includes('${'));
  if (declaration.own || !sound || isVague) return undefined;
  if (args.has('db_path')) return { node: 'sqlite', parameters: { db_path: value(args.get('db_path')!) } };
  if (declaration.columns !== 'file' || inputs.length > 0) return undefined;
  return {
    node: declaration.function,
    parameters: Object.fromEntries([...args].map(([name, argument]) => [name, value(argument)])),
  };
}

async function read(
  runner: Runner,
  readers: readonly Reader[],
  fixture: FixtureCase | string,
  headRows = 0,
): Promise<Reading[]> {
  const packages = readers.some(({ node }) => node === 'excel_parser') ? [pinsOf('python_calamine')] : [];
  const where =
    typeof fixture === 'string'
      ? { inputs: new Map(), place: fixture, timeout: 600 }
      : { inputs: fixture.inputs, timeout: Math.max(fixture.settings.timeout_seconds, CASE_DEFAULTS.timeout_seconds) };
  const { result, stopped } = await runner.run<Reading[]>({ kind: 'inspect', packages, readers, headRows, ...where });
  return result ?? readers.map(() => ({ error: stopped }));
}

const READERS: readonly (readonly [RegExp, string])[] = [
  [/\.(csv|tsv|txt)$/i, 'csv_parser'],
  [/\.(jsonl?|ndjson)$/i, 'json_parser'],
  [/\.(xlsx?|ods)$/i, 'excel_parser'],
  [/\.parquet$/i, 'parquet_parser'],
  [/\.(db|sqlite3?)(\.sql)?$/i, 'sqlite'],
];

/** A case's files as their readers see them with no parameters, for the planner, which has no plan yet. */
export async function readFiles(runner: Runner, fixture: FixtureCase, most: number): Promise<Map<string, Reading>> {
  const files = [...fixture.inputs.keys()].slice(0, most).flatMap((file) => {
    const [node, name] = [READERS.find(([pattern]) => pattern.test(file))?.[1], file.replace(/\.sql$/, '')];
    return node ? [{ name, node, parameters: node === 'sqlite' ? { db_path: name } : { file_path: name } }] : [];
  });
  const readings =
    files.length > 0
      ? await read(
          runner,
          files.map(({ node, parameters }) => ({ node, parameters })),
          fixture,
          HEAD_ROWS,
        )
      : [];
  return new Map(files.map(({ name }, index) => [name, readings[index]!]));
}

async function sampleOf(
  runner: Runner,
  steps: readonly BoundStep[],
  variables: readonly Variable[],
  fixture: FixtureCase | string,
): Promise<Sample> {
  const { variables: given, success_criteria: criteria } =
    typeof fixture === 'string' ? CASE_DEFAULTS : fixture.settings;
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
    return reader && !isAbsent ? [{ id: step.id, reader }] : [];
  });

  if (wanted.length > 0) {
    const readers = wanted.map(({ reader }) => reader);
    const content =
      typeof fixture === 'string'
        ? fixture
        : [...fixture.inputs].map(([name, place]) => [name, digest(readFileSync(place))]);
    const key = JSON.stringify([readers, content]);
    const known = remembered.get(runner) ?? remembered.set(runner, new Map()).get(runner)!;
    if (!known.has(key)) known.set(key, read(runner, readers, fixture));
    (await known.get(key)!).forEach((reading, index) => readings.set(wanted[index]!.id, reading));
  }
  const expects = criteria.flatMap((criterion) => ('column' in criterion ? [criterion] : []));
  return { name: typeof fixture === 'string' ? undefined : fixture.name, readings, variables: given, expects };
}

/** Has the plan's real readers look at its inputs. A case that is meant to fail says nothing of what is usual. */
export function inspect(
  runner: Runner,
  steps: readonly BoundStep[],
  variables: readonly Variable[],
  inputs: Inputs,
): Promise<Sample[]> {
  const fixtures =
    typeof inputs === 'string' ? [inputs] : inputs.filter(({ settings }) => settings.error === undefined);
  return Promise.all(fixtures.map((fixture) => sampleOf(runner, steps, variables, fixture)));
}
