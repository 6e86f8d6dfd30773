import { existsSync, globSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { UsageError } from '../diagnostics/usage-error.js';
import { digest } from '../plan/digest.js';
import { cacheFolder } from '../workspace/cache-folder.js';

export interface Interpreter {
  readonly executable: string;
  /** Names the binary interface that installed libraries must match. Undefined for a ready interpreter. */
  readonly tag?: string;
}

const CANDIDATES = ['python3', 'python', 'python3.15'];
const PROBE = `import sys, sysconfig
assert sys.version_info >= (3, 15)
print(sys.executable, sys.implementation.cache_tag + getattr(sys, "abiflags", "") + "-" + sysconfig.get_platform(), sep="\\n")`;

/** A hosted runner keeps the Pythons that are not its default in its tool cache. */
function inToolCache({ RUNNER_TOOL_CACHE: cwd }: NodeJS.ProcessEnv): string[] {
  return cwd ? globSync(`Python/*/${process.arch}/bin/python3`, { cwd }).map((path) => join(cwd, path)) : [];
}

async function probe(env: NodeJS.ProcessEnv): Promise<Interpreter> {
  const { execa } = await import('execa');
  for (const candidate of [...CANDIDATES, ...inToolCache(env)]) {
    const { failed, stdout } = await execa(candidate, ['-I', '-c', PROBE], {
      reject: false,
      lines: true,
      cwd: homedir(),
      env,
    });
    if (!failed) return { executable: stdout[0]!, tag: stdout[1]! };
  }
  throw new UsageError(
    'Python 3.15 or newer is not on the path. Install it (in a workflow, with actions/setup-python), or set PLANGATE_PYTHON.',
  );
}

/** The answer is cached, because asking through a version manager's shim takes longer than a small run. */
export async function findInterpreter(env: NodeJS.ProcessEnv): Promise<Interpreter> {
  const given = env.PLANGATE_PYTHON;
  // It runs in other folders. A bare name is for the PATH to find.
  if (given) return { executable: given === basename(given) ? given : resolve(given) };
  const modified = ({ executable }: Interpreter): number | undefined =>
    statSync(executable, { throwIfNoEntry: false })?.mtimeMs;
  const file = join(cacheFolder(env), `python-${digest(PROBE + env.PATH)}.json`);
  const known = existsSync(file)
    ? (JSON.parse(readFileSync(file, 'utf8')) as Interpreter & { modified: number })
    : undefined;
  if (known && known.modified === modified(known)) return known;

  const found = await probe(env);
  mkdirSync(cacheFolder(env), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, JSON.stringify({ ...found, modified: modified(found) }));
  renameSync(`${file}.${process.pid}`, file);
  return found;
}
