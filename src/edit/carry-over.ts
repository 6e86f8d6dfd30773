import { asChain, chained, withChain } from '../parse/step-inputs.js';
import type { Plan, Step } from '../plan/plan.js';
import { type Entry, field, jsonOf, type Tree } from '../plan/tree.js';
import type { NodeDeclaration, Registry } from '../registry/declaration.js';

/** What a person or `validate --pin` has settled about a reader's data. A task does not restate it. */
const SETTLED = ['columns', 'format', 'producer'];

const valueOf = ({ params }: Step, name: string): Tree | undefined => params.find(({ key }) => key === name)?.value;

function readsTheSame(was: Step, step: Step, { effect, required, oneOf }: NodeDeclaration): boolean {
  const place = (one: Step): string =>
    [...(one.positional ?? []), ...[...required, ...oneOf.flat()].map((key) => valueOf(one, key))]
      .map((tree) => tree && jsonOf(tree))
      .join();
  return effect === 'read' && place(was) === place(step);
}

/** The parameters in their earlier order and spelling, with the new ones last. */
function paramsOf(was: Step, step: Step, node: NodeDeclaration): Entry[] {
  const settled = readsTheSame(was, step, node) ? SETTLED : [];
  const kept = was.params.flatMap((entry): Entry[] => {
    const { key, value: old } = entry;
    const value = valueOf(step, key);
    if (!value) return settled.includes(key) ? [entry] : [];
    if (settled.includes(key) && old.kind === 'map' && value.kind === 'map') {
      const entries = [
        ...old.entries.map((one) => ({ ...one, value: field(value, one.key) ?? one.value })),
        ...value.entries.filter((one) => !field(old, one.key)),
      ];
      return [{ ...entry, value: { ...old, entries } }];
    }
    const spelt = (tree: Tree): string =>
      node.parameters[key]?.many && tree.kind !== 'list' ? `[${jsonOf(tree)}]` : jsonOf(tree);
    return [value.kind !== old.kind && spelt(value) === spelt(old) ? entry : { ...entry, value }];
  });
  return [...kept, ...step.params.filter(({ key }) => !valueOf(was, key))];
}

/** A new plan with what the earlier one had and a model is not asked to repeat, and in the earlier one's form. */
export function carryOver(earlier: Plan, plan: Plan, registry: Registry): Plan {
  const before = new Map(earlier.steps.map((step) => [step.id, step]));
  const formed = earlier.isChain ? asChain(plan, registry) : withChain(plan, registry);
  const linked = formed.isChain ? chained(formed.steps, registry) : formed.steps;
  const steps = formed.steps.map((step, index): Step => {
    const [was, node] = [before.get(step.id), registry.node(step.node)];
    if (!was || !node || registry.node(was.node) !== node) return step;
    const named = was.namesInputs && { namesInputs: true, inputs: linked[index]!.inputs };
    return { ...step, ...named, params: paramsOf(was, step, node) };
  });
  const variables = [...new Map([...earlier.variables, ...plan.variables].map((one) => [one.name, one])).values()];
  return { ...formed, steps, variables, description: earlier.description, engine: earlier.engine };
}
