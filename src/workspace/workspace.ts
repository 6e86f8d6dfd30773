import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Rules } from '../validate/validate.js';
import { builtinRegistry } from './builtin-registry.js';
import { Files } from './files.js';
import { withOwnNodes } from './own-nodes.js';
import { readSettings, type Settings, SETTINGS_FILE } from './settings.js';
import { type Distrust, distrustBeyond } from './trust.js';

/** A user's repository. */
export interface Workspace extends Rules {
  readonly files: Files;
  readonly settings: Settings;
  /** Holds for copies of the repository's commits too. */
  readonly distrust: Distrust;
}

export function openWorkspace(root: string, distrust = distrustBeyond(root)): Workspace {
  const files = new Files(root);
  const settings = readSettings(files);
  return {
    files,
    settings,
    distrust,
    allow: settings.allow,
    registry: withOwnNodes(builtinRegistry(), files, distrust),
  };
}

/** For work that takes hundreds of runs. Both engines give the same answers, and Polars gives them much sooner. */
export function allOnPolars(workspace: Workspace): Workspace {
  return { ...workspace, engine: 'polars' };
}

/** The nearest folder with settings or a git repository; failing that, the nearest with plans/, or the start. */
export function findRoot(start: string): string {
  const folders = [resolve(start)];
  while (dirname(folders.at(-1)!) !== folders.at(-1)) folders.push(dirname(folders.at(-1)!));
  const marked = folders.find((folder) => [SETTINGS_FILE, '.git'].some((mark) => existsSync(join(folder, mark))));
  const holdsPlans = (folder: string, index: number): boolean =>
    index === 0 ? existsSync(join(folder, 'plans')) : folders[index - 1] === join(folder, 'plans');
  const inside = folders.slice(0, marked ? folders.indexOf(marked) + 1 : undefined);
  return (
    (marked && existsSync(join(marked, SETTINGS_FILE)) ? marked : inside.find(holdsPlans)) ?? marked ?? folders[0]!
  );
}
