import type { Diagnostic, Source } from '../diagnostics/diagnostic.js';
import { parsePlan } from '../parse/parse-plan.js';
import { type NamedColumns, type Reading, type Sample, UNKNOWN } from '../plan/shape.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import { withoutVerdicts } from '../run/inspect.js';
import { type Rules, validate } from '../validate/validate.js';
import { FileFault } from '../workspace/files.js';

const WITHHELD = 'The real values are not shown here. `plangate run` in their folder would name them.';

export function refuse(diagnostics: readonly Diagnostic[]): never {
  throw new FileFault(diagnostics.map((one) => ({ ...one, values: one.values && WITHHELD })));
}

/**
 * Lowers the plan with the types that its readers found, and with those of its queries' results, which `observe` gives
 * by step. The gate would run the whole plan to see those, and here no writer may run.
 */
export async function typedPlan(
  source: Source,
  rules: Rules,
  samples: readonly Sample[],
  observe: (plan: LoweredPlan) => Promise<readonly (readonly [string, NamedColumns])[]>,
): Promise<LoweredPlan> {
  const { checked: plan, diagnostics } = validate(source, parsePlan(source), rules, samples);
  if (!plan) refuse(diagnostics);
  const news = (await observe(plan)).filter(([id]) => !samples[0]?.readings.has(id));
  if (news.length === 0) return plan;

  const found = news.map(([id, columns]): [string, Reading] => {
    const known = plan.lowered.find(({ step }) => step.id === id)!.relation.columns;
    // A query may find nothing among the first rows.
    return [
      id,
      { columns: columns.map(([name, one]) => [name, one.type === 'blank' ? (known.get(name) ?? UNKNOWN) : one]) },
    ];
  });
  const { readings } = withoutVerdicts({ ...samples[0]!, readings: new Map(found) });
  const more = samples.map((sample) => ({ ...sample, readings: new Map([...sample.readings, ...readings]) }));
  return typedPlan(source, rules, more, observe);
}
