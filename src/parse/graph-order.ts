import type { Fault } from '../diagnostics/diagnostic.js';
import type { Step } from '../plan/plan.js';

/** Each step after its inputs, and otherwise in the order written. An edge that closes a loop is reported. */
export function inRunningOrder(steps: readonly Step[], faults: Fault[]): Step[] {
  const byId = new Map(steps.map((step) => [step.id, step]));
  const ordered = new Set<Step>();
  const path = new Set<string>();

  function visit(step: Step): void {
    if (ordered.has(step)) return;
    path.add(step.id);
    for (const { name, at } of step.inputs) {
      const source = byId.get(name);
      if (source && !path.has(name)) visit(source);
      else if (source) {
        const ids = [...path];
        const loop = [name, ...ids.slice(ids.indexOf(name)).reverse()];
        const shown = loop.length > 12 ? [...loop.slice(0, 6), '…', ...loop.slice(-5)] : loop;
        faults.push({ code: 'CYCLE_DETECTED', message: `The edges form a loop: ${shown.join(' -> ')}.`, at });
      }
    }
    path.delete(step.id);
    ordered.add(step);
  }

  steps.forEach(visit);
  return [...ordered];
}
