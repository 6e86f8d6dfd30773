import type { Fault } from '../diagnostics/diagnostic.js';
import { quote, suggest } from '../diagnostics/wording.js';
import type { Input, Step } from '../plan/plan.js';
import { type Entry, field, jsonOf, textOf, type Tree } from '../plan/tree.js';
import { entriesOf, refuseOtherKeys } from './expected-kinds.js';
import { namedInputs } from './step-inputs.js';

/** A step while its edges and parameters are still being gathered. */
export interface GraphNode extends Omit<Step, 'params' | 'inputs' | 'paramsAt'> {
  paramsAt: Step['paramsAt'];
  readonly params: Entry[];
  inputs: readonly Input[];
}

const NODE_KEYS = ['id', 'type', 'name', 'input', 'params', 'parameters', 'description'];

function readNode(item: Tree, faults: Fault[]): GraphNode | undefined {
  const type = item.kind === 'map' ? (field(item, 'type') ?? field(item, 'name')) : item;
  const node = textOf(type);
  const given = field(item, 'id') ?? field(item, 'name') ?? type;
  if (!type || !node || given?.kind !== 'scalar' || !given.text) {
    faults.push({
      code: 'PLAN_INVALID',
      message: 'A node is a name, or a map with an `id` and a `type`.',
      at: item.at,
    });
    return undefined;
  }
  refuseOtherKeys(item, NODE_KEYS, 'A node', faults);
  const id = given.text;
  const step = {
    id,
    output: id,
    node,
    at: item.at,
    nodeAt: type.at,
    paramsAt: item.at,
    params: [],
    ...namedInputs(item, faults),
  };
  for (const key of ['params', 'parameters']) addParams(step, field(item, key), faults);
  return step;
}

function addParams(node: GraphNode, params: Tree | undefined, faults: Fault[]): void {
  if (params) node.paramsAt = params.at;
  const earlier = new Map(node.params.map(({ key, value }) => [key, jsonOf(value)]));
  for (const entry of entriesOf(params, `The parameters of ${quote(node.id)}`, faults)) {
    if (!earlier.has(entry.key)) node.params.push(entry);
    else if (earlier.get(entry.key) !== jsonOf(entry.value))
      faults.push({
        code: 'PLAN_INVALID',
        message: `${quote(node.id)} is given two different values for ${quote(entry.key)}.`,
        at: entry.keyAt,
      });
  }
}

export class GraphNodes {
  private readonly byId = new Map<string, GraphNode>();
  private readonly byPosition: readonly (GraphNode | undefined)[];
  /** Undefined for a type that several nodes have. */
  private readonly byType = new Map<string, GraphNode | undefined>();

  constructor(items: readonly Tree[], faults: Fault[]) {
    this.byPosition = items.map((item) => readNode(item, faults));
    for (const node of this.byPosition) {
      if (!node) continue;
      this.byType.set(node.node, this.byType.has(node.node) ? undefined : node);
      if (!this.byId.has(node.id)) this.byId.set(node.id, node);
      else {
        const hint = `Give each its own id: {"id": "…", "type": "${node.node}"}.`;
        faults.push({ code: 'DUPLICATE_ID', message: `Two steps have the id ${quote(node.id)}.`, hint, at: node.at });
      }
    }
  }

  get all(): GraphNode[] {
    return [...this.byId.values()];
  }

  /** By id; else by position from 1; else by a type that only one node has. */
  find(reference: string): GraphNode | undefined {
    const position = /^\d+$/.test(reference) ? this.byPosition[Number(reference) - 1] : undefined;
    return this.byId.get(reference) ?? position ?? this.byType.get(reference);
  }

  suggest(reference: string): string | undefined {
    return suggest(reference, this.byId.keys(), 'steps');
  }

  attachParameters(parameters: Tree | undefined, faults: Fault[]): void {
    for (const { key, keyAt, value } of entriesOf(parameters, '`parameters`', faults)) {
      const node = this.find(key);
      if (node) addParams(node, value, faults);
      else {
        const message = `There are parameters for ${quote(key)}, which is not a step of the plan.`;
        faults.push({ code: 'UNKNOWN_PARAM', message, hint: this.suggest(key), at: keyAt });
      }
    }
  }
}
