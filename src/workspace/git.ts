import { UsageError } from '../diagnostics/usage-error.js';

export async function git(
  root: string,
  args: readonly string[],
  options: { env?: Record<string, string>; input?: string } = {},
): Promise<Buffer> {
  const { execa } = await import('execa');
  const result = await execa('git', args, {
    ...options,
    cwd: root,
    encoding: 'buffer',
    reject: false,
    stripFinalNewline: false,
    maxBuffer: 2 ** 31,
  });
  if (result.failed)
    throw new UsageError(
      `git ${args[0]} failed: ${Buffer.from(result.stderr).toString().trim() || result.shortMessage}`,
    );
  return Buffer.from(result.stdout);
}

/** Where the current branch left `base`, as a pull request would see it. */
export async function mergeBase(root: string, base: string): Promise<string> {
  return (await git(root, ['merge-base', '--end-of-options', base, 'HEAD'])).toString().trim();
}

/** Every path that differs from a commit, committed or not. A renamed file counts under both names. */
export async function changedSince(root: string, commit: string): Promise<string[]> {
  const lists = await Promise.all([
    git(root, ['diff', '--name-only', '--no-renames', '--relative', '-z', commit, '--']),
    git(root, ['ls-files', '--others', '--exclude-standard', '-z']),
  ]);
  return lists.join('').split('\0').filter(Boolean);
}
