import { spawn } from 'node:child_process';
import { once, setMaxListeners } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UsageError } from '../diagnostics/usage-error.js';
import type { Program } from '../plan/program.js';
import type { Prepared } from '../prepare/prepare.js';
import type { Environment } from '../run/environment.js';
import { requireJava } from '../run/java.js';
import { withScratch } from '../workspace/scratch.js';
import type { PlanFile } from './plan-file.js';
import { MOST_REPLANS, planAgain } from './replan.js';
import { failedReport, type RunReport } from './run-report.js';
import type { Session } from './session.js';

export interface Ran {
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
  /** The state that the plan reported at RE-PLAN. */
  readonly replan?: string;
  readonly report: RunReport;
}

interface Launch {
  readonly args: readonly string[];
  /** Keeps what it prints. Otherwise it has the terminal. */
  readonly captures: boolean;
  readonly stop: Stop;
}

/** The user's wish to stop, which reaches every program that is running. */
export class Stop extends EventTarget {
  requests = 0;

  static async during<Result>(work: (stop: Stop) => Promise<Result>): Promise<Result> {
    const stop = new Stop();
    setMaxListeners(0, stop);
    const request = (): void => {
      stop.requests += 1;
      stop.dispatchEvent(new Event('stop'));
    };
    const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
    for (const signal of signals) process.on(signal, request);
    try {
      return await work(stop);
    } finally {
      for (const signal of signals) process.off(signal, request);
    }
  }
}

/** What now() gives in every pipeline of one command. */
const STARTED = new Date(performance.timeOrigin).toISOString();
const INTERRUPTED = 130;
/** A wrapper such as npx passes a Ctrl-C on, so that one can arrive twice. */
const REQUESTS_TO_KILL = 3;

function reportAt(path: string): RunReport {
  try {
    return JSON.parse(readFileSync(path, 'utf8')) as RunReport;
  } catch {
    return failedReport('the program left no report.');
  }
}

/** Runs app.py in the current folder with the user's own environment, as production would. */
async function runProgram(program: Program, environment: Environment, { args, captures, stop }: Launch): Promise<Ran> {
  const { executable, flags, env } = await environment.command(program.packages);
  return withScratch(async (scratch) => {
    const said = { stdout: '', stderr: '' };
    if (stop.requests > 0) return { exitCode: INTERRUPTED, ...said, report: failedReport('the run was stopped.') };
    const [app, state, report] = [join(scratch, 'app.py'), join(scratch, 'replan.json'), join(scratch, 'report.json')];
    writeFileSync(app, program.app);
    const child = spawn(executable, [...flags, app, ...args], {
      env: {
        ...environment.env,
        ...env,
        PLANGATE_NOW: environment.env.PLANGATE_NOW || STARTED,
        PLANGATE_REPLAN_FILE: state,
        PLANGATE_REPORT: report,
      },
      stdio: captures ? ['ignore', 'pipe', 'pipe'] : 'inherit',
      // Out of the terminal's reach, since a second signal would break into its cleaning up.
      detached: captures && process.platform !== 'win32',
    });
    const end = (): void => {
      if (stop.requests === 1) child.kill('SIGTERM');
      else if (stop.requests >= REQUESTS_TO_KILL) child.kill('SIGKILL');
    };
    stop.addEventListener('stop', end);
    for (const stream of ['stdout', 'stderr'] as const)
      child[stream]?.setEncoding('utf8').on('data', (chunk) => (said[stream] += chunk));
    const [exitCode, signal] = (await once(child, 'close')) as [number | null, string | null];
    stop.removeEventListener('stop', end);
    if (signal && stop.requests === 0) said.stderr += `Python was ended by ${signal}.\n`;
    return {
      exitCode: exitCode ?? 1,
      ...said,
      replan: existsSync(state) ? readFileSync(state, 'utf8') : undefined,
      report: reportAt(report),
    };
  }).catch((error: unknown) => {
    throw new UsageError(`Python (${executable}) could not be started: ${messageOf(error)}`);
  });
}

export async function requireRunnable({ steps, runnable }: Prepared, { runner }: Session): Promise<void> {
  const { env } = runner.environment;
  if (runnable?.program.engine === 'spark' && !env.SPARK_REMOTE) await requireJava(env);
  const untrusted = steps.find(({ declaration }) => declaration.isUntrusted);
  if (untrusted)
    throw new UsageError(
      `A model wrote the node ${untrusted.node}. Review it and merge it into the main branch first; until then it runs only in the sandbox, through \`plangate check\`.`,
    );
}

/** Runs a compiled plan, and whatever a model plans in its place at RE-PLAN. */
export async function runPrepared(
  file: PlanFile,
  first: Prepared,
  session: Session,
  launch: Launch,
): Promise<Ran & { readonly replans: number }> {
  for (let current = first, replans = 0; ; replans += 1) {
    const ran = await runProgram(current.runnable!.program, session.runner.environment, launch);
    const mayReplan = session.model && replans < MOST_REPLANS && launch.stop.requests === 0;
    const next = ran.replan && mayReplan && (await planAgain(file, first, current, ran.replan, session));
    if (!next) return { ...ran, replans };
    current = next;
  }
}
