import { runGate } from '../gate/gate.js';
import { renderReport, verdict } from '../report/terminal.js';
import { shown, withoutDataName } from '../report/without-values.js';
import { select, withScope } from './selection.js';
import { withSession } from './session.js';
import { type CommonOptions, type Outcome, progress } from './shell.js';

export function check(names: string[], options: CommonOptions & { base?: string }): Promise<Outcome> {
  return withSession('.', options, async (session) => {
    const { report: full } = await withScope(
      session,
      names,
      options.base,
      (scope) => runGate({ ...session, ...scope, skipsCounts: options.format !== 'json' }),
      { goesDownstream: true },
    );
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
      skipsCounts: options.format !== 'json',
      skipCases: !accept && !record,
      onProgress: progress('pipelines'),
    });
    for (const { path, content } of changes) session.workspace.files.write(path, content);
    const { counts_only: countsOnly } = session.workspace.settings;
    const report = shown(full, countsOnly);
    const changed = changes.map(({ path }) => (countsOnly ? withoutDataName(path) : path));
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
