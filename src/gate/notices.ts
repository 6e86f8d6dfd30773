import { basename } from 'node:path';
import { list, quote } from '../diagnostics/wording.js';
import type { PipelineReport } from '../results/report.js';
import { SETTINGS_FILE } from '../workspace/settings.js';
import type { Gate } from './options.js';
import { OWN_NODE_FILE } from './selection.js';

/** What a reviewer must not miss, since it changes what plans can do or which are checked. */
export function noticesOf({ workspace, base, selection }: Gate, pipelines: readonly PipelineReport[]): string[] {
  const { changed = [], removed } = selection;
  const widened = base ? workspace.allow.filter((permission) => !base.allow.includes(permission)) : [];
  const ownFiles = base
    ? [
        ...workspace.files.names('registry').map((name) => `registry/${name}`),
        ...workspace.files.names('templates').map((name) => `templates/${name}`),
      ]
    : changed;
  const differs = (file: string): boolean =>
    changed.includes(file) ||
    (!selection.changed && workspace.files.source(file)?.text !== base?.files.source(file)?.text);
  const isShared = (file: string): boolean => workspace.registry.node(basename(file, '.yaml'))?.shared?.file === file;
  const code = workspace.allow.includes('code')
    ? ownFiles.filter((file) => OWN_NODE_FILE.test(file) && differs(file) && !isShared(file))
    : [];
  const coded = pipelines.filter(({ comparison }) => comparison?.hasNewCode).map(({ name }) => name);
  const written = pipelines.flatMap(({ planning }) => planning?.node?.name ?? []);
  const unverified = pipelines.filter(({ isUnverified }) => isUnverified).map(({ name }) => name);
  return [
    widened.length > 0 && `This change widens \`allow\` to ${list(widened)}.`,
    !base && changed.includes(SETTINGS_FILE) && `This change edits ${SETTINGS_FILE}; see whether it widens \`allow\`.`,
    base?.settings.require_tested_changes &&
      !workspace.settings.require_tested_changes &&
      'This change turns `require_tested_changes` off.',
    base &&
      base.settings.min_strength > workspace.settings.min_strength &&
      `This change lowers \`min_strength\` from ${base.settings.min_strength} to ${workspace.settings.min_strength}.`,
    code.length > 0 && `This change edits the code of nodes: ${list(code)}.`,
    written.length > 0 && `A model wrote the code of ${list(written)}.`,
    unverified.length > 0 &&
      `Expected outputs of ${list(unverified)} are recorded, not verified: they are what the new plan itself wrote. Read the files under \`expected/\` before you merge.`,
    coded.length > 0 && `This change brings new code, as glue_code or an ExecCode step, in ${list(coded)}.`,
    base &&
      base.settings.plans !== workspace.settings.plans &&
      `This change moves the gate from ${quote(base.settings.plans)} to ${quote(workspace.settings.plans)}.`,
    removed.length > 0 && `This change removes ${list(removed)}.`,
  ].filter((notice) => typeof notice === 'string');
}
