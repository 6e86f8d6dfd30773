import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, relative } from 'node:path';
import { type Diagnostic, hasErrors, type Source } from '../diagnostics/diagnostic.js';
import { UsageError } from '../diagnostics/usage-error.js';
import type { Rehearsal } from '../linked/rehearsal.js';
import type { Prepared } from '../prepare/prepare.js';
import { renderDiagnostics } from '../report/terminal.js';
import type { Inputs } from '../run/inspect.js';
import { readCases } from '../workspace/cases.js';
import { isWithin, posixPath } from '../workspace/files.js';
import { planCandidates } from '../workspace/pipelines.js';
import { findRoot, openWorkspace, type Workspace } from '../workspace/workspace.js';
import type { Outcome } from './shell.js';

/** The plan that a user means by a file, or by a pipeline's folder. */
export function findPlan(given: string): string | undefined {
  const candidates = [given, ...planCandidates(given.replace(/[\\/]$/, ''))];
  return candidates.find((candidate) => existsSync(candidate) && statSync(candidate).isFile());
}

function planOfPipeline(name: string): string | undefined {
  const { files, settings } = openWorkspace(findRoot('.'));
  return findPlan(relative('.', join(files.root, settings.plans, name)));
}

/** The same, or by a pipeline's name. */
export function planPath(given: string): string {
  const path = findPlan(given) ?? planOfPipeline(given);
  if (!path) throw new UsageError(`There is no plan at ${given}.`);
  return path;
}

export interface PlanFile {
  readonly name: string;
  readonly source: Source;
  /** The pipeline's folder from the repository's root, if the plan is a pipeline's. */
  readonly folder?: string;
}

export function readPlanFile(path: string, { files, settings }: Workspace): PlanFile {
  const { root } = files;
  const full = join(realpathSync(dirname(path)), basename(path));
  const fromRoot = (place: string): string => posixPath(relative(root, place));
  if (isWithin(root, full)) files.place(fromRoot(full));
  const source = { file: posixPath(path), text: readFileSync(path, 'utf8') };
  const [parent, { name }] = [dirname(full), parse(full)];
  if (fromRoot(parent) === settings.plans) return { name, source, folder: `${settings.plans}/${name}` };
  const isPipeline =
    name === 'plan' && (fromRoot(dirname(parent)) === settings.plans || existsSync(join(parent, 'fixtures')));
  return isPipeline ? { name: basename(parent), source, folder: fromRoot(parent) || '.' } : { name, source };
}

/** A pipeline's types come from its cases, as in the gate. Any other plan's come from the inputs in the current folder. */
export async function inputsOf(
  { name, folder }: PlanFile,
  rehearsal: Rehearsal,
): Promise<{ inputs: Inputs; warnings: Diagnostic[] }> {
  const { files, settings } = rehearsal.scope.workspace;
  const { cases, diagnostics } =
    folder === `${settings.plans}/${name}`
      ? await rehearsal.cases(name)
      : { cases: folder === undefined ? [] : readCases(files, folder), diagnostics: [] };
  return {
    inputs: cases.length > 0 ? cases : process.cwd(),
    warnings: diagnostics.map((one) => ({ ...one, severity: 'warning' })),
  };
}

export function diagnosed({ diagnostics, source }: Prepared, success: string, more: object = {}): Outcome {
  const ok = !hasErrors(diagnostics);
  const text = [renderDiagnostics(diagnostics, source), ok && success].filter(Boolean).join('\n');
  return { ok, text, json: { diagnostics, ...more } };
}
