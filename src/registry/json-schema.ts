import type { NodeDeclaration, Schema } from './declaration.js';

const PATH_LIKE = ['input', 'output', 'database', 'connection', 'url', 'code'];

export function takesVariables(schema: Schema): boolean {
  return schema.dynamic === true || PATH_LIKE.includes(schema.role ?? '');
}

const PRODUCER: Schema = {
  description: 'The pipeline that writes this input, a list of them, or false for none.',
};

/** Whatever reads a file or a table can say which pipeline writes it. That is for the graph, and not for the node. */
export function takesProducer({ parameters, effect }: NodeDeclaration): boolean {
  const reading = ['input', 'sql', ...(effect === 'read' ? ['database', 'connection'] : [])];
  return !parameters.producer && Object.values(parameters).some(({ role = '' }) => reading.includes(role));
}

export function isFormula({ role }: Schema): boolean {
  return role === 'condition' || role === 'formula' || role === 'aggregate';
}

/** A list of columns to sort or group by, in which a formula may stand too. */
export function takesFormulaKeys({ role, additionalProperties: named }: Schema): boolean {
  return role === 'column' && typeof named === 'object' && isFormula(named);
}

export function schemaOfKey({ properties = {}, additionalProperties: others, dynamic }: Schema, key: string): Schema {
  if (Object.hasOwn(properties, key)) return properties[key]!;
  return typeof others === 'object' ? others : { dynamic };
}

export function parametersSchema(node: NodeDeclaration): Schema {
  const properties = takesProducer(node) ? { ...node.parameters, producer: PRODUCER } : node.parameters;
  return { type: 'object', properties, required: node.required, additionalProperties: false };
}

/**
 * Plain JSON Schema. An editor must accept every spelling; the validator has already turned one value into a list
 * and a variable into a value of its type, and gets sharper errors without the alternatives.
 */
export function standardSchema(schema: Schema, audience: 'editor' | 'validator'): Schema {
  const { role, many, dynamic, properties, additionalProperties, items, description, minItems, ...rest } = schema;
  Reflect.deleteProperty(rest, 'server');
  const convert = (inner: Schema): Schema => standardSchema(inner, audience);
  const one: Schema = {
    ...(role && { type: 'string', minLength: 1 }),
    ...rest,
    ...(properties && {
      type: 'object',
      properties: Object.fromEntries(Object.entries(properties).map(([name, inner]) => [name, convert(inner)])),
      additionalProperties: false,
    }),
    ...(typeof additionalProperties === 'object' && {
      type: rest.type ?? 'object',
      additionalProperties: convert(additionalProperties),
    }),
    ...(items && { type: rest.type ?? 'array', items: convert(items), minItems: minItems ?? 0 }),
  };
  const several: Schema = {
    type: 'array',
    items: one,
    ...(role === 'column' && { uniqueItems: true, minItems: minItems ?? 1 }),
  };
  if (audience === 'validator') return many ? several : one;
  const spellings = [one, ...(many ? [several] : []), ...(dynamic ? [{ type: 'string', pattern: '\\$\\{' }] : [])];
  return { ...(description && { description }), ...(spellings.length > 1 ? { anyOf: spellings } : one) };
}
