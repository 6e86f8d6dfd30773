import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { FileFault } from './files.js';
import { git } from './git.js';
import { SETTINGS_FILE } from './settings.js';
import { openWorkspace, type Workspace } from './workspace.js';

const LINK_MODE = '120000';

/** Lays a commit's files out in a new folder, without touching the checkout or its index. */
async function extract(root: string, commit: string, folder: string, wanted: (path: string) => boolean): Promise<void> {
  const gitDir = (await git(root, ['rev-parse', '--absolute-git-dir'])).toString().trim();
  const tree = (await git(root, ['rev-parse', `${commit}:./`])).toString().trim();
  const env = { GIT_DIR: gitDir, GIT_WORK_TREE: folder, GIT_INDEX_FILE: `${folder}.index` };
  mkdirSync(folder, { recursive: true });
  await git(folder, ['read-tree', '--no-sparse-checkout', tree], { env });
  const entries = (await git(folder, ['ls-files', '--stage', '-z'], { env }))
    .toString()
    .split('\0')
    .filter(Boolean)
    .map((line) => ({ isLink: line.startsWith(LINK_MODE), path: line.slice(line.indexOf('\t') + 1) }));
  // A link can lead anywhere in the tree.
  const hasLinks = entries.some(({ isLink, path }) => isLink && wanted(path));
  const paths = entries.map(({ path }) => path).filter((path) => hasLinks || wanted(path));
  await git(folder, ['checkout-index', '--force', '--stdin', '-z'], { env, input: paths.join('\0') });
}

export async function wholeSnapshot(
  { files, distrust }: Workspace,
  commit: string,
  scratch: string,
): Promise<Workspace> {
  await extract(files.root, commit, join(scratch, 'tip'), () => true);
  return openWorkspace(join(scratch, 'tip'), distrust);
}

/** The base's settings, plans and own nodes, which is all that a comparison needs. Undefined if its settings are faulty. */
export async function baseSnapshot(
  { files, settings, distrust }: Workspace,
  commit: string,
  scratch: string,
): Promise<Workspace | undefined> {
  const isNeeded = (path: string): boolean =>
    path === SETTINGS_FILE ||
    /^(registry(\/shared)?|templates)(\/[^/]+)?$/.test(path) ||
    `${settings.plans}/`.startsWith(`${path}/`) ||
    (path.startsWith(`${settings.plans}/`) && !/\/fixtures\/|\/app\.py$/.test(path.slice(settings.plans.length)));
  await extract(files.root, commit, join(scratch, 'base'), isNeeded);
  try {
    return openWorkspace(join(scratch, 'base'), distrust);
  } catch (error) {
    if (error instanceof FileFault) return undefined;
    throw error;
  }
}
