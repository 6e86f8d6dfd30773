import { quote } from '../diagnostics/wording.js';
import { parseDocument } from '../parse/document.js';
import { parsePlan } from '../parse/parse-plan.js';
import type { Plan, Step } from '../plan/plan.js';
import { printJson } from '../plan/print-json.js';
import { field, isNull, type Scalar, textOf, type Tree } from '../plan/tree.js';
import type { Registry } from '../registry/declaration.js';
import { snakeCase } from '../registry/read-declaration.js';

const STEP_KEYS = ['node', 'id', 'inputs'];

function scalars(tree: Tree | undefined): Scalar[] {
  return (tree?.kind === 'list' ? tree.items : tree ? [tree] : []).filter(
    (item): item is Scalar => item.kind === 'scalar' && !isNull(item),
  );
}

/** A list of steps, where each takes the one before it unless it says otherwise or reads a file. */
export function chain(items: readonly Tree[], registry: Registry): Step[] {
  const taken = new Set(items.map((item) => textOf(field(item, 'id'))));
  const steps: Step[] = [];
  for (const item of items) {
    const { at } = item;
    const node = textOf(field(item, 'node')) ?? '';
    let id = textOf(field(item, 'id'));
    for (let number = 1; !id; number += 1) {
      const candidate = snakeCase(node) + (number > 1 ? `_${number}` : '');
      if (!taken.has(candidate)) taken.add((id = candidate || 'step'));
    }
    const named = scalars(field(item, 'inputs')).map(({ text }) => text);
    const wanted = registry.node(node)?.input.min ?? 1;
    const sources = named.length > 0 ? named : steps.slice(Math.max(0, steps.length - wanted)).map((step) => step.id);
    const params =
      item.kind === 'map' ? item.entries.filter(({ key, value }) => !STEP_KEYS.includes(key) && !isNull(value)) : [];
    steps.push({
      id,
      output: id,
      node,
      at,
      nodeAt: at,
      paramsAt: at,
      params,
      inputs: sources.map((name) => ({ name, at })),
    });
  }
  return steps;
}

/** The plan in a reply, as the text of a plan file. A reply in the paper's shape is taken too. */
export function planInReply(
  reply: string,
  taskDigest: string,
  registry: Registry,
): { text?: string; problem?: string } {
  const fenced = /```(?:json)?\s*\n([^]*?)\n\s*```/.exec(reply)?.[1] ?? reply;
  const source = { file: 'reply.json', text: fenced.slice(fenced.indexOf('{'), fenced.lastIndexOf('}') + 1) };
  const { tree, fault } = parseDocument(source);
  if (!tree) return { problem: `The model's reply holds no plan. ${fault.message} It began: ${quote(reply)}` };

  const steps = field(tree, 'steps');
  if (steps?.kind === 'list')
    return {
      text: printJson({ taskDigest, steps: chain(steps.items, registry), flags: scalars(field(tree, 'flags')) }),
    };
  const { plan, faults } = parsePlan(source);
  // Printing what was read would drop a dangling edge or stray parameters, and so hide the fault.
  const lost = faults.find(({ code }) => code !== 'ORPHAN_NODE' && code !== 'CYCLE_DETECTED');
  if (!plan || lost) return { problem: `The model's plan cannot be read. ${lost?.message}` };
  if (plan.glueCode) return { problem: "The model's plan has glue_code, which only a person may write." };
  return { text: printJson({ ...plan, taskDigest } satisfies Plan) };
}
