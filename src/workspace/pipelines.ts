import { aboutFile, type Source } from '../diagnostics/diagnostic.js';
import { UsageError } from '../diagnostics/usage-error.js';
import { list } from '../diagnostics/wording.js';
import { PLAN_EXTENSIONS } from '../plan/syntax.js';
import { FileFault } from './files.js';
import { SETTINGS_FILE } from './settings.js';
import type { Workspace } from './workspace.js';

const LOOSE_PLAN = new RegExp(`\\.(${PLAN_EXTENSIONS.join('|')})$`);

export interface Pipeline {
  readonly name: string;
  readonly folder: string;
  readonly plan?: Source;
  readonly task?: Source;
}

/** The pipeline that an entry of the plans folder belongs to: `sales` for both sales/ and sales.json. */
export function nameOfEntry(entry: string): string {
  return entry.replace(LOOSE_PLAN, '');
}

/** Every folder counts, so that one whose plan is lost or misnamed fails instead of being passed over. */
export function pipelineNames({ files, settings }: Workspace): string[] {
  const isPipeline = (entry: string): boolean => {
    try {
      return (
        LOOSE_PLAN.test(entry) ||
        files.names(`${settings.plans}/${entry}`).some((name) => !/^\.|^__pycache__$/.test(name))
      );
    } catch {
      return true; // a link that is broken or leaves the repository; reading the pipeline reports it
    }
  };
  return [
    ...new Set(
      files
        .names(settings.plans)
        .filter((entry) => !entry.startsWith('.') && isPipeline(entry))
        .map(nameOfEntry),
    ),
  ];
}

/** With none, the gate would pass every change, as it would after the folder has been moved. */
export function requirePipelines(names: readonly string[], { settings }: Workspace): void {
  if (names.length === 0)
    throw new UsageError(
      `There are no pipelines in ${settings.plans}/. If they have moved, set "plans" in ${SETTINGS_FILE}. \`plangate init\` sets one up.`,
    );
}

export function planCandidates(folder: string): string[] {
  return PLAN_EXTENSIONS.flatMap((extension) => [`${folder}/plan.${extension}`, `${folder}.${extension}`]);
}

export function readPipeline({ files, settings }: Workspace, name: string): Pipeline {
  const folder = `${settings.plans}/${name}`;
  const plans = planCandidates(folder).flatMap((file) => files.source(file) ?? []);
  if (plans.length > 1) {
    const message = `The pipeline has several plans: ${list(plans.map(({ file }) => file))}.`;
    throw new FileFault([aboutFile(plans[1]!.file, { code: 'PLAN_AMBIGUOUS', message, hint: 'Keep one.' })]);
  }
  return { name, folder, plan: plans[0], task: files.source(`${folder}/task.md`) };
}
