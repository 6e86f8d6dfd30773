import type { FunctionDeclaration, NodeDeclaration, Registry, Schema } from '../registry/declaration.js';
import { isForLtp, mainParameters } from './reply-schema.js';

/** What a benchmark may leave out of the prompt, to see what it is worth. */
export type Ablation = 'no-registry' | 'no-types' | 'no-columns';

const INSTRUCTIONS = `You turn a task into a data pipeline made of the nodes below. Reply with one line of JSON and nothing else.
Write one step for each thing that the task asks for, in its order, and no other step. Copy its file, table and column names exactly.
Each step takes the result of the step before it. To take others, give those an id and list them in inputs, left first.
Parameters in [] are optional and go in "options", as do id and inputs; leave them out unless the task needs them. A map is a list of {"name","value"}.
Where no node can do a part, write {"node":"Missing","does":"that part"}.`;

const EXAMPLES = `Task: read parts.csv, drop rows with blanks, keep the red ones heavier than 2 kg, store them in table parts of stock.db, query all rows, count them by maker, sort by the count with the largest first, and write makers.csv.
{"steps":[{"node":"CSVParser","file_path":"parts.csv"},{"node":"NullHandler","strategy":"drop"},{"node":"DataFilter","condition":"colour == 'red' and kg > 2"},{"node":"SQLiteConnector","db_path":"stock.db","table_name":"parts"},{"node":"QueryEngine","query":"SELECT * FROM parts"},{"node":"Aggregator","group_by":"maker","agg_func":"count"},{"node":"DataSorter","by":"count","ascending":false},{"node":"CSVExporter","output_path":"makers.csv"}]}

Task: check the schema of trips.json, remove repeated rows, add each driver's city from drivers.csv, compute the speed, keep only city and speed, and write speeds.json.
{"steps":[{"node":"JSONParser","file_path":"trips.json"},{"node":"SchemaValidator"},{"node":"DataDeduplicator","options":[{"id":"trips"}]},{"node":"CSVParser","file_path":"drivers.csv","options":[{"id":"drivers"}]},{"node":"DataFrameJoin","how":"left","options":[{"on":"driver"},{"inputs":["trips","drivers"]}]},{"node":"ColumnCalculator","columns":[{"name":"speed","value":"km / hours"}]},{"node":"ColumnSelector","columns":["city","speed"]},{"node":"JSONExporter","output_path":"speeds.json"}]}`;

/** Readers have many parameters that only an error message calls for, and it names them. */
const MOST_OPTIONS = 6;

function describeParameter(name: string, schema: Schema): string {
  if (schema.enum?.every((choice) => /^\w+$/.test(String(choice)))) return `${name}=${schema.enum.join('|')}`;
  if (schema.properties) return `${name}={${Object.keys(schema.properties).join(',')}}`;
  return typeof schema.additionalProperties === 'object' && !schema.type ? `${name}=map` : name;
}

export function describeNode(node: NodeDeclaration, withTypes = true): string {
  const { name, summary, input, output, parameters, oneOf } = node;
  const shown = (key: string): string => describeParameter(key, parameters[key]!);
  const main = new Set(mainParameters(node).flat());
  const stated = [
    ...[...main].filter((key) => !oneOf.flat().includes(key)).map(shown),
    ...oneOf.map((group) => group.map(shown).join(' or ')),
  ];
  const optional = Object.keys(parameters)
    .filter((key) => !main.has(key))
    .slice(0, MOST_OPTIONS)
    .map(shown);
  const takes = input.min === 0 ? '' : input.min > 1 ? `${input.min} ${input.type}s` : input.type;
  const ports = !withTypes || (takes === 'DataFrame' && output === 'DataFrame') ? '' : ` ${takes}->${output}`;
  return `${name}(${[stated.join(', '), optional.length > 0 ? `[${optional.join(', ')}]` : ''].filter(Boolean).join(' ')})${ports}: ${summary}`;
}

function describeFunction({ name, parameters }: FunctionDeclaration): string {
  return parameters.length > 1
    ? `${name}(${parameters.map((one, index) => (index === 0 && one.name === 'value' ? 'x' : one.name)).join(',')})`
    : name;
}

/** The same for every task, and first in every prompt, so that an endpoint can cache it. */
export function systemPrompt(registry: Registry, ablation?: Ablation): string {
  const nodes = registry.names.map((name) => registry.node(name)!).filter((node) => !node.broken && !isForLtp(node));
  const withTypes = ablation !== 'no-types';
  const reference = [
    `Nodes${withTypes ? ' (DataFrame->DataFrame unless stated)' : ''}:\n${nodes.map((node) => describeNode(node, withTypes)).join('\n')}`,
    'Column types: int, float, decimal(2), str, bool, date, datetime.',
    `Conditions and formulas read like pandas query: and, or, not, in, ==, <, + - * /, 'text', \`name with spaces\`. Functions: ${[...registry.functions().values()].map(describeFunction).join(' ')}`,
  ];
  return [INSTRUCTIONS, ...(ablation === 'no-registry' ? [] : reference), EXAMPLES].join('\n\n');
}
