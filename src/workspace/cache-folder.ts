import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Absolute, since Python runs in other folders. */
export function cacheFolder(env: NodeJS.ProcessEnv): string {
  return resolve(env.PLANGATE_CACHE || join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'plangate'));
}
