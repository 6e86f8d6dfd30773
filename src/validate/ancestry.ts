import type { Step } from '../plan/plan.js';

/** Answers whether results lead from one step to another, so that the first is sure to have run. */
export function ancestry(steps: readonly Step[]): (earlier: Step, later: Step) => boolean {
  const bits = new Map(steps.map(({ id }, index) => [id, 1n << BigInt(index)]));
  const byId = new Map<string, bigint>();
  const byName = new Map<string, bigint>();
  for (const { id, output, inputs } of steps) {
    byId.set(
      id,
      inputs.reduce((all, { name }) => all | (byName.get(name) ?? 0n), 0n),
    );
    byName.set(output, byId.get(id)! | bits.get(id)!);
  }
  return (earlier, later) => (byId.get(later.id)! & bits.get(earlier.id)!) !== 0n;
}
