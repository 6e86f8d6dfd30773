import type { Fault, Span } from '../diagnostics/diagnostic.js';
import { list, quote } from '../diagnostics/wording.js';
import type { Input } from '../plan/plan.js';
import { field, type Tree } from '../plan/tree.js';
import type { GraphNode, GraphNodes } from './graph-nodes.js';

export interface EdgeEnd {
  readonly text: string;
  readonly at: Span;
}

/** The steps along an edge: `[a, b]`, `{from, to}`, `{source, target}`, or `a -> b`, which may go on `-> c`. */
export function edgeEnds(edge: Tree): readonly EdgeEnd[] | undefined {
  if (edge.kind === 'scalar') {
    const ends = edge.text.split(/->|→/).map((text) => ({ text: text.trim(), at: edge.at }));
    return ends.length > 1 ? ends : undefined;
  }
  const ends =
    edge.kind === 'list'
      ? edge.items
      : [field(edge, 'from') ?? field(edge, 'source'), field(edge, 'to') ?? field(edge, 'target')];
  const size = edge.kind === 'list' ? edge.items.length : edge.entries.length;
  return size === 2 && ends.every((end) => end?.kind === 'scalar') ? ends : undefined;
}

/** Reports each `input` that is not the id of a step. */
export function checkNamedInputs(nodes: GraphNodes, faults: Fault[]): void {
  for (const { name, at } of nodes.all.flatMap(({ inputs }) => inputs)) {
    if (nodes.find(name)?.id === name) continue;
    const message = `\`input\` names ${quote(name)}, which is not the id of a step of the plan.`;
    faults.push({ code: 'EDGE_INVALID', message, hint: nodes.suggest(name), at });
  }
}

/** Edges and `input` must name the same steps. Their order is that of `input`. */
function checkAgreement({ id, inputs, at }: GraphNode, drawn: readonly Input[], faults: Fault[]): void {
  const [named, joined] = [inputs, drawn].map((all) => all.map(({ name }) => name).sort()) as [string[], string[]];
  if (JSON.stringify(named) === JSON.stringify(joined)) return;
  faults.push({
    code: 'EDGE_INVALID',
    message: `The \`input\` of ${quote(id)} is ${named.length > 0 ? list(named) : 'empty'}, but its edges come from ${list(joined)}.`,
    hint: 'Make them agree, or remove those edges.',
    at: inputs[0]?.at ?? at,
  });
}

/** Gives each node that names no inputs those of its edges, in their order. Returns the ids that an edge touches. */
export function attachEdges(edges: readonly Tree[], nodes: GraphNodes, faults: Fault[]): Set<string> {
  const touched = new Set<string>();
  const drawn = new Map<GraphNode, Input[]>(nodes.all.map((node) => [node, []]));
  for (const edge of edges) {
    const ends = edgeEnds(edge);
    if (!ends) {
      const hint = 'Write ["a", "b"], {"from": "a", "to": "b"} or "a -> b".';
      faults.push({ code: 'EDGE_INVALID', message: 'An edge must name two steps.', hint, at: edge.at });
      continue;
    }
    let previous: string | undefined;
    for (const { text, at } of ends) {
      const node = nodes.find(text);
      if (node) touched.add(node.id);
      else {
        const message = `The edge names ${quote(text)}, which is not a step of the plan.`;
        faults.push({ code: 'EDGE_INVALID', message, hint: nodes.suggest(text), at });
      }
      // An unknown source still counts as an input, so that one typo is one fault.
      if (node && previous !== undefined) drawn.get(node)?.push({ name: previous, at: edge.at });
      previous = node?.id ?? text;
    }
  }
  for (const [node, inputs] of drawn) {
    if (!node.namesInputs) node.inputs = inputs;
    else if (inputs.length > 0) checkAgreement(node, inputs, faults);
  }
  return touched;
}
