import { aboutFile, type Diagnostic } from '../diagnostics/diagnostic.js';
import { count } from '../diagnostics/wording.js';
import type { Prepared } from '../prepare/prepare.js';
import type { Comparison } from '../results/comparison.js';
import type { PipelineReport } from '../results/report.js';
import type { Strength } from '../results/strength.js';
import { measureStrength } from '../strength/measure.js';
import type { FixtureCase } from '../workspace/cases.js';
import type { Gate } from './options.js';

function ofSteps({ mutants, unmeasured }: Strength, steps?: readonly string[]): PipelineReport['strength'] {
  const isWanted = ({ step }: { step: string }): boolean => steps?.includes(step) ?? true;
  const wanted = mutants.filter(isWanted);
  const caught = wanted.filter((mutant) => mutant.caught).length;
  return {
    caught,
    missed: wanted.length - caught,
    mutants: wanted,
    unmeasured: unmeasured.filter(isWanted),
    isWhole: !steps,
  };
}

export function underFloor({ caught, missed }: Strength, floor: number, file: string): Diagnostic[] {
  if (caught * 100 >= floor * (caught + missed)) return [];
  const message = `The cases catch ${caught} of ${count(caught + missed, 'wrong change')}, and \`min_strength\` asks for ${floor}%.`;
  return [aboutFile(file, { code: 'STRENGTH_LOW', message, hint: 'Add cases with `plangate strengthen`.' })];
}

/**
 * The strength to report: of the steps that changed since the base, or of the whole pipeline if it is new or under the floor.
 * Nothing is measured that is neither shown nor held to a floor.
 */
export async function strengthOf(
  name: string,
  { workspace, runner, selection, generate }: Gate,
  prepared: Prepared,
  cases: readonly FixtureCase[],
  comparison: Comparison | undefined,
): Promise<{ strength?: PipelineReport['strength']; diagnostics: Diagnostic[] }> {
  const floor = !generate && selection.touched.has(name) ? workspace.settings.min_strength : 0;
  const steps =
    comparison?.base === 'absent' ? undefined : (comparison?.changes ?? []).flatMap(({ step }) => step ?? []);
  if (floor === 0 && steps?.length === 0) return { diagnostics: [] };

  const measured = await measureStrength(runner, prepared, cases, floor > 0 ? {} : { steps });
  const diagnostics = underFloor(measured, floor, prepared.source.file);
  if (diagnostics.length > 0) return { strength: ofSteps(measured), diagnostics };
  return { strength: steps?.length === 0 ? undefined : ofSteps(measured, steps), diagnostics };
}
