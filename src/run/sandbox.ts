import { closeSync, constants, existsSync, openSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../workspace/package-root.js';
import type { Command } from './environment.js';
import type { Answer, Job } from './worker.js';

const SYSTEM = ['/usr', '/lib', '/lib64', '/bin', '/etc/ld.so.cache', '/etc/alternatives'];
const ISOLATION = ['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'];
const ADVICE =
  'Model-written code runs only in a sandbox, and bubblewrap (bwrap) is missing or may not start. It needs Linux: `sudo apt-get install bubblewrap`. ' +
  'On a hosted Ubuntu runner, also run `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0` in a step before PlanGate.';

const readOnly = (places: readonly string[]): string[] => places.flatMap((place) => ['--ro-bind-try', place, place]);

let problem: Promise<string | undefined> | undefined;

/** Why there is no sandbox here, and how to get one. */
export function sandboxProblem(): Promise<string | undefined> {
  return (problem ??= import('execa').then(async ({ execa }) => {
    const { failed } = await execa('bwrap', [...ISOLATION, ...readOnly(SYSTEM), '--proc', '/proc', '/bin/true'], {
      reject: false,
    });
    return failed ? ADVICE : undefined;
  }));
}

const interpreters = new Map<string, Promise<string[]>>();

/** Runs one job with no network and no environment. It sees Python and its libraries, and writes only in its own folder. */
export async function runInSandbox<Result>({ executable, flags, env }: Command, job: Job): Promise<Answer<Result>> {
  const stopped = await sandboxProblem();
  if (stopped) return { stopped };
  const { execa } = await import('execa');
  const probe = 'import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep="\\n")';
  if (!interpreters.has(executable))
    interpreters.set(
      executable,
      execa(executable, ['-I', '-c', probe], { lines: true }).then(({ stdout }) => stdout),
    );
  const [python = executable, ...prefixes] = await interpreters.get(executable)!;

  const scratch = dirname(job.folder);
  const visible = [
    ...SYSTEM,
    ...prefixes.flatMap((prefix) => ['bin', 'lib', 'pyvenv.cfg'].map((part) => join(prefix, part))),
    ...['harness', 'templates'].map((part) => join(PACKAGE_ROOT, part)),
    ...(env.PYTHONPATH?.split(':') ?? []),
    ...job.libraries,
  ];
  const mounts = [
    ...readOnly(visible),
    '--proc',
    '/proc',
    '--dev',
    '/dev',
    '--bind',
    scratch,
    scratch,
    ...['/dev', '/proc', '/'].flatMap((place) => ['--remount-ro', place]),
  ];
  const variables = {
    ...env,
    LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH,
    PATH: process.env.PATH,
    TZ: 'UTC',
    PYTHONHASHSEED: '0',
  };
  const command = [python, ...flags, join(PACKAGE_ROOT, 'harness', 'worker.py'), 'once'];
  const options = {
    input: JSON.stringify(job),
    env: variables,
    extendEnv: false,
    timeout: job.timeout * 1000,
    killSignal: 'SIGKILL',
    reject: false,
    stdout: 'ignore',
    stderr: 'ignore',
  } as const;
  const { timedOut, exitCode } = await execa('bwrap', [...ISOLATION, ...mounts, ...command], options);

  const file = join(scratch, 'result.json');
  if (timedOut) return { stopped: `The run was stopped at its time limit of ${job.timeout} s.` };
  if (exitCode !== 0 || !existsSync(file)) return { stopped: `The run crashed with exit code ${exitCode}.` };
  // The code could have left a link to a file outside.
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    return JSON.parse(readFileSync(descriptor, 'utf8')) as Answer<Result>;
  } finally {
    closeSync(descriptor);
  }
}
