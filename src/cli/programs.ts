import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { UsageError } from '../diagnostics/usage-error.js';
import { quote } from '../diagnostics/wording.js';
import { rehearsalOf } from '../linked/rehearsal.js';
import { prepare, type Prepared } from '../prepare/prepare.js';
import type { Values } from '../run/values.js';
import { readPipeline } from '../workspace/pipelines.js';
import type { Workspace } from '../workspace/workspace.js';
import { inputsOf, type PlanFile } from './plan-file.js';
import type { Session } from './session.js';

export function planOf(workspace: Workspace, name: string): Required<PlanFile> {
  const { folder, plan: source } = readPipeline(workspace, name);
  if (!source) throw new UsageError(`${quote(name)} has no plan yet. Run \`plangate build\`.`);
  return { name, folder, source };
}

/** Compiles plans as the gate does, from their cases. Values only help to find the inputs of a plan that has none. */
export function programsOf(session: Session): (file: PlanFile, variables?: Values) => Promise<Prepared> {
  const { workspace, runner, engine } = session;
  const rehearsal = rehearsalOf(session);
  const limit = pLimit(availableParallelism());
  return (file, variables) =>
    limit(async () =>
      prepare(
        file.name,
        file.source,
        { ...workspace, engine },
        {
          runner,
          inputs: (await inputsOf(file, rehearsal)).inputs,
          purpose: 'program',
          variables,
        },
      ),
    );
}
