import { serversOf } from '../connectors/connectors.js';
import type { Program } from '../plan/program.js';
import { argumentsWithRole, type CheckedPlan } from '../plan/checked-plan.js';
import { leavesFolder, normalPath } from '../plan/paths.js';
import { isForCases } from '../plan/spark-packages.js';
import type { Reading } from '../plan/shape.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import type { Format, StepTrace, Table } from '../plan/table.js';
import type { CaseSettings, FixtureCase } from '../workspace/cases.js';
import { FILE_CONNECTORS, packagesToCompare } from './connecting.js';
import { earlierRuns } from './earlier-runs.js';
import type { HttpReply } from './requests.js';
import { PERMISSIONS } from '../registry/declaration.js';
import { permissionsOf } from '../validate/policy.js';
import type { Runner, Task } from './runner.js';

/** A file as a table; or, if it is of another kind, its digest; or why it cannot be read. */
export interface Content {
  readonly table?: Table;
  readonly format?: Format;
  readonly digest?: string;
  readonly unreadable?: string;
  /** Only of outputs, and only when they are to be recorded. */
  readonly base64?: string;
}

/** What a run wrote, for another pipeline to read: its files in base64, and its tables by their names under expected/. */
export interface Handover {
  readonly files: readonly (readonly [name: string, base64: string])[];
  readonly tables: readonly (readonly [name: string, dump: object])[];
}

export interface Execution {
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
  readonly steps: readonly StepTrace[];
  readonly variables: readonly { readonly name: string; readonly value: string }[];
  /** The statements that were started, and the branches taken, as in `S3 THEN`. */
  readonly entered: readonly string[];
  readonly branches: readonly string[];
  /** What the run showed of the steps and values that the compiler asked about. */
  readonly observed: Readonly<Record<string, Reading>>;
  /** The text of recording.json, after a live run that made a request. */
  readonly recording: string;
  /** Null for a request to a port that is not served. */
  readonly replies: readonly (HttpReply | null)[];
  /** The files that the run left in its folder. */
  readonly files: readonly string[];
  readonly outputs: ReadonlyMap<string, Content>;
  readonly expected: ReadonlyMap<string, Content>;
  readonly handover?: Handover;
}

export interface RunOptions {
  /** The bytes of each output. */
  readonly record?: boolean;
  readonly handsOver?: boolean;
  /** Let network and model steps go out, and bring their replies back. */
  readonly live?: boolean;
  /** How many rows of each step's result to bring back. */
  readonly sampleRows?: number;
  /** Leave out the number of rows of each step's result, which takes a query for each. */
  readonly skipsCounts?: boolean;
  /** The steps whose whole tables to bring back. */
  readonly shows?: readonly string[];
  /** The steps whose columns to describe. */
  readonly observes?: readonly string[];
  /** The last run repeats the one before it, so an API is asked what it was asked then. */
  readonly isRepeat?: boolean;
  /** The function whose variables to trace. */
  readonly variablesOf?: string;
}

export type Wire = Omit<Execution, 'outputs' | 'expected'> & Record<'outputs' | 'expected', [string, Content][]>;

export interface Runnable {
  readonly plan: LoweredPlan;
  readonly program: Program;
  /** A model's free-form Python, to run in the program's place. */
  readonly script?: string;
}

/** What every key and secret is in a fixture case, unless the case gives it another value. */
const FIXTURE_SECRET = 'fixture-key';

function caseEnvironment(plan: CheckedPlan, { variables, now }: CaseSettings): Record<string, string> {
  const inConnections = plan.steps
    .flatMap((step) => argumentsWithRole(step, 'connection'))
    .map(({ text }) => text)
    .join();
  const keys = plan.steps
    .flatMap((step) => argumentsWithRole(step, 'key_variable'))
    .map(({ text }) => [text, FIXTURE_SECRET]);
  const values = plan.variables.flatMap(({ name, env, secret, type, default: fallback }) => {
    if (Object.hasOwn(variables, name)) return [[env, String(variables[name])]];
    return type === 'str' && !fallback && (secret || inConnections.includes(`\${${name}}`))
      ? [[env, FIXTURE_SECRET]]
      : [];
  });
  return Object.fromEntries([['PLANGATE_NOW', now], ...keys, ...values]);
}

/** Only while recording: the model's and the search's settings, the way out, and the plan's own secrets. */
function liveEnvironment({ variables }: CheckedPlan, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const isNeeded = (name: string): boolean =>
    /^(OPENAI_(API_KEY|BASE_URL)|PLANGATE_(MODEL|SEARCH_\w+)|SSL_CERT_\w+|(HTTPS?|ALL|NO)_PROXY)$/i.test(name) ||
    variables.some((one) => one.secret && one.env === name);
  return Object.fromEntries(Object.entries(env).filter(([name]) => isNeeded(name)));
}

/** Built-in nodes on files leave nothing behind in a process, which can then take the next case. */
function isPlain({ steps, glueCode, endings }: CheckedPlan): boolean {
  const isSpecial = ({ declaration }: (typeof steps)[number]): boolean =>
    !!declaration.own || PERMISSIONS.some((permission) => permission === declaration.effect);
  return !glueCode && !steps.some(isSpecial) && endings.every(({ action }) => action !== 'serve');
}

/** A run of it on copies of its files has no effect anywhere else. */
export function isSelfContained(plan: CheckedPlan): boolean {
  return isPlain(plan) && serversOf(plan.steps).length === 0;
}

/** Why the plan's own nodes keep it from running here. */
function refusal({ steps }: CheckedPlan, { recordedNodes }: Program, needsOutside: boolean): string | undefined {
  const unrecorded = steps.find(
    ({ node, declaration: { own, effect } }) =>
      own && (effect === 'network' || effect === 'model') && !recordedNodes.includes(node),
  );
  if (unrecorded)
    return `The node ${unrecorded.node} would really go out, so the case was not run. Make its requests through \`outside\` from support.web, then run \`plangate build --record\`.`;
  const untrusted = steps.find(({ declaration }) => declaration.isUntrusted);
  return untrusted && needsOutside
    ? `The node ${untrusted.node} runs in the sandbox until it is on the base branch, and the sandbox has no database server and no network. Merge the node first, with a pipeline that tries it on files.`
    : undefined;
}

/** The job that runs a compiled plan on one case, or why it may not run. */
export function taskFor(
  runner: Runner,
  { plan, program, script }: Runnable,
  fixture: FixtureCase,
  options: RunOptions = {},
): Task | string {
  const { requests, failures, timeout_seconds: timeout, success_criteria: criteria } = fixture.settings;
  const servers = serversOf(plan.steps);
  const missing = servers.map((server) => runner.servers.whyMissing(server)).find(Boolean);
  if (missing) return missing;
  const isLive = !!options.live && plan.steps.flatMap(permissionsOf).some((need) => need !== 'code');
  const refused = refusal(plan, program, servers.length > 0 || isLive);
  if (refused) return refused;
  const isUntrusted = script !== undefined || plan.steps.some(({ declaration }) => declaration.isUntrusted);
  const environmentOf = (settings: CaseSettings): NodeJS.ProcessEnv => ({
    ...caseEnvironment(plan, settings),
    ...(options.live && !isUntrusted && liveEnvironment(plan, runner.environment.env)),
  });
  const env = environmentOf(fixture.settings);
  return {
    kind: 'run',
    timeout: timeout * (fixture.runs?.length ?? 1),
    packages: [...program.packages, ...packagesToCompare(program, [...fixture.expected.keys()])],
    ...earlierRuns(fixture, environmentOf),
    statements: program.statements,
    script,
    isUntrusted,
    isOffline: !isLive && !isUntrusted && plan.steps.some(({ declaration }) => declaration.own),
    isPlain: isPlain(plan) && servers.length === 0 && script === undefined,
    env,
    failures,
    requests,
    responders: plan.steps.filter(({ declaration }) => declaration.delivers === 'printed').map(({ id }) => id),
    endings: plan.endings.map(({ action }) => action),
    connectors: FILE_CONNECTORS,
    needsServers: servers,
    needsSpark: program.engine === 'spark' && !isUntrusted ? program.sparkPackages.filter(isForCases) : undefined,
    expected: [...fixture.expected],
    examined: criteria.flatMap((criterion) => ('path' in criterion ? [normalPath(criterion.path)] : [])),
    ...options,
  };
}

/** Runs a compiled plan on one case. Gives a sentence instead when the run had to be stopped. */
export async function execute(
  runner: Runner,
  runnable: Runnable,
  fixture: FixtureCase,
  options: RunOptions = {},
): Promise<Execution | string> {
  const task = taskFor(runner, runnable, fixture, options);
  if (typeof task === 'string') return task;
  const { result, stopped } = await runner.run<Wire>(task);
  // Code in the sandbox can write its own answer, and outputs may be recorded under the names that it gives.
  if (task.isUntrusted && result?.outputs.some(([name]) => leavesFolder(name)))
    return 'The run names an output outside its folder.';
  return result ? { ...result, outputs: new Map(result.outputs), expected: new Map(result.expected) } : stopped;
}
