import type { Fault } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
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

/** Reports the steps that take no input and that none takes. `touched` are further ids that count as connected. */
export function checkOrphans(
  steps: readonly Step[],
  faults: Fault[],
  isChain: boolean,
  touched: Iterable<string> = [],
): void {
  const taken = new Set([...touched, ...steps.flatMap(({ inputs }) => inputs.map(({ name }) => name))]);
  for (const { id, at, inputs } of steps.length > 1 ? steps : []) {
    if (inputs.length > 0 || taken.has(id)) continue;
    const [message, hint] = isChain
      ? [`No step takes the result of ${quote(id)}.`, "Name it in another step's `input`, or remove it."]
      : [`No edge touches ${quote(id)}.`, 'Connect it or remove it.'];
    faults.push({ code: 'ORPHAN_NODE', message, hint, at });
  }
}
