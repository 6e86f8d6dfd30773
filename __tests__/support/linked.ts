import { cpSync } from 'node:fs';
import { runGate } from '../../src/gate/gate.js';
import type { Report } from '../../src/results/report.js';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { folder, put, type Tree } from './folders.js';
import { runner } from './running.js';

export const reads = (file_path: string, more = {}) => ({ CSVParser: { file_path, ...more } });
export const writes = (output_path: string) => ({ CSVExporter: { output_path } });

/** Each diagnostic and failure of a report, with the pipeline that its file belongs to. */
export const findings = ({ pipelines }: Report): string[] =>
  pipelines.flatMap(({ name, diagnostics, cases }) => [
    ...diagnostics.map(({ file, code, message, hint }) =>
      `${file.split('/')[1]} ${code} ${message} ${hint ?? ''}`.trim(),
    ),
    ...cases.flatMap(({ failures }) => failures.map(({ message }) => `${name} ${message}`)),
  ]);

/** A repository of several pipelines, and the gate run on some or all of them in this process. */
export function linked(files: Tree) {
  const root = folder(files);
  async function gate(wishes: object, only?: string[]) {
    const workspace = openWorkspace(root);
    const names = only ?? workspace.files.names('plans');
    const selection = { names, touched: new Set(names), removed: [] };
    const { report, changes } = await runGate({ workspace, runner, selection, ...wishes });
    if ('generate' in wishes) for (const { path, content } of changes) workspace.files.write(path, content);
    return report;
  }
  return {
    root,
    gate,
    accept: (only?: string[]) => gate({ generate: true, accept: true }, only),
    check: (only?: string[], base?: object) => gate({ base }, only),
    /** Gives the workspace as it was, to compare with. */
    change(next: Tree) {
      const base = folder();
      cpSync(root, base, { recursive: true });
      put(root, next);
      return openWorkspace(base);
    },
  };
}
