import { stringify } from 'yaml';
import { signature } from '../functions/check-calls.js';
import type { FunctionDeclaration } from '../functions/entry.js';
import { FUNCTIONS } from '../functions/functions.js';
import type { Example, NodeDeclaration, Schema } from '../registry/declaration.js';
import { fenced, table } from './escape.js';

const ROLE_WORDS: Readonly<Record<string, string>> = {
  input: 'path',
  output: 'path',
  database: 'path',
  connection: 'URL',
  key_variable: 'name',
  sql: 'SQL',
};
const TYPE_WORDS: Readonly<Record<string, string>> = {
  string: 'text',
  integer: 'whole number',
  boolean: 'true or false',
  object: 'map',
  array: 'list',
};

const cell = (text: string): string => text.replaceAll('|', '\\|');

function takes(schema: Schema): string {
  if (schema.many) return `${takes({ ...schema, many: false })}, or a list`;
  if (schema.enum) return schema.enum.map((choice) => `\`${JSON.stringify(choice).replace(/^"|"$/g, '')}\``).join(', ');
  if (schema.role) return ROLE_WORDS[schema.role] ?? schema.role;
  if (schema.type)
    return [schema.type]
      .flat()
      .map((type) => TYPE_WORDS[type] ?? type)
      .join(' or ');
  return schema.items ? 'list' : 'map';
}

export function ports({ input: { type, min, max }, output }: NodeDeclaration): string {
  const inputs =
    max === 0 ? '' : min === 0 ? `[${type}]` : max === 1 ? type : `${min}${max > min ? '+' : ''} × ${type}`;
  return `${inputs} → ${output}`.trim();
}

function exampleText({ files = {}, steps, prints }: Example): string[] {
  const inputs = Object.entries(files).map(([name, text]) => `# ${name}\n${text}`);
  const plan = steps
    .map(
      (step) => `- ${stringify(step, { collectionStyle: 'flow', lineWidth: 110 }).trimEnd().replaceAll('\n', '\n  ')}`,
    )
    .join('\n');
  return [fenced([...inputs, `# steps\n${plan}\n`, `# result\n${prints}`].join('\n'), 'text')];
}

export function describeNode(node: NodeDeclaration): string {
  const rows = Object.entries(node.parameters).map(([name, schema]) => {
    const fallback = schema.default === undefined ? '' : ` Default: \`${schema.default}\`.`;
    return [
      node.required.includes(name) ? `**\`${name}\`**` : `\`${name}\``,
      takes(schema),
      (schema.description ?? '') + fallback,
    ].map(cell);
  });
  const alternatives = node.oneOf.map((group) => `Give one of ${group.map((name) => `\`${name}\``).join(' and ')}.`);
  return [
    `## ${node.name}`,
    [`${ports(node)}.`, node.broken ?? node.summary, node.details, ...alternatives].filter(Boolean).join(' '),
    ...(rows.length > 0 ? [table(['parameter', 'takes', 'meaning'], rows)] : []),
    ...(node.example?.steps ? exampleText(node.example) : []),
  ].join('\n\n');
}

function functionRow(declaration: FunctionDeclaration): string[] {
  const choices = declaration.parameters.flatMap(({ name, choices: all }) =>
    all ? [` The ${name} is ${all.join(', ')}.`] : [],
  );
  const [expression, result] = declaration.example;
  return [
    `\`${signature(declaration)}\``,
    declaration.about + choices.join(''),
    `\`${expression}\``,
    result ? `\`${result}\`` : 'blank',
  ].map(cell);
}

export function describeFunctions(): string {
  const all = [...FUNCTIONS.values()];
  return [...new Set(all.map(({ group }) => group))]
    .map(
      (group) =>
        `## ${group[0]!.toUpperCase()}${group.slice(1)}\n\n${table(['function', 'gives', 'example', 'result'], all.filter((one) => one.group === group).map(functionRow))}`,
    )
    .join('\n\n');
}
