import type { NodeDeclaration, Registry, Schema } from '../registry/declaration.js';
import { record } from './dialogue.js';

const TEXT = { type: 'string' };

/** Strict mode has no free-form maps, so a map is a list of names and values; and it has no optional keys. */
function strict(schema: Schema): Schema {
  const { additionalProperties: values, properties, items } = schema;
  const types = [schema.type ?? []].flat().filter((type) => type !== 'object');
  if (schema.many) {
    const one = strict({ ...schema, many: false });
    const named = typeof values === 'object' && record({ name: TEXT, value: strict(values) });
    return { anyOf: [one, { type: 'array', items: named ? { anyOf: [one, named] } : one }] };
  }
  if (schema.enum) return { type: 'string', enum: schema.enum };
  if (properties)
    return record(
      Object.fromEntries(
        Object.entries(properties).map(([key, inner]) => [key, { anyOf: [{ type: 'null' }, strict(inner)] }]),
      ),
    );
  if (items) return { type: 'array', items: strict(items) };
  if (types.length === 0 && typeof values === 'object')
    return { type: 'array', items: record({ name: TEXT, value: strict(values) }) };
  return types.length === 0 ? TEXT : { type: types.length === 1 ? types[0] : types };
}

/** The sets of parameters that a step states outright: the required ones, with one of each alternative. */
export function mainParameters({ required, oneOf, usual }: NodeDeclaration): string[][] {
  return oneOf.reduce<string[][]>(
    (sets, group) => sets.flatMap((set) => group.map((name) => [...set, name])),
    [[...required, ...usual]],
  );
}

function stepSchemas(node: NodeDeclaration): Schema[] {
  const main = mainParameters(node);
  const others = Object.entries(node.parameters).filter(([name]) => !main.flat().includes(name));
  const options = {
    type: 'array',
    // Without a bound, a small model may repeat an option until its tokens run out.
    maxItems: others.length + 2,
    items: {
      anyOf: [
        { $ref: '#/$defs/id' },
        { $ref: '#/$defs/inputs' },
        ...others.map(([name, schema]) => record({ [name]: strict(schema) })),
      ],
    },
  };
  return main.flatMap((names) => {
    const stated = {
      node: { type: 'string', enum: [node.name] },
      ...Object.fromEntries(names.map((name) => [name, strict(node.parameters[name]!)])),
    };
    return [record(stated), record({ ...stated, options })];
  });
}

/** Lets an endpoint with constrained output produce only the registry's nodes, each with its own parameters. */
export function replySchema(registry: Registry, withLtp = false): Schema {
  const ltp = withLtp
    ? [record({ node: { type: 'string', enum: ['LTP'] }, lines: { type: 'array', items: TEXT } })]
    : [];
  const missing = record({ node: { type: 'string', enum: ['Missing'] }, does: TEXT });
  return {
    ...record({
      steps: { type: 'array', items: { anyOf: [...pipelineNodes(registry).flatMap(stepSchemas), missing, ...ltp] } },
    }),
    $defs: { id: record({ id: TEXT }), inputs: record({ inputs: { type: 'array', items: TEXT } }) },
  };
}

/** The operations on plain values, which a straight pipeline has no use for. */
export function isForLtp({ own, input, output, gives, positional }: NodeDeclaration): boolean {
  return !own && ([input.type, output].includes('Value') || !!gives || !!positional);
}

export function pipelineNodes(registry: Registry): NodeDeclaration[] {
  return registry.names.map((name) => registry.node(name)!).filter((node) => !node.broken && !isForLtp(node));
}
