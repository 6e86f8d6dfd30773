import { ENGINES, VARIABLE_TYPES } from './plan.js';
import type { Registry, Schema } from '../registry/declaration.js';
import { parametersSchema, standardSchema } from '../registry/json-schema.js';

const text = { type: 'string' };
const reference = { type: ['string', 'integer'] };

/** A JSON Schema for plans, with which an editor completes nodes and parameters. */
export function planSchema(registry: Registry): Schema {
  const nodes = registry.names.map((name) => registry.node(name)!);
  const of = (name: string): Schema => ({ $ref: `#/definitions/${name}` });
  const type = { anyOf: nodes.map(({ name, summary }) => ({ const: name, description: summary })) };
  const byType = nodes.map(({ name }) => ({
    if: { required: ['type'], properties: { type: { const: name } } },
    then: { properties: { params: of(name), parameters: of(name) } },
  }));
  const closed = (properties: Record<string, Schema>, required: string[] = []): Schema => ({
    type: 'object',
    required,
    properties,
    additionalProperties: false,
  });

  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'PlanGate plan',
    ...closed(
      {
        $schema: text,
        description: text,
        task_digest: { ...text, description: 'Of the task.md that the plan was made from.' },
        origin: text,
        engine: { enum: ENGINES, description: 'What app.py runs on. Polars is the default.' },
        variables: {
          type: 'object',
          additionalProperties: closed({
            type: { enum: VARIABLE_TYPES },
            default: {},
            env: text,
            secret: { type: 'boolean' },
            description: text,
          }),
        },
        nodes: {
          type: 'array',
          minItems: 1,
          items: {
            anyOf: [
              of('type'),
              {
                ...closed({
                  id: reference,
                  type: of('type'),
                  name: text,
                  input: {
                    description: 'The id of the step that it takes, or a list of ids, such as [left, right].',
                    anyOf: [reference, { type: 'array', items: reference }],
                  },
                  description: text,
                  params: {},
                  parameters: {},
                }),
                allOf: byType,
              },
            ],
          },
        },
        edges: {
          description: 'Without it, each step takes the one before it, unless it has an `input`.',
          type: 'array',
          items: {
            anyOf: [
              { type: 'array', items: reference, minItems: 2, maxItems: 2 },
              { ...text, pattern: '->' },
              closed({ from: reference, to: reference }, ['from', 'to']),
            ],
          },
        },
        parameters: {
          type: 'object',
          description: 'By step id. Only for an id that is the name of a node can an editor tell which parameters fit.',
          properties: Object.fromEntries(nodes.map(({ name }) => [name, of(name)])),
          additionalProperties: { anyOf: nodes.map(({ name }) => of(name)) },
        },
        flags: { type: 'array', items: text },
        glue_code: text,
      },
      ['nodes'],
    ),
    definitions: {
      type,
      ...Object.fromEntries(nodes.map((node) => [node.name, standardSchema(parametersSchema(node), 'editor')])),
    },
  };
}
