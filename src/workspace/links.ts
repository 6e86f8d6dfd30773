import { existsSync, readdirSync, readlinkSync, statSync } from 'node:fs';
import { isAbsolute, join, posix, relative } from 'node:path';
import { isLink, isWithin, posixPath } from './files.js';

const MOST_HOPS = 40;

/** The paths that reading a file or folder depends on, from the repository's root. */
export interface Reach {
  /** Every link, folder and submodule on the way. */
  readonly passed: ReadonlySet<string>;
  /** Where the ways end. What is below these is read too. */
  readonly ends: ReadonlySet<string>;
  /** A link leads nowhere, loops or leaves the repository. */
  readonly isBroken: boolean;
}

/** Resolves a path a name at a time, as the system does, and notes each step. Undefined for a broken link. */
function follow(root: string, path: string, passed: Set<string>): string | undefined {
  const ahead = path.split('/');
  let [place, hops] = ['.', 0];
  while (ahead.length > 0) {
    const next = posix.join(place, ahead.shift()!);
    const full = join(root, next);
    passed.add(next);
    if (!existsSync(full) && hops > 0) return undefined;
    if (isLink(full)) {
      if (++hops > MOST_HOPS) return undefined;
      const target = readlinkSync(full);
      ahead.unshift(...posixPath(isAbsolute(target) ? relative(join(root, place), target) : target).split('/'));
    } else place = next;
  }
  return isWithin(root, join(root, place)) ? place : undefined;
}

/** Follows the paths, and every link below them. */
export function reachOf(root: string, paths: readonly string[]): Reach {
  const [passed, ends, seen] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let isBroken = false;
  const walk = (folder: string): void => {
    if (seen.has(folder)) return;
    seen.add(folder);
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      if (entry.isSymbolicLink()) visit(posix.join(folder, entry.name));
      else if (entry.isDirectory()) walk(posix.join(folder, entry.name));
    }
  };
  const visit = (path: string): void => {
    const end = follow(root, path, passed);
    if (end === undefined) return void (isBroken = true);
    ends.add(end);
    if (existsSync(join(root, end)) && statSync(join(root, end)).isDirectory()) walk(end);
  };
  paths.forEach(visit);
  return { passed, ends, isBroken };
}
