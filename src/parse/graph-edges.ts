import type { Fault, Span } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import { field, type Tree } from '../plan/tree.js';
import type { GraphNodes } from './graph-nodes.js';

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

/** Gives each node its inputs, in edge order. Returns the ids that an edge touches. */
export function attachEdges(edges: readonly Tree[], nodes: GraphNodes, faults: Fault[]): Set<string> {
  const touched = new Set<string>();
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
      if (previous !== undefined) node?.inputs.push({ name: previous, at: edge.at });
      previous = node?.id ?? text;
    }
  }
  return touched;
}
