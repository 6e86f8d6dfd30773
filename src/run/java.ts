import { homedir } from 'node:os';
import { join } from 'node:path';
import { UsageError } from '../diagnostics/usage-error.js';

/** The oldest that the pinned Spark runs on. */
const OLDEST_JAVA = 17;

/** Looks where Spark's launcher does. Called before Spark is installed, so that nobody downloads it in vain. */
export async function requireJava(env: NodeJS.ProcessEnv): Promise<void> {
  const { execa } = await import('execa');
  const java = env.JAVA_HOME ? join(env.JAVA_HOME, 'bin', 'java') : 'java';
  const { all } = await execa(java, ['-version'], { env, extendEnv: false, cwd: homedir(), reject: false, all: true });
  const [, version] = /version "(?:1\.)?(\d+)/.exec(all ?? '') ?? [];
  if (Number(version) >= OLDEST_JAVA) return;
  const place = env.JAVA_HOME ? 'in JAVA_HOME' : 'on the PATH';
  throw new UsageError(
    `Spark needs Java ${OLDEST_JAVA} or newer, and ${version ? `the one ${place} is Java ${version}` : `there is none ${place}`}. ` +
      'Install it (in a workflow, with actions/setup-java), or set JAVA_HOME to it.',
  );
}
