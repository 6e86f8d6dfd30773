import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.js';
import { messageOf, UsageError } from '../diagnostics/usage-error.js';
import { count, quote, suggest } from '../diagnostics/wording.js';
import { pipelineGraph } from '../graph/pipeline-graph.js';
import { schedule, type Turn } from '../graph/schedule.js';
import type { Prepared } from '../prepare/prepare.js';
import { printable } from '../report/escape.js';
import { indented, renderDiagnostics } from '../report/terminal.js';
import { aligned } from '../report/text-table.js';
import { type PlanFile, planPath, readPlanFile } from './plan-file.js';
import { planOf, programsOf } from './programs.js';
import { type Ran, requireRunnable, runPrepared, Stop } from './run-program.js';
import { engineAsked } from './run-engine.js';
import type { RunOutcome } from './run-report.js';
import { flaggedOf, flagOf, type RunArguments, valuesOf, variablesOf } from './run-values.js';
import { select } from './selection.js';
import type { Session } from './session.js';
import { type Outcome, tell } from './shell.js';

const STATUSES = ['succeeded', 'failed', 'skipped', 'stopped'] as const;
/** Each pipeline already uses every core, and more at once would mostly add memory. */
const MOST_JOBS = 4;

interface Result extends Partial<Ran> {
  readonly name: string;
  readonly status: (typeof STATUSES)[number];
  readonly reason?: string;
  readonly seconds?: number;
}

interface Member {
  readonly file: PlanFile;
  readonly prepared: Prepared;
  readonly diagnostics: readonly Diagnostic[];
  readonly problems: readonly string[];
}

export function valuesFault(problem: string): Outcome {
  return { ok: false, text: `Error: ${problem}`, json: { error: problem, diagnostics: [], pipelines: [] } };
}

function chosen({ names, flags }: RunArguments, { workspace }: Session): PlanFile[] {
  if (flags.has('--all') === names.length > 0 || flags.get('--all') !== undefined)
    throw new UsageError('Give a plan, the names of pipelines, or --all.');
  const nameOf = (given: string): string => {
    if (!/[\\/]/.test(given)) return given;
    const { name, folder } = readPlanFile(planPath(given), workspace);
    if (folder === `${workspace.settings.plans}/${name}`) return name;
    throw new UsageError(`${given} is no pipeline of this repository, so it can only be run alone.`);
  };
  return select(workspace, names.map(nameOf)).names.map((name) => planOf(workspace, name));
}

function checkFlags(files: readonly PlanFile[], flags: RunArguments['flags']): void {
  const known = new Set([...files.flatMap(flaggedOf).map(flagOf), '--values', '--engine']);
  for (const [flag, value] of flags) {
    if (flag === '--all') continue;
    const secret = !known.has(flag) && files.flatMap(variablesOf).find((one) => flagOf(one) === flag);
    if (secret) throw new UsageError(`${quote(secret.name)} is a secret, which has no flag. Set ${secret.env}.`);
    if (!known.has(flag))
      throw new UsageError(`None of these pipelines has a variable for ${flag}. ${suggest(flag, known, 'flags')}`);
    if (value === undefined) throw new UsageError(`${flag} needs a value.`);
  }
}

/** The flags of the pipeline's own variables, and the file of values. */
function argumentsFor(file: PlanFile, flags: RunArguments['flags']): string[] {
  const own = new Set([...flaggedOf(file).map(flagOf), '--values']);
  return [...flags].flatMap(([flag, value]) => (own.has(flag) && value !== undefined ? [`${flag}=${value}`] : []));
}

function jobsFrom({ PLANGATE_JOBS: given }: NodeJS.ProcessEnv): number {
  if (given && !/^[1-9]\d{0,5}$/.test(given)) throw new UsageError('PLANGATE_JOBS must be a whole number from 1.');
  return given ? Number(given) : Math.max(2, Math.min(availableParallelism(), MOST_JOBS));
}

/** In one piece, so that it does not mix with another pipeline's. */
function report({ name, status, stdout, stderr }: Result): void {
  tell([`${name} ${status}.`, ...(stderr?.trim() ? [indented(stderr.trimEnd())] : [])].join('\n'));
  if (stdout) process.stdout.write(printable(`==> ${name} <==\n${stdout.replace(/\r?\n?$/, '\n')}\n`));
}

/** Starts each pipeline as soon as its turn has come. */
function inTurn(
  turns: readonly Turn[],
  jobs: number,
  stop: Stop,
  start: (name: string) => Promise<Result>,
): Promise<Result[]> {
  const limit = pLimit(jobs);
  const results = new Map<string, Promise<Result>>();
  const ended = (names: readonly string[]): Promise<Result[]> => Promise.all(names.map((name) => results.get(name)!));
  const take = async ({ name, needs, waitsFor }: Turn): Promise<Result> => {
    const failed = (await ended(needs)).find(({ status }) => status === 'failed');
    const [skipped] = (await ended(needs)).filter(({ status }) => status === 'skipped');
    await ended(waitsFor);
    if (failed) return { name, status: 'skipped', reason: `${failed.name} failed` };
    if (skipped) return { name, status: 'skipped', reason: skipped.reason };
    return limit(() => (stop.requests > 0 ? { name, status: 'skipped', reason: 'the run was stopped' } : start(name)));
  };
  for (const turn of turns) results.set(turn.name, take(turn));
  return Promise.all(results.values());
}

function summary(results: readonly Result[], members: ReadonlyMap<string, Member>, ok: boolean): RunOutcome {
  const rows = results.map(({ name, status, reason, seconds }) => [name, status, reason ?? `${seconds?.toFixed(1)} s`]);
  const counts = STATUSES.map((one) => [one, results.filter(({ status }) => status === one).length] as const);
  const totals = counts.filter(([, amount]) => amount > 0).map(([status, amount]) => `${amount} ${status}`);
  return {
    ok,
    text: [...aligned(rows), `${count(results.length, 'pipeline')}: ${totals.join(', ')}.`].join('\n'),
    report: {
      ok,
      pipelines: results.map(({ name, status, reason, report }) => ({
        ok: false,
        pipeline: name,
        status,
        reason,
        ...report,
      })),
    },
    json: {
      ...Object.fromEntries(counts),
      pipelines: results.map((one) => {
        const { diagnostics } = members.get(one.name)!;
        return { ...one, ok: one.status === 'succeeded', diagnostics };
      }),
    },
  };
}

const isFaulty = ({ prepared, diagnostics, problems }: Member): boolean =>
  !prepared.runnable || hasErrors(diagnostics) || problems.length > 0;

function unstarted(member: Member): Result {
  const { name } = member.file;
  if (!isFaulty(member)) return { name, status: 'skipped', reason: 'nothing runs until all are sound' };
  return { name, status: 'failed', reason: member.problems.join(' ') || 'its plan has an error' };
}

/** Compiles them all, and only then runs them, in the order of the graph. */
export async function runPipelines(given: RunArguments, session: Session, asJson: boolean): Promise<RunOutcome> {
  const { flags } = given;
  const jobs = jobsFrom(session.runner.environment.env);
  const files = chosen(given, session);
  const engine = engineAsked(files, flags);
  checkFlags(files, flags);
  const [graph, values] = await Promise.all([pipelineGraph(session.workspace), valuesOf(session, files, flags)]);
  if (values.problem) return valuesFault(values.problem);

  const programOf = programsOf({ ...session, engine });
  const all = await Promise.all(
    files.map(async (file): Promise<Member> => {
      const own = values.pipelines.get(file.name);
      const prepared = await programOf(file, own?.values);
      const diagnostics = [...prepared.diagnostics, ...(graph.diagnostics.get(file.name) ?? [])];
      return { file, prepared, diagnostics, problems: serves(prepared) ? [] : (own?.problems ?? []) };
    }),
  );
  const members = new Map(all.map((one) => [one.file.name, one]));
  for (const { file, diagnostics } of all)
    if (diagnostics.length > 0 && !asJson) tell(renderDiagnostics(diagnostics, file.source));
  if (all.some(isFaulty)) return summary(all.map(unstarted), members, false);

  const [servers, batch] = [all.filter((one) => serves(one.prepared)), all.filter((one) => !serves(one.prepared))];
  if (servers[0] && !flags.has('--all'))
    throw new UsageError(
      `${quote(servers[0].file.name)} serves until it is stopped. Run it alone, by its path: ${servers[0].file.source.file}.`,
    );
  for (const { prepared } of batch) await requireRunnable(prepared, session);
  await Promise.all(
    batch.map(({ prepared }) => session.runner.environment.libraries(prepared.runnable!.program.packages)),
  );
  const turns = schedule(
    graph,
    batch.map(({ file, prepared }) => ({
      ...file,
      plan: prepared.runnable!.plan,
      values: values.pipelines.get(file.name)?.values ?? {},
    })),
  );

  const results = await Stop.during((stop) =>
    inTurn(turns, jobs, stop, async (name) => {
      const { file, prepared } = members.get(name)!;
      const started = performance.now();
      if (!asJson) tell(`${name} started.`);
      const launch = { args: argumentsFor(file, flags), captures: true, stop };
      const ran = await runPrepared(file, prepared, session, launch).catch((error: unknown) => ({
        exitCode: 1,
        stdout: '',
        stderr: messageOf(error),
      }));
      const status = ran.exitCode === 0 ? 'succeeded' : stop.requests > 0 ? 'stopped' : 'failed';
      const result = { name, status, ...ran, seconds: Math.round(performance.now() - started) / 1000 } as const;
      if (!asJson) report(result);
      return result;
    }),
  );
  const left = servers.map(({ file }): Result => ({
    name: file.name,
    status: 'skipped',
    reason: 'it serves until it is stopped',
  }));
  return summary(
    [...results, ...left],
    members,
    results.every(({ status }) => status === 'succeeded'),
  );
}

function serves({ runnable }: Prepared): boolean {
  return !!runnable?.plan.endings.some(({ action }) => action === 'serve');
}
