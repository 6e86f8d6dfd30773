import { homedir } from 'node:os';
import { join } from 'node:path';

export function cacheFolder(env: NodeJS.ProcessEnv): string {
  return env.PLANGATE_CACHE || join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'plangate');
}
