import { UsageError } from '../diagnostics/usage-error.js';
import { quote, suggest } from '../diagnostics/wording.js';
import { runGate } from '../gate/gate.js';
import { affectedBy, type Selection } from '../gate/selection.js';
import { renderReport, verdict } from '../report/terminal.js';
import { shown, withoutOutputName } from '../report/without-values.js';
import { changedSince, mergeBase } from '../workspace/git.js';
import { nameOfEntry, pipelineNames, requirePipelines } from '../workspace/pipelines.js';
import { withScratch } from '../workspace/scratch.js';
import { baseSnapshot } from '../workspace/snapshot.js';
import { distrustBeyond } from '../workspace/trust.js';
import { openWorkspace, type Workspace } from '../workspace/workspace.js';
import { withSession } from './session.js';
import { type CommonOptions, type Outcome, progress } from './shell.js';

export function select(workspace: Workspace, given: readonly string[], changed?: readonly string[]): Selection {
  const all = pipelineNames(workspace);
  const folder = workspace.settings.plans;
  requirePipelines(all, workspace);
  // A shell completes a name to its path.
  const names = given.map((name) => nameOfEntry(name.replace(/^\.\//, '').replace(`${folder}/`, '').split('/')[0]!));
  const unknown = names.find((name) => !all.includes(name));
  if (unknown !== undefined)
    throw new UsageError(`There is no pipeline ${quote(unknown)}. ${suggest(unknown, all, 'pipelines') ?? ''}`);
  const affected = affectedBy(workspace, changed);
  return { ...affected, names: affected.names.filter((name) => names.length === 0 || names.includes(name)) };
}

export function check(names: string[], options: CommonOptions & { base?: string }): Promise<Outcome> {
  return withSession('.', options, async (session) => {
    const { root } = session.workspace.files;
    const base = options.base === undefined ? undefined : await mergeBase(root, options.base);
    const workspace = openWorkspace(root, distrustBeyond(root, base));
    const selection = select(workspace, names, base === undefined ? undefined : await changedSince(root, base));
    const { report: full } = await withScratch(async (scratch) => {
      const snapshot = base === undefined ? undefined : await baseSnapshot(workspace, base, scratch);
      const skipsCounts = options.format !== 'json';
      return runGate({
        ...session,
        workspace,
        selection,
        base: snapshot,
        baseRef: options.base,
        skipsCounts,
        onProgress: progress('pipelines'),
      });
    });
    const report = shown(full, session.workspace.settings.counts_only);
    return { ok: report.ok, text: `${renderReport(report)}\n${verdict(report)}.`.trim(), json: report };
  });
}

export function build(
  names: string[],
  options: CommonOptions & { replan?: boolean; accept?: boolean; record?: boolean },
): Promise<Outcome> {
  return withSession('.', options, async (session) => {
    const { replan, accept, record } = options;
    const selection = select(session.workspace, names);
    const { report: full, changes } = await runGate({
      ...session,
      selection,
      generate: true,
      replan,
      accept,
      record,
      skipCases: !accept && !record,
      onProgress: progress('pipelines'),
    });
    for (const { path, content } of changes) session.workspace.files.write(path, content);
    const { counts_only: countsOnly } = session.workspace.settings;
    const report = shown(full, countsOnly);
    const changed = changes.map(({ path }) => (countsOnly ? withoutOutputName(path) : path));
    const written = changes.map(
      ({ content }, index) => `${content === undefined ? 'Removed' : 'Wrote'} ${changed[index]}`,
    );
    const text = [
      renderReport(report),
      ...(written.length > 0 || !report.ok ? written : ['Everything is up to date.']),
    ].join('\n');
    return { ok: report.ok, text, json: { ...report, changed } };
  });
}
