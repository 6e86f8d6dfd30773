import { count, quote } from '../diagnostics/wording.js';
import type { PipelineReport } from '../results/report.js';

/** What the gate measured, in a sentence. It is empty if there was nothing to measure. */
export function strengthSentence(strength: PipelineReport['strength']): string {
  if (!strength) return '';
  const { caught, missed, unmeasured, isWhole } = strength;
  const scope = isWhole ? 'the plan' : 'the changed steps';
  return [
    caught + missed > 0 &&
      `Strength of ${scope}: the cases catch ${caught} of ${count(caught + missed, 'wrong change')}.`,
    unmeasured.length > 0 &&
      `Strength is not measured for ${unmeasured.map(({ step, reason }) => `${quote(step)} (${reason})`).join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
