import type { Fault, Source } from '../diagnostics/diagnostic.js';
import { LIMITS } from '../diagnostics/limits.js';
import { syntaxOf } from '../plan/syntax.js';
import { field, type Tree } from '../plan/tree.js';
import { parseDocument } from './document.js';
import { attachEdges, checkNamedInputs } from './graph-edges.js';
import { GraphNodes } from './graph-nodes.js';
import { checkOrphans, inRunningOrder } from './graph-order.js';
import type { Parsed } from './parsed.js';
import { pastLimit } from './refusal.js';
import { itemsOf, refuseOtherKeys } from './expected-kinds.js';
import { HEADER_KEYS, readHeader } from './header.js';
import { parseLtp } from './ltp/parse-ltp.js';

const KEYS = ['$schema', 'nodes', 'edges', 'parameters', ...HEADER_KEYS];

function readGraph(tree: Tree): Parsed {
  const faults: Fault[] = [];
  refuseOtherKeys(tree, KEYS, 'A plan', faults);
  const items = itemsOf(field(tree, 'nodes'), '`nodes`', faults);
  if (items.length > LIMITS.steps) return { faults: [pastLimit(LIMITS.steps, 'step', items[LIMITS.steps]!.at).fault] };
  if (items.length === 0)
    faults.push({ code: 'PLAN_INVALID', message: 'A plan needs `nodes`: a list of at least one step.', at: tree.at });

  const nodes = new GraphNodes(items, faults);
  nodes.attachParameters(field(tree, 'parameters'), faults);
  checkNamedInputs(nodes, faults);
  const edges = field(tree, 'edges');
  if (!edges) return { plan: { ...readHeader(tree, faults), steps: nodes.all, isChain: true }, faults };

  const touched = attachEdges(itemsOf(edges, '`edges`', faults), nodes, faults);
  checkOrphans(nodes.all, faults, false, touched);
  return { plan: { ...readHeader(tree, faults), steps: inRunningOrder(nodes.all, faults) }, faults };
}

export function parsePlan(source: Source): Parsed {
  if (syntaxOf(source.file) === 'ltp') return parseLtp(source);
  const { tree, fault } = parseDocument(source);
  return tree ? readGraph(tree) : { faults: [fault] };
}
