import { join, posix } from 'node:path';
import { UsageError } from '../diagnostics/usage-error.js';
import { planSchema } from '../plan/plan-schema.js';
import { Files } from '../workspace/files.js';
import { PACKAGE_ROOT } from '../workspace/package-root.js';
import { pipelineNames } from '../workspace/pipelines.js';
import { SETTINGS_FILE } from '../workspace/settings.js';
import { findRoot, openWorkspace } from '../workspace/workspace.js';
import { build } from './check.js';
import type { CommonOptions, Outcome } from './shell.js';

const PLACEHOLDER = 'YOUR_ORG/plangate@COMMIT_SHA';
const SCHEMA_FILE = 'plan.schema.json';

/** Sets a repository up, and changes no file that is already there but for adding to .gitattributes and AGENTS.md. */
export async function init({
  action = PLACEHOLDER,
  commit,
}: CommonOptions & { action?: string; commit?: boolean }): Promise<Outcome> {
  if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$|^\.\/[\w./-]*$/.test(action))
    throw new UsageError('--action takes owner/repo@ref, or a path such as ./tools/plangate.');
  const workspace = openWorkspace(findRoot('.'));
  const { files, settings } = workspace;
  const starter = new Files(join(PACKAGE_ROOT, 'starter'));
  const text = (name: string): string => starter.source(name)!.text;
  // Lines that are only for `commit: true` start with #+, and those that it replaces end in #-.
  const workflow = (name: string): string =>
    text(name)
      .replaceAll(PLACEHOLDER, action)
      .replace(commit ? /#\+ |^.* #-\n/gm : /^ *#\+ .*\n| #-$/gm, '');

  const example = `${settings.plans}/example`;
  // A copy of the schema works offline, and where the Action's repository is private.
  const schemaLine = `# yaml-language-server: $schema=${posix.relative(example, SCHEMA_FILE)}\n`;
  const schema = `${JSON.stringify(planSchema(workspace.registry), null, 2)}\n`;

  const isEmpty = pipelineNames(workspace).length === 0;
  const workflows = ['plangate.yml', 'plangate-regenerate.yml'].map((name): [string, string] => [
    `.github/workflows/${name}`,
    workflow(name),
  ]);
  const sample = starter
    .below('example')
    .map((name): [string, string] => [
      `${example}/${name}`,
      (name === 'plan.yaml' ? schemaLine : '') + text(`example/${name}`),
    ]);
  // A repository that has pipelines keeps its verdicts.
  const wanted: [string, string][] = isEmpty
    ? [...workflows, [SETTINGS_FILE, text(SETTINGS_FILE)], [SCHEMA_FILE, schema], ...sample]
    : workflows;
  const fresh = wanted.filter(([path]) => !files.kind(path));
  const attributes = files.source('.gitattributes')?.text ?? '';
  const rules = text('gitattributes').replaceAll('plans/', `${settings.plans}/`);
  if (!attributes.includes(`${settings.plans}/*/app.py`))
    fresh.push(['.gitattributes', attributes.replace(/[^\n]$/, '$&\n') + rules]);
  const guide = files.source('AGENTS.md')?.text.replace(/[^\n]$/, '$&\n') ?? '';
  const section = text('agents.md').replaceAll('plans/', `${settings.plans}/`);
  if (!guide.includes(section.split(/\r?\n/)[0]!)) fresh.push(['AGENTS.md', (guide && `${guide}\n`) + section]);
  for (const [path, content] of fresh) files.write(path, content);

  const built = isEmpty ? await build(['example'], {}) : undefined;
  const lines = [
    ...fresh.map(([path]) => `Wrote ${path}`),
    ...wanted.filter((file) => !fresh.includes(file)).map(([path]) => `Kept ${path}`),
    built?.text.replace(/^ok .*\n/, ''),
    '\nNext:',
    workflows.some(([path]) => files.source(path)?.text.includes(PLACEHOLDER)) &&
      `  In the workflows, replace ${PLACEHOLDER} with ${action === PLACEHOLDER ? 'the repository that hosts PlanGate' : action}.`,
    '  Run `plangate check`, commit, and make the check "PlanGate" required for your main branch.',
  ];
  return {
    ok: built?.ok ?? true,
    text: lines.filter(Boolean).join('\n'),
    json: { written: fresh.map(([path]) => path) },
  };
}
