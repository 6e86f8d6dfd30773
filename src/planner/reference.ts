import type { FunctionDeclaration } from '../functions/entry.js';
import { FUNCTIONS } from '../functions/functions.js';
import type { NodeDeclaration, Schema } from '../registry/declaration.js';
import { mainParameters } from './reply-schema.js';

/** In plain words: a model that keeps reading "DataFrame" makes up nodes that begin so. */
const PORT_WORDS: Readonly<Record<string, string>> = {
  DataFrame: 'table',
  DBHandle: 'database',
  FilePath: 'file',
  HTTPResponse: 'endpoint',
};

/** What a parameter holds, where its name and its meaning do not say. */
function shapeOf(name: string, { enum: choices, properties, additionalProperties: values, type }: Schema): string {
  if (choices)
    return `${name}=${choices.map((one) => (/^\w+$/.test(String(one)) ? String(one) : JSON.stringify(one))).join('|')}`;
  if (properties) {
    const keys = Object.entries(properties).map(([key, inner]) => shapeOf(key, inner));
    return `${name}={${keys.join(',')}}`;
  }
  if (type === 'boolean') return `${name}=bool`;
  return typeof values === 'object' && (!type || type === 'object') ? `${name}=map` : name;
}

function signatureOf(node: NodeDeclaration, withTypes: boolean): string {
  const { name, input, output, parameters, oneOf } = node;
  const shown = (key: string): string => shapeOf(key, parameters[key]!);
  const main = new Set(mainParameters(node).flat());
  const stated = [
    ...[...main].filter((key) => !oneOf.flat().includes(key)).map(shown),
    ...oneOf.map((group) => group.map(shown).join(' or ')),
  ];
  const optional = Object.keys(parameters)
    .filter((key) => !main.has(key))
    .map(shown);
  const word = (type: string): string => PORT_WORDS[type] ?? type;
  const takes =
    input.min === 0
      ? ''
      : input.min > 1
        ? `${input.min}${input.max > input.min ? '+' : ''} ${word(input.type)}s`
        : word(input.type);
  const isPlain = ['table', 'ANY'].includes(takes) && takes === word(output);
  const ports = withTypes && !isPlain ? ` ${takes}->${word(output)}` : '';
  return `${name}(${[stated.join(', '), optional.length > 0 ? `[${optional.join(', ')}]` : ''].filter(Boolean).join(' ')})${ports}`;
}

function meaningOf({ description, default: fallback }: Schema): string {
  const isTold = fallback !== undefined && fallback !== false;
  return [description, isTold && `Default ${JSON.stringify(fallback)}.`].filter(Boolean).join(' ');
}

/** Each node with all of its parameters. One that means what it did in an earlier node is not explained again. */
export function describeNodes(nodes: readonly NodeDeclaration[], withTypes = true): string {
  const explained = new Map<string, string>();
  const lines = nodes.flatMap((node) => {
    const meanings = Object.entries(node.parameters)
      .map(([name, schema]) => [name, meaningOf(schema)] as const)
      .filter(([name, meaning]) => meaning && explained.get(name) !== meaning);
    for (const [name, meaning] of meanings) explained.set(name, meaning);
    const own = meanings.map(([name, meaning]) => ` ${name}: ${meaning}`);
    return [`${signatureOf(node, withTypes)}: ${node.summary}`, ...own];
  });
  return lines.join('\n');
}

function describeFunction({ name, parameters, about }: FunctionDeclaration): string {
  const shown = parameters.map(({ name: word, optional, repeated, choices }) =>
    [word === 'value' ? 'x' : word, optional && '?', repeated && '...', choices && `=${choices.join('|')}`]
      .filter(Boolean)
      .join(''),
  );
  return `${name}(${shown.join(', ')}) ${about}`;
}

export function describeFunctions(): string {
  return [...Map.groupBy(FUNCTIONS.values(), ({ group }) => group)]
    .flatMap(([group, functions]) => [`Functions (${group}):`, ...functions.map(describeFunction)])
    .join('\n');
}
