import { spawnSync } from 'node:child_process';
import type { Source } from '../diagnostics/diagnostic.js';
import { plainText } from '../plan/digest.js';

/** Whether an own node's code may run only in the sandbox. `isMarked` says that its declaration has `written_by`. */
export type Distrust = (code: Source, isMarked: boolean) => boolean;

const MAIN_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

/**
 * Code on the base branch has been reviewed. Other code is distrusted if a model wrote it. A branch can drop the mark or
 * rename the node, so once it has added or removed a mark anywhere, all of its new code counts as a model's.
 * With no base given, it is the repository's main branch.
 */
export function distrustBeyond(repository: string, given?: string): Distrust {
  const ask = (...args: string[]): string | undefined => {
    const { status, stdout } = spawnSync('git', args, { cwd: repository, encoding: 'utf8', maxBuffer: Infinity });
    return status === 0 ? stdout : undefined;
  };
  const marks = ['--name-only', '--no-renames', '--text', '-Gwritten_by'];
  return ({ file, text }, isMarked) => {
    const base = given ?? MAIN_BRANCHES.find((name) => ask('rev-parse', '--verify', name)) ?? 'HEAD';
    const reviewed = ask('cat-file', 'blob', `${base}:./${file}`);
    if (reviewed !== undefined && plainText(reviewed) === plainText(text)) return false;
    return (
      isMarked ||
      !!ask('diff', ...marks, base, '--', 'registry') ||
      !!ask('log', '--format=%H', '--full-history', ...marks, `${base}..HEAD`, '--', 'registry')
    );
  };
}
