import { cpSync } from 'node:fs';
import { runGate } from '../../src/gate/gate.js';
import { affectedBy } from '../../src/gate/selection.js';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { folder, put, type Tree } from './folders.js';
import { runner } from './running.js';

export const CASE = 'plans/p/fixtures/one';

export async function gateIn(root: string, options: object) {
  const workspace = openWorkspace(root);
  const { report, changes } = await runGate({
    workspace,
    runner,
    selection: affectedBy(workspace, undefined),
    ...options,
  });
  if ('generate' in options) for (const { path, content } of changes) workspace.files.write(path, content);
  return report;
}

/** What `plangate build` does without a model, in this process. */
export const generate = (root: string) => gateIn(root, { generate: true, skipCases: true });

/** A repository with the one pipeline `p`, and the gate run on it in this process. */
export function project(plan: object | string, files: Tree) {
  const file = typeof plan === 'string' ? 'plans/p/plan.ltp' : 'plans/p/plan.json';
  const root = folder({ [file]: plan, ...files });
  const gate = (wishes: object) => gateIn(root, wishes);
  const build = (wishes: object = {}) => gate({ generate: true, skipCases: true, ...wishes });
  return {
    root,
    build,
    accept: () => gate({ generate: true, accept: true }),
    check: async (base?: object) => (await build(), gate({ base })),
    /** Gives the workspace as it was, to compare with. */
    change(next: object | string) {
      const base = folder();
      cpSync(root, base, { recursive: true });
      put(root, { [file]: next });
      return openWorkspace(base);
    },
  };
}

/** The diagnostics and failures of the pipeline. */
export const findings = ({ pipelines: [{ diagnostics, cases }] }: any): string[] => [
  ...diagnostics.map(({ code, message }: any) => `${code} ${message}`),
  ...cases.flatMap(({ failures }: any) => failures.map(({ message }: any) => message)),
];
