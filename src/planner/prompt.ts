import type { FunctionDeclaration } from '../functions/entry.js';
import { FUNCTIONS } from '../functions/functions.js';
import type { NodeDeclaration, Registry, Schema } from '../registry/declaration.js';
import { user } from './dialogue.js';
import { EXAMPLE_TURNS } from './examples.js';
import type { Message } from './model.js';
import { mainParameters, pipelineNodes } from './reply-schema.js';

/** What a benchmark may leave out of the prompt, to see what it is worth. */
export type Ablation = 'no-registry' | 'no-types' | 'no-columns';

const INSTRUCTIONS = `You turn a task into a data pipeline made of the nodes below. Reply with one line of JSON and nothing else.
Write one step for each thing that the task asks for, in its order, and no other step. Copy its file, table and column names exactly.
Each step takes the result of the step before it, and a join the last two tables. To take others, give those an id and list them in inputs, left first.
Parameters in [] are optional and go in "options", as do id and inputs; leave them out unless the task needs them. A map is a list of {"name","value"}.
Where no node can do a part, write {"node":"Missing","does":"that part"}.`;

/** In plain words: a model that keeps reading "DataFrame" makes up nodes that begin so. */
const PORT_WORDS: Readonly<Record<string, string>> = {
  DataFrame: 'table',
  DBHandle: 'database',
  FilePath: 'file',
  HTTPResponse: 'endpoint',
};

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
  const word = (type: string): string => PORT_WORDS[type] ?? type;
  const takes = input.min === 0 ? '' : input.min > 1 ? `${input.min} ${word(input.type)}s` : word(input.type);
  const isPlain = ['table', 'ANY'].includes(takes) && takes === word(output);
  const ports = withTypes && !isPlain ? ` ${takes}->${word(output)}` : '';
  return `${name}(${[stated.join(', '), optional.length > 0 ? `[${optional.join(', ')}]` : ''].filter(Boolean).join(' ')})${ports}: ${summary}`;
}

function describeFunction({ name, parameters }: FunctionDeclaration): string {
  return parameters.length > 1
    ? `${name}(${parameters.map((one, index) => (index === 0 && one.name === 'value' ? 'x' : one.name)).join(',')})`
    : name;
}

const HEADINGS = {
  reader: 'To read, as a first step',
  table: 'To change a table',
  service: 'Databases and services',
  writer: 'To write a file, as a last step',
};

function headingOf({ input, output }: NodeDeclaration): string {
  if (input.min === 0) return HEADINGS.reader;
  if (output === 'FilePath') return HEADINGS.writer;
  return [input.type, output].every((type) => ['DataFrame', 'ANY'].includes(type)) ? HEADINGS.table : HEADINGS.service;
}

/** The nodes come last, nearest to the task. */
function describeRegistry(registry: Registry, withTypes: boolean): string[] {
  const nodes = pipelineNodes(registry);
  const lines = (heading: string): string[] =>
    nodes.filter((node) => headingOf(node) === heading).map((node) => describeNode(node, withTypes));
  return [
    'Column types: int, float, decimal(2), str, bool, date, datetime, time, duration.',
    `Conditions and formulas read like pandas query: and, or, not, in, ==, <, + - * /, 'text', \`name with spaces\`. Functions: ${[...FUNCTIONS.values()].map(describeFunction).join(' ')}`,
    ...Object.values(HEADINGS).map((heading) => [`${heading}:`, ...lines(heading)].join('\n')),
  ];
}

/** The same for every task, and first in every prompt, so that an endpoint can cache it. */
export function fixedPrompt(registry: Registry, ablation?: Ablation): Message[] {
  const reference = ablation === 'no-registry' ? [] : describeRegistry(registry, ablation !== 'no-types');
  return [{ role: 'system', content: [INSTRUCTIONS, ...reference].join('\n\n') }, ...EXAMPLE_TURNS];
}

export const MOST_REPAIRS = 2;

export const repairRequest = (faults: string): Message =>
  user(`That plan has faults:\n${faults}`, 'Write the whole plan again, corrected.');
