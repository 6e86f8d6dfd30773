import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Source } from '../diagnostics/diagnostic.js';
import { rehearsalOf } from '../linked/rehearsal.js';
import { parsePlan } from '../parse/parse-plan.js';
import type { Program } from '../plan/program.js';
import { messageOf, UsageError } from '../diagnostics/usage-error.js';
import { prepare } from '../prepare/prepare.js';
import { renderDiagnostics } from '../report/terminal.js';
import type { Environment } from '../run/environment.js';
import { withScratch } from '../workspace/scratch.js';
import { diagnosed, inputsOf, planPath, readPlanFile } from './plan-file.js';
import { MOST_REPLANS, planAgain } from './replan.js';
import { withSession } from './session.js';
import { type CommonOptions, type Outcome, tell } from './shell.js';

interface Ran {
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
  /** The state that the plan reported at RE-PLAN. */
  readonly replan?: string;
}

/** Runs app.py in the current folder with the user's own environment, as production would. */
async function runProgram(
  program: Program,
  args: readonly string[],
  environment: Environment,
  capture: boolean,
): Promise<Ran> {
  const { executable, flags, env } = await environment.command(program.packages);
  return withScratch(async (scratch) => {
    const [app, report] = [join(scratch, 'app.py'), join(scratch, 'replan.json')];
    writeFileSync(app, program.app);
    const child = spawn(executable, [...flags, app, ...args], {
      env: { ...environment.env, ...env, PLANGATE_REPLAN_FILE: report },
      stdio: capture ? 'pipe' : 'inherit',
    });
    const stop = (): boolean => child.kill('SIGTERM');
    process.on('SIGINT', stop).on('SIGTERM', stop);
    const said = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'] as const)
      child[stream]?.setEncoding('utf8').on('data', (chunk) => (said[stream] += chunk));
    const [exitCode] = (await once(child, 'close')) as [number | null];
    process.off('SIGINT', stop).off('SIGTERM', stop);
    return { exitCode: exitCode ?? 1, ...said, replan: existsSync(report) ? readFileSync(report, 'utf8') : undefined };
  }).catch((error: unknown) => {
    throw new UsageError(`Python (${executable}) could not be started: ${messageOf(error)}`);
  });
}

/** The variables that app.py is going to get from its flags and the environment, since they may name its inputs. */
function givenValues(source: Source, args: string[], env: NodeJS.ProcessEnv): Record<string, string> {
  const variables = parsePlan(source).plan?.variables.filter(({ secret }) => !secret) ?? [];
  const flagOf = (name: string): string => name.replaceAll('_', '-');
  const options = Object.fromEntries(variables.map(({ name }) => [flagOf(name), { type: 'string' } as const]));
  const { values } = parseArgs({ args, options, strict: false });
  const given = variables.map(({ name, env: key }) => [name, values[flagOf(name)] ?? (env[key] || undefined)]);
  return Object.fromEntries(given.filter(([, value]) => typeof value === 'string'));
}

export function run(given: string, args: string[], options: CommonOptions): Promise<Outcome> {
  const path = planPath(given);
  return withSession(dirname(path), options, async (session) => {
    const file = readPlanFile(path, session.workspace);
    const first = await prepare(file.name, file.source, session.workspace, {
      runner: session.runner,
      inputs: (await inputsOf(file, rehearsalOf(session))).inputs,
      purpose: 'program',
      variables: givenValues(file.source, args, session.runner.environment.env),
    });
    if (!first.runnable) return diagnosed(first, '');
    const untrusted = first.steps.find(({ declaration }) => declaration.isUntrusted);
    if (untrusted)
      throw new UsageError(
        `A model wrote the node ${untrusted.node}. Review it and merge it into the main branch first; until then it runs only in the sandbox, through \`plangate check\`.`,
      );
    const { diagnostics } = first;
    const asJson = options.format === 'json';
    if (diagnostics.length > 0 && !asJson) tell(renderDiagnostics(diagnostics, file.source));

    for (let current = first, replans = 0; ; replans += 1) {
      const ran = await runProgram(current.runnable!.program, args, session.runner.environment, asJson);
      if (ran.exitCode === 2) throw new UsageError(ran.stderr.trim() || 'The pipeline does not take these arguments.');
      const next =
        ran.replan &&
        session.model &&
        replans < MOST_REPLANS &&
        (await planAgain(file, first, current, ran.replan, session));
      if (!next) return { ok: ran.exitCode === 0, text: '', json: { diagnostics, ...ran, replans } };
      current = next;
    }
  });
}
