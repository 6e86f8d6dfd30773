import { signature } from '../expression/check-calls.js';
import type { NodeDeclaration, Registry, Schema } from '../registry/declaration.js';

const INSTRUCTIONS = `You turn a task into a data pipeline, made only of the nodes below. Reply with JSON and nothing else:
{"steps":[{"node":"CSVParser","file_path":"orders.csv"},{"node":"DataFilter","condition":"qty > 0"},{"node":"CSVExporter","output_path":"out.csv"}]}
Each step takes the result of the step before it. To take others, give them an "id" and list them in "inputs", left first.
Leave out optional parameters that the task does not call for. Use the task's file, table and column names exactly.
If no node can do a part of the task, add "flags":["MISSING_NODE: what is lacking"].`;

function describeValue(schema: Schema): string {
  if (schema.enum) return `=${schema.enum.join('|')}`;
  if (schema.properties) return `={${Object.keys(schema.properties).join(',')}}`;
  const inner = schema.additionalProperties;
  return typeof inner === 'object' ? `={name:${inner.role ?? 'value'}}` : '';
}

function describeNode({ name, summary, input, output, parameters, required }: NodeDeclaration): string {
  const listed = Object.entries(parameters).map(
    ([key, schema]) => `${key}${required.includes(key) ? '' : '?'}${describeValue(schema)}`,
  );
  const takes = input.min === 0 ? '' : input.min > 1 ? `${input.min} ${input.type}s` : input.type;
  const ports = takes === 'DataFrame' && output === 'DataFrame' ? '' : ` ${takes}->${output}`;
  return `${name}(${listed.join(', ')})${ports}: ${summary}`;
}

/** The same for every task, so that an endpoint can cache it. */
export function systemPrompt(registry: Registry): string {
  return [
    INSTRUCTIONS,
    `Nodes (DataFrame->DataFrame unless stated; ? is optional):\n${registry.names.map((name) => describeNode(registry.node(name)!)).join('\n')}`,
    'Types: int, float, decimal(2), str, bool, date, datetime.',
    "Conditions and formulas read like pandas query: and, or, not, in, ==, <, + - * /, 'text', `name with spaces`.",
    `Functions: ${[...registry.functions().values()].map(signature).join(' ')}`,
  ].join('\n\n');
}
