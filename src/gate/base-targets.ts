import { FILE_START } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import { onPolars } from '../prepare/prepare.js';
import type { Target } from '../strengthen/describe.js';
import type { Subject } from '../strengthen/drafts.js';
import type { Workspace } from '../workspace/workspace.js';
import { basePlan, undoings } from './base-plan.js';
import { unshownAmong, witnessesOf } from './untested.js';

/** The changes since the base that no case shows. The search is the gate's own, so it finds what the gate has found. */
export async function baseTargets(
  name: string,
  base: Workspace,
  { runner, prepared, runnable, cases }: Subject,
): Promise<Target[]> {
  const found = await basePlan(name, base, runner, cases);
  if (typeof found === 'string') return [];
  const before = onPolars(found);
  if (!before.runnable || before.runnable.program.app === runnable.program.app) return [];
  const groups = await Promise.all(
    [[{ runnable: before.runnable }], undoings(prepared, before)].map(async (all) =>
      witnessesOf(runner, runnable, await unshownAmong(runner, runnable, all, cases), cases),
    ),
  );
  return groups.flat().flatMap(({ step, runnable: rival, witness }) => {
    if (!witness) return [];
    const what = step === undefined ? 'the plan' : quote(step);
    return {
      step: step ?? name,
      at: runnable.plan.steps.find(({ id }) => id === step)?.paramsAt ?? FILE_START,
      change: 'going back to the earlier version',
      sentence: `no case shows the change to ${what}`,
      runnable: rival,
      witness,
    };
  });
}
