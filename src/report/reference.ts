import { stringify } from 'yaml';
import { signature } from '../functions/check-calls.js';
import type { FunctionDeclaration } from '../functions/entry.js';
import { FUNCTIONS } from '../functions/functions.js';
import { COLUMN_TYPES } from '../plan/column-type.js';
import { type Example, type NodeDeclaration, PURPOSES, type Schema } from '../registry/declaration.js';
import { fenced, table } from './escape.js';

const ROLE_WORDS: Readonly<Record<string, string>> = {
  input: 'path',
  output: 'path',
  database: 'path',
  connection: 'URL',
  url: 'URL',
  key_variable: 'name',
  sql: 'SQL',
};
const TYPE_WORDS: Readonly<Record<string, string>> = {
  string: 'text',
  integer: 'whole number',
  object: 'map',
  array: 'list',
};

const PARAMETER_HEADER = ['parameter', 'takes', 'meaning'];
const FEWEST_IN_COMMON = 3;

const allOf = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);
const oneOf = (items: readonly string[]): string => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
const code = (text: string): string => `\`${text}\``;
const anchor = (heading: string): string => heading.toLowerCase().replaceAll(' ', '-');
const cell = (text: string): string => text.replaceAll('|', '\\|');

function takes(schema: Schema): string {
  if (schema.many) return `${takes({ ...schema, many: false })}, or a list`;
  if (schema.enum) return schema.enum.map((choice) => `\`${JSON.stringify(choice).replace(/^"|"$/g, '')}\``).join(', ');
  if (schema.role) return ROLE_WORDS[schema.role] ?? schema.role;
  if (schema.type) return oneOf([schema.type].flat().map((type) => TYPE_WORDS[type] ?? type));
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

function parameterRow(node: NodeDeclaration, name: string): string[] {
  const schema = node.parameters[name]!;
  const takesTypes = typeof schema.additionalProperties === 'object' && schema.additionalProperties.role === 'type';
  const types = COLUMN_TYPES.map((type) => code(type === 'decimal' ? 'decimal(2)' : type));
  const meaning = [
    schema.description,
    takesTypes && `A type is ${oneOf(types)}.`,
    schema.default !== undefined && `Default: \`${schema.default}\`.`,
  ];
  const label = node.required.includes(name) ? `**${code(name)}**` : code(name);
  return [label, takes(schema), meaning.filter(Boolean).join(' ')].map(cell);
}

/** All but its heading. The parameters in `above` are only named. */
function nodeText(node: NodeDeclaration, above: readonly string[] = [], aboveAt = ''): string {
  const rows = Object.keys(node.parameters)
    .filter((name) => !above.includes(name))
    .map((name) => parameterRow(node, name));
  const alternatives = node.oneOf.map((group) => `Give one of ${allOf(group.map(code))}.`);
  return [
    [`${ports(node)}.`, node.broken ?? node.summary, node.details, ...alternatives].filter(Boolean).join(' '),
    ...(rows.length > 0 ? [table(PARAMETER_HEADER, rows)] : []),
    ...(above.length > 0 ? [`It also takes ${allOf(above.map(code))}, [described above](#${aboveAt}).`] : []),
    ...(node.example?.steps ? exampleText(node.example) : []),
  ].join('\n\n');
}

export const describeNode = (node: NodeDeclaration): string => `## ${node.name}\n\n${nodeText(node)}`;

/** Each heading that has nodes, with them. */
export function byPurpose(nodes: readonly NodeDeclaration[]): [string, NodeDeclaration[]][] {
  return Object.entries(PURPOSES)
    .map(([key, heading]): [string, NodeDeclaration[]] => [heading, nodes.filter(({ purpose }) => purpose === key)])
    .filter(([, members]) => members.length > 0);
}

/** An optional parameter that several of the nodes have, word for word, is described once. */
function purposeSection(heading: string, nodes: readonly NodeDeclaration[]): string {
  const optional = nodes.flatMap((node) =>
    Object.keys(node.parameters)
      .filter((name) => !node.required.includes(name))
      .map((name) => ({ node, name, row: parameterRow(node, name) })),
  );
  const common = [...Map.groupBy(optional, ({ row }) => row.join('|')).values()].filter(
    (uses) => uses.length >= FEWEST_IN_COMMON,
  );
  const rows = common.map((uses) => uses[0]!.row);
  const commonTo = (node: NodeDeclaration): string[] =>
    common.flat().flatMap((use) => (use.node === node ? [use.name] : []));
  return [
    `## ${heading}`,
    ...(rows.length > 0
      ? ['Several of these nodes take the following parameters.', table(PARAMETER_HEADER, rows)]
      : []),
    ...nodes.map((node) => `### ${node.name}\n\n${nodeText(node, commonTo(node), anchor(heading))}`),
  ].join('\n\n');
}

/** A table of contents, and then the nodes by purpose. */
export function describeNodes(nodes: readonly NodeDeclaration[]): string {
  const groups = byPurpose(nodes);
  const link = (heading: string): string => `[${heading}](#${anchor(heading)})`;
  const contents = groups.map(([heading, members]) => [
    link(heading),
    members.map(({ name }) => link(name)).join(', '),
  ]);
  return [table(['purpose', 'nodes'], contents), ...groups.map((group) => purposeSection(...group))].join('\n\n');
}

function functionRow(declaration: FunctionDeclaration): string[] {
  const choices = declaration.parameters.flatMap(({ name, choices: all }) =>
    all ? [` ${code(name)} is ${oneOf(all.map((choice) => code(`'${choice}'`)))}.`] : [],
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
