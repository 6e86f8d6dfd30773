import { relative } from 'node:path';
import { isWithin, posixPath } from '../workspace/files.js';
import { type Reach, reachOf } from '../workspace/links.js';
import { SHARED_FOLDER } from '../workspace/own-nodes.js';
import { PACKAGE_ROOT } from '../workspace/package-root.js';
import { nameOfEntry, pipelineNames, planCandidates } from '../workspace/pipelines.js';
import { SETTINGS_FILE } from '../workspace/settings.js';
import type { Workspace } from '../workspace/workspace.js';
import { sharedNodesIn, usersOf } from './node-users.js';

export const OWN_NODE_FILE = /^(registry\/(shared\/)?[^/]+\.yaml|templates\/[^/]+\.py)$/;
const NODE_FOLDERS = ['registry', SHARED_FOLDER, 'templates'];
const WORKFLOW_FILE = /^\.github\/workflows\/[^/]+\.ya?ml$/;
/** These decide what bytes a checkout has. */
const GIT_SETTINGS = /(^|\/)\.git(attributes|modules)$/;

/** A test of whether a change alters what is read. Any change meets a broken link, which its pipeline then reports. */
function meeting(changed: readonly string[]): (reach: Reach) => boolean {
  const paths = new Set(changed);
  const holders = new Set(
    changed.flatMap((path) => ['.', ...path.split('/').map((_, index, names) => names.slice(0, index + 1).join('/'))]),
  );
  return ({ passed, ends, isBroken }) =>
    isBroken || [...passed].some((path) => paths.has(path)) || [...ends].some((path) => holders.has(path));
}

/** What every pipeline reads: the settings, own nodes and, where the repository holds it, PlanGate itself. */
function sharedFiles({ files }: Workspace, apart: ReadonlyMap<string, string>): string[] {
  const home = posixPath(relative(files.root, PACKAGE_ROOT)) || '.';
  const program = isWithin(files.root, PACKAGE_ROOT) ? ['dist', 'harness', 'registry', 'templates'] : [];
  const nodes = NODE_FOLDERS.flatMap((folder) => files.names(folder).map((name) => `${folder}/${name}`));
  return [
    SETTINGS_FILE,
    ...nodes.filter((path) => OWN_NODE_FILE.test(path) && !apart.has(path)),
    ...program.map((part) => `${home}/${part}`),
  ];
}

export interface Selection {
  readonly names: readonly string[];
  /** Those whose own files or shared nodes the change touches. */
  readonly touched: ReadonlySet<string>;
  /** Those of them that use a shared node which has changed. */
  readonly nodeUsers?: ReadonlySet<string>;
  /** Those whose plans the change has deleted. */
  readonly removed: readonly string[];
  readonly changed?: readonly string[];
}

/** The pipelines that a change reaches by itself, before `withDownstream`. With no list of changed files, that is all of them. */
export function affectedBy(workspace: Workspace, changed: readonly string[] | undefined): Selection {
  const all = pipelineNames(workspace);
  if (!changed) return { names: all, touched: new Set(all), removed: [] };
  const { files, settings } = workspace;
  const folder = files.realPath(settings.plans);
  const touched = new Set(
    changed
      .filter((path) => path.startsWith(`${folder}/`))
      .map((path) => nameOfEntry(path.slice(folder.length + 1).split('/')[0]!)),
  );
  const meets = meeting(changed);
  for (const entry of files.names(settings.plans))
    if (meets(reachOf(files.root, [`${settings.plans}/${entry}`]))) touched.add(nameOfEntry(entry));
  const sharedNodes = sharedNodesIn(workspace, changed);
  const nodeUsers = new Set(usersOf(workspace, sharedNodes.values(), all));
  for (const name of nodeUsers) touched.add(name);
  // A node that has been deleted is known only by the way to its folder.
  const losesNode = NODE_FOLDERS.some((nodes) => {
    const real = files.realPath(nodes);
    const isNode = (path: string): boolean =>
      path.startsWith(`${real}/`) && !sharedNodes.has(path) && OWN_NODE_FILE.test(nodes + path.slice(real.length));
    return (
      changed.some(isNode) || meets({ passed: reachOf(files.root, [nodes]).passed, ends: new Set(), isBroken: false })
    );
  });
  const affectsAll =
    losesNode ||
    meets(reachOf(files.root, sharedFiles(workspace, sharedNodes))) ||
    changed.some((path) => WORKFLOW_FILE.test(path) || GIT_SETTINGS.test(path));
  const planFiles = new Set(changed);
  const hadPlan = (name: string): boolean => planCandidates(`${folder}/${name}`).some((path) => planFiles.has(path));
  const removed = [...touched].filter((name) => !all.includes(name) && hadPlan(name));
  return { names: all.filter((name) => affectsAll || touched.has(name)), touched, nodeUsers, removed, changed };
}

/** Whether a change alters what one case gives its pipeline. Its expected files make no difference to that. */
export function changesInputsOf(
  { files, settings }: Workspace,
  { changed = [] }: Selection,
  name: string,
  fixture: string,
): boolean {
  const folder = `${settings.plans}/${name}/fixtures/${fixture}`;
  const expected = `${files.realPath(folder)}/expected/`;
  return meeting(changed.filter((path) => !path.startsWith(expected)))(reachOf(files.root, [folder]));
}
