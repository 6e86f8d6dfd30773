import { UsageError } from '../diagnostics/usage-error.js';
import { parsePlan } from '../parse/parse-plan.js';
import { variablesTakenBy } from '../plan/backfill.js';
import type { Variable } from '../plan/plan.js';
import { resolveValues, type Values, type ValuesAnswer } from '../run/values.js';
import { FileFault } from '../workspace/files.js';
import { pipelineNames, readPipeline } from '../workspace/pipelines.js';
import type { Workspace } from '../workspace/workspace.js';
import type { PlanFile } from './plan-file.js';
import type { Session } from './session.js';

export const flagOf = ({ name }: Pick<Variable, 'name'>): string => `--${name.replaceAll('_', '-')}`;

function takenBy(source: PlanFile['source']): readonly Variable[] | undefined {
  const { plan } = parsePlan(source);
  return plan && variablesTakenBy(plan);
}

export const variablesOf = ({ source }: PlanFile): readonly Variable[] => takenBy(source) ?? [];

/** A secret has no flag. */
export const flaggedOf = (file: PlanFile): Variable[] => variablesOf(file).filter(({ secret }) => !secret);

export interface RunArguments {
  readonly names: readonly string[];
  /** A switch has no value, and neither has a flag whose value is missing. */
  readonly flags: ReadonlyMap<string, string | undefined>;
}

export function parseRunArguments(args: readonly string[], switches: readonly string[] = []): RunArguments {
  const [names, flags, rest] = [[] as string[], new Map<string, string | undefined>(), [...args]];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, flag, value] = /^(-[^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    if (flag === undefined) names.push(word);
    else if (value !== undefined || switches.includes(flag) || rest[0]?.startsWith('--')) flags.set(flag, value);
    else flags.set(flag, rest.shift());
  }
  return { names, flags };
}

/** Undefined for a plan that cannot be read. */
function declaredBy(workspace: Workspace, name: string): readonly Variable[] | undefined {
  try {
    const { plan: source } = readPipeline(workspace, name);
    return source && takenBy(source);
  } catch (error) {
    if (error instanceof FileFault) return undefined;
    throw error;
  }
}

/** The file that --values names, unless that flag is a variable's; or else the one in PLANGATE_VALUES. */
export function valuesFile(
  files: readonly PlanFile[],
  flags: RunArguments['flags'],
  env: NodeJS.ProcessEnv,
): string | undefined {
  const owners = files.filter((file) => flaggedOf(file).some(({ name }) => name === 'values'));
  if (flags.has('--values') && owners.length > 0 && owners.length < files.length)
    throw new UsageError(
      `--values is ambiguous, because ${owners[0]!.name} has a variable of that name. Name the file in PLANGATE_VALUES, and set the variable there or in the environment.`,
    );
  return (owners.length === 0 ? flags.get('--values') : undefined) ?? (env.PLANGATE_VALUES || undefined);
}

function flaggedValues(files: readonly PlanFile[], flags: RunArguments['flags']): Values {
  const given = files.flatMap(flaggedOf).map((one) => [one.name, flags.get(flagOf(one))]);
  return Object.fromEntries(given.filter(([, value]) => value !== undefined)) as Values;
}

/** What these plans are going to get. For a repository's pipelines, the whole file is held against all of them. */
export function valuesOf(
  { workspace, runner }: Session,
  files: readonly PlanFile[],
  flags: RunArguments['flags'],
): Promise<ValuesAnswer> {
  const file = valuesFile(files, flags, runner.environment.env);
  const declared = new Map(files.map((one) => [one.name, variablesOf(one)]));
  if (file === undefined && [...declared.values()].every((variables) => variables.length === 0))
    return Promise.resolve({ pipelines: new Map() });
  const isWhole =
    file !== undefined && files.every(({ name, folder }) => folder === `${workspace.settings.plans}/${name}`);
  const unreadable: string[] = [];
  for (const name of isWhole ? pipelineNames(workspace) : []) {
    const variables = declaredBy(workspace, name);
    if (variables) declared.set(name, variables);
    else unreadable.push(name);
  }
  const request = { declared, file, flags: flaggedValues(files, flags), unreadable: isWhole ? unreadable : undefined };
  return resolveValues(runner.environment, request);
}
