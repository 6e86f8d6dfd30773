import { join } from 'node:path';
import { execa } from 'execa';
import { ROOT } from './folders.js';

export const CLI = join(ROOT, 'dist/cli/index.js');

/** The machine's environment without any real key, and with every client pointed at a closed loopback port. */
export function cleanEnv(more: Record<string, string | undefined> = {}) {
  const kept = Object.entries(process.env).filter(([name]) => !/^(OPENAI|GITHUB|INPUT|RUNNER|PG)_?/.test(name));
  return { ...Object.fromEntries(kept), OPENAI_BASE_URL: 'http://127.0.0.1:9/v1', ...more };
}

export function plangate(cwd: string, args: string[], env: Record<string, string | undefined> = {}) {
  return execa(process.execPath, [CLI, ...args], {
    cwd,
    env: cleanEnv(env),
    extendEnv: false,
    reject: false,
    all: true,
  });
}

export async function plangateJson(cwd: string, args: string[], env: Record<string, string | undefined> = {}) {
  const { stdout, exitCode } = await plangate(cwd, [...args, '--format', 'json'], env);
  return { exitCode, ...JSON.parse(stdout) };
}
