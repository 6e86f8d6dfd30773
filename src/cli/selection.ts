import { UsageError } from '../diagnostics/usage-error.js';
import { quote, suggest } from '../diagnostics/wording.js';
import { withDownstream } from '../gate/downstream-selection.js';
import type { Gate } from '../gate/options.js';
import { affectedBy, type Selection } from '../gate/selection.js';
import { changedSince, mergeBase } from '../workspace/git.js';
import { nameOfEntry, pipelineNames, requirePipelines } from '../workspace/pipelines.js';
import { withScratch } from '../workspace/scratch.js';
import { baseSnapshot } from '../workspace/snapshot.js';
import { distrustBeyond } from '../workspace/trust.js';
import { openWorkspace, type Workspace } from '../workspace/workspace.js';
import type { Session } from './session.js';
import { progress } from './shell.js';

/** Narrows a selection to the pipelines that the user named, if any. */
function named(workspace: Workspace, given: readonly string[]): (affected: Selection) => Selection {
  const all = pipelineNames(workspace);
  const folder = workspace.settings.plans;
  requirePipelines(all, workspace);
  // A shell completes a name to its path.
  const names = given.map((name) => nameOfEntry(name.replace(/^\.\//, '').replace(`${folder}/`, '').split('/')[0]!));
  const unknown = names.find((name) => !all.includes(name));
  if (unknown !== undefined)
    throw new UsageError(`There is no pipeline ${quote(unknown)}. ${suggest(unknown, all, 'pipelines') ?? ''}`);
  return (affected) => ({
    ...affected,
    names: affected.names.filter((name) => names.length === 0 || names.includes(name)),
  });
}

export function select(workspace: Workspace, given: readonly string[]): Selection {
  return named(workspace, given)(affectedBy(workspace, undefined));
}

/** Works on the named pipelines; with a base, on those that have changed since, and with the base's plans at hand. */
export async function withScope<Result>(
  { workspace: { files }, runner }: Session,
  names: readonly string[],
  baseRef: string | undefined,
  work: (scope: Pick<Gate, 'workspace' | 'selection' | 'base' | 'baseRef' | 'onProgress'>) => Promise<Result>,
  { goesDownstream = false } = {},
): Promise<Result> {
  const { root } = files;
  const commit = baseRef === undefined ? undefined : await mergeBase(root, baseRef);
  const workspace = openWorkspace(root, distrustBeyond(root, commit));
  const narrowed = named(workspace, names);
  const direct = affectedBy(workspace, commit === undefined ? undefined : await changedSince(root, commit));
  return withScratch(async (scratch) => {
    const base = commit === undefined ? undefined : await baseSnapshot(workspace, commit, scratch);
    const selection = narrowed(goesDownstream ? await withDownstream({ workspace, runner, base }, direct) : direct);
    return work({ workspace, selection, base, baseRef, onProgress: progress('pipelines') });
  });
}
