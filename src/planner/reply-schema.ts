import { VARIABLE_TYPES } from '../plan/plan.js';
import type { NodeDeclaration, Registry, Schema } from '../registry/declaration.js';
import { record } from './dialogue.js';

const TEXT = { type: 'string' };
const CELL = { type: ['string', 'number', 'boolean', 'null'] };
/** Without a bound, a small model may repeat an option until its tokens run out. */
const MOST_OPTIONS = 16;

const ref = (name: string): Schema => ({ $ref: `#/$defs/${name}` });
const listOf = (items: Schema): Schema => ({ type: 'array', items });
const choiceOf = (names: readonly unknown[]): Schema => ({ type: 'string', enum: names });
/** Strict mode has no free-form maps, so a map is a list of these. */
const named = (value: Schema): Schema => record({ name: TEXT, value });
/** A value with one more level of lists and maps. Some endpoints refuse a schema that refers to itself. */
const around = (inner: Schema): Schema => ({ anyOf: [CELL, listOf({ anyOf: [inner, named(inner)] })] });

/** A parameter that a step states outright. Whatever this lets through, the validator still checks. */
function strict(schema: Schema): Schema {
  const { additionalProperties: values, properties, items, many } = schema;
  // A number may be given by a variable.
  const types = [...new Set([schema.type ?? [], schema.dynamic ? 'string' : []].flat())].filter(
    (type) => type !== 'object',
  );
  const isMap = typeof values === 'object';
  if (properties || (isMap && (values.many || values.type))) return ref('value');
  if (isMap) return ref(many ? 'keys' : 'map');
  if (many) {
    const one = strict({ ...schema, many: false });
    return { anyOf: [one, listOf(one)] };
  }
  if (schema.enum) return choiceOf(schema.enum);
  if (items) return listOf(strict(items));
  return types.length === 0 ? TEXT : { type: types.length === 1 ? types[0] : types };
}

/** The sets of parameters that a step states outright: the required ones, with one of each alternative. */
export function mainParameters({ required, oneOf, usual }: NodeDeclaration): string[][] {
  return oneOf.reduce<string[][]>(
    (sets, group) => sets.flatMap((set) => group.map((name) => [...set, name])),
    [[...required, ...usual]],
  );
}

/** Nodes that state the same parameters share one schema. */
function stepSchemas(nodes: readonly NodeDeclaration[]): Schema[] {
  const forms = nodes.flatMap((node) =>
    mainParameters(node).map((names) => ({
      name: node.name,
      stated: Object.fromEntries(names.map((name) => [name, strict(node.parameters[name]!)])),
    })),
  );
  return [...Map.groupBy(forms, ({ stated }) => JSON.stringify(stated)).values()].map((alike) =>
    record({ node: choiceOf(alike.map(({ name }) => name)), ...alike[0]!.stated, options: ref('options') }),
  );
}

function optionsSchema(nodes: readonly NodeDeclaration[]): Schema {
  const names = nodes.flatMap((node) =>
    Object.keys(node.parameters).filter((name) => !mainParameters(node).flat().includes(name)),
  );
  const parameter = record({ name: choiceOf([...new Set([...names, 'producer'])]), value: ref('value') });
  return {
    ...listOf({ anyOf: [record({ id: TEXT }), record({ inputs: listOf(TEXT) }), parameter] }),
    maxItems: MOST_OPTIONS,
  };
}

const VARIABLE = record({
  name: TEXT,
  type: choiceOf(VARIABLE_TYPES),
  default: CELL,
  secret: { type: 'boolean' },
});

/** Lets an endpoint with constrained output produce only the registry's nodes, each with its required parameters. */
export function replySchema(registry: Registry): Schema {
  const nodes = pipelineNodes(registry);
  const graph = listOf({ anyOf: [...stepSchemas(nodes), record({ node: choiceOf(['Missing']), does: TEXT })] });
  // Apart from the nodes, since a small model that may add it to them does so.
  const ltp = { ...listOf(record({ node: choiceOf(['LTP']), lines: listOf(TEXT) })), maxItems: 1 };
  return {
    // The steps come last. With anything after them, a small model more often fails to end their list.
    ...record({ variables: listOf(VARIABLE), assumptions: listOf(TEXT), steps: { anyOf: [graph, ltp] } }),
    $defs: {
      options: optionsSchema(nodes),
      map: listOf(named(TEXT)),
      keys: { anyOf: [TEXT, listOf({ anyOf: [TEXT, named(TEXT)] })] },
      flat: around(CELL),
      value: around(ref('flat')),
    },
  };
}

/** The operations on plain values, which a straight pipeline has no use for. */
export function isForLtp({ own, input, output, gives, positional }: NodeDeclaration): boolean {
  return !own && ([input.type, output].includes('Value') || !!gives || !!positional);
}

export function pipelineNodes(registry: Registry): NodeDeclaration[] {
  return registry.names.map((name) => registry.node(name)!).filter((node) => !node.broken && !isForLtp(node));
}
