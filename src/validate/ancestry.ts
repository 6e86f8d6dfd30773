import type { Step } from '../plan/plan.js';

/** Answers whether edges lead from one step to another, so that the first is sure to have run. */
export function ancestry(steps: readonly Step[]): (earlier: Step, later: Step) => boolean {
  const bits = new Map(steps.map((step, index) => [step.output, 1n << BigInt(index)]));
  const reach = new Map<string, bigint>();
  for (const { output, inputs } of steps) {
    reach.set(
      output,
      inputs.reduce((all, { name }) => all | (bits.get(name) ?? 0n) | (reach.get(name) ?? 0n), 0n),
    );
  }
  return (earlier, later) => ((reach.get(later.output) ?? 0n) & (bits.get(earlier.output) ?? 0n)) !== 0n;
}
