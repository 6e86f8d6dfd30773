import { compile } from '../compile/compile.js';
import type { Doubts } from '../lower/lowering.js';
import type { Reading, Sample } from '../plan/shape.js';
import type { Registry } from '../registry/declaration.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import type { FixtureCase } from '../workspace/cases.js';
import { execute } from '../run/execute.js';
import { withoutVerdicts } from '../run/inspect.js';
import type { Runner } from '../run/runner.js';

export const hasQuestions = ({ values, steps, usesUnknown }: Doubts): boolean =>
  values.size > 0 || (usesUnknown && steps.size > 0);

export interface Probe {
  readonly runner: Runner;
  readonly registry: Registry;
  /** One for each sample. */
  readonly cases: readonly FixtureCase[];
  readonly isLive?: boolean;
  /** Lowers the plan so that it asks its questions. */
  lower(samples: readonly Sample[]): { checked?: LoweredPlan; doubts?: Doubts };
}

/**
 * Runs a plan on its cases to see what no reader shows: the columns of a query or an own node, and how a computed text
 * spells its dates. A run may stop for lack of an answer, so there is another as long as the last one brought any.
 */
export async function probed(
  samples: readonly Sample[],
  probe: Probe,
): Promise<{ samples: readonly Sample[]; problem?: string }> {
  const { checked, doubts } = probe.lower(samples);
  // Both engines give the same answers, and Polars starts at once.
  const plan = checked && ({ ...checked, engine: 'polars' } as const);
  const program = plan && hasQuestions(doubts!) && compile('probe', plan, probe.registry, { keepsAll: true }).program;
  if (!program) return { samples };
  const options = { observes: [...doubts!.steps], live: probe.isLive };
  const runs = await Promise.all(
    probe.cases.map((fixture) => execute(probe.runner, { plan, program }, fixture, options)),
  );
  const answers = runs.map((run): [string, Reading][] =>
    typeof run === 'string' ? [] : Object.entries(run.observed).filter(([, { columns }]) => columns?.length),
  );
  const known = samples.map((sample, index) => {
    const { readings } = withoutVerdicts({ ...sample, readings: new Map(answers[index]) });
    return { ...sample, readings: new Map([...sample.readings, ...readings]) };
  });
  const isNew = known.some(({ readings }, index) => readings.size > samples[index]!.readings.size);
  return isNew ? probed(known, probe) : { samples, problem: runs.find((run) => typeof run === 'string') };
}
