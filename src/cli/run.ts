import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Program } from '../compile/compile.js';
import { messageOf, UsageError } from '../diagnostics/usage-error.js';
import { prepare } from '../run/prepare.js';
import { renderDiagnostics } from '../report/terminal.js';
import type { Environment } from '../run/environment.js';
import { withScratch } from '../workspace/scratch.js';
import { diagnosed, planPath, readPlanFile } from './plan-file.js';
import { type CommonOptions, type Outcome, tell, withSession } from './session.js';

/** Runs app.py in the current folder with the user's own environment, as production would. */
async function runProgram(
  program: Program,
  args: readonly string[],
  environment: Environment,
  capture: boolean,
): Promise<{ exitCode: number; stdout: string; stderr: string }> {
  const { executable, flags, env } = await environment.command(program.packages);
  return withScratch(async (scratch) => {
    writeFileSync(join(scratch, 'app.py'), program.app);
    const child = spawn(executable, [...flags, join(scratch, 'app.py'), ...args], {
      env: { ...process.env, ...env },
      stdio: capture ? 'pipe' : 'inherit',
    });
    for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill('SIGTERM'));
    const said = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'] as const)
      child[stream]?.setEncoding('utf8').on('data', (chunk) => (said[stream] += chunk));
    const [exitCode] = (await once(child, 'close')) as [number | null];
    return { exitCode: exitCode ?? 1, ...said };
  }).catch((error: unknown) => {
    throw new UsageError(`Python (${executable}) could not be started: ${messageOf(error)}`);
  });
}

export function run(given: string, args: string[], options: CommonOptions): Promise<Outcome> {
  const path = planPath(given);
  return withSession(dirname(path), options, async ({ workspace, runner }) => {
    const { name, source } = readPlanFile(path, workspace);
    const prepared = await prepare(name, source, workspace);
    if (!prepared.runnable) return diagnosed(prepared, '');
    const untrusted = prepared.steps.find(({ declaration }) => declaration.isUntrusted);
    if (untrusted)
      throw new UsageError(
        `A model wrote the node ${untrusted.node}. Read and commit it first; until then it runs only in the sandbox, through \`plangate check\`.`,
      );
    const { diagnostics } = prepared;
    const asJson = options.format === 'json';
    if (diagnostics.length > 0 && !asJson) tell(renderDiagnostics(diagnostics, source));
    const result = await runProgram(prepared.runnable.program, args, runner.environment, asJson);
    if (result.exitCode === 2)
      throw new UsageError(result.stderr.trim() || 'The pipeline does not take these arguments.');
    return { ok: result.exitCode === 0, text: '', json: { diagnostics, ...result } };
  });
}
