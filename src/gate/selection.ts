import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type Files, posixPath } from '../workspace/files.js';
import { nameOfEntry, pipelineNames, planCandidates } from '../workspace/pipelines.js';
import { SETTINGS_FILE } from '../workspace/settings.js';
import type { Workspace } from '../workspace/workspace.js';

export const OWN_NODE_FILE = /^(registry\/[^/]+\.yaml|templates\/[^/]+\.py)$/;
const WORKFLOW_FILE = /^\.github\/workflows\/[^/]+\.ya?ml$/;

/** For each entry of a folder, the places in the repository that links at or below it lead to. */
function linkTargets(files: Files, folder: string, visited = new Set<string>()): Map<string, string[]> {
  const targets = new Map<string, string[]>();
  visited.add(folder);
  for (const entry of readdirSync(join(files.root, folder), { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    let real = path;
    try {
      if (entry.isSymbolicLink()) real = files.kind(path) ? posixPath(relative(files.root, files.place(path))) : '';
    } catch {
      real = ''; // a broken or leaving link: any change selects the pipeline, which then reports it
    }
    const isFolder = entry.isDirectory() || (real !== path && real !== '' && files.kind(real) === 'folder');
    const inner = isFolder && !visited.has(real) ? [...linkTargets(files, real, visited).values()].flat() : [];
    targets.set(entry.name, real === path ? inner : [real, ...inner]);
  }
  return targets;
}

export interface Selection {
  readonly names: readonly string[];
  /** Those whose own files the change touches. */
  readonly touched: ReadonlySet<string>;
  /** Those whose plans the change has deleted. */
  readonly removed: readonly string[];
  readonly changed?: readonly string[];
}

/** The pipelines that a change can affect. With no list of changed files, that is all of them. */
export function affectedBy(workspace: Workspace, changed: readonly string[] | undefined): Selection {
  const all = pipelineNames(workspace);
  if (!changed) return { names: all, touched: new Set(all), removed: [] };
  const { files, settings } = workspace;
  const folder = posixPath(relative(files.root, files.place(settings.plans)));
  const touched = new Set(
    changed
      .filter((path) => path.startsWith(`${folder}/`))
      .map((path) => nameOfEntry(path.slice(folder.length + 1).split('/')[0]!)),
  );
  for (const [entry, targets] of all.length > 0 ? linkTargets(files, folder) : []) {
    const isChanged = (target: string): boolean =>
      changed.some((path) => target === '' || path === target || path.startsWith(`${target}/`));
    if (targets.some(isChanged)) touched.add(nameOfEntry(entry));
  }
  const nodeTargets = ['registry', 'templates']
    .filter((name) => files.kind(name) === 'folder')
    .flatMap((name) => [...linkTargets(files, name).values()].flat());
  const affectsAll = changed.some(
    (path) =>
      [SETTINGS_FILE, settings.plans, ...nodeTargets].includes(path) ||
      OWN_NODE_FILE.test(path) ||
      WORKFLOW_FILE.test(path),
  );
  const planFiles = new Set(changed);
  const hadPlan = (name: string): boolean => planCandidates(`${folder}/${name}`).some((path) => planFiles.has(path));
  const removed = [...touched].filter((name) => !all.includes(name) && hadPlan(name));
  return { names: all.filter((name) => affectsAll || touched.has(name)), touched, removed, changed };
}
