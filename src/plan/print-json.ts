import { type Code, layOut, prefixed } from './layout.js';
import type { Plan, Step, Variable } from './plan.js';
import { type Entry, jsonOf, type Tree } from './tree.js';

const STYLE = { width: 110, indent: '  ', trailingComma: false };

function object(members: readonly (readonly [string, Code])[]): Code {
  return { open: '{', items: members.map(([key, value]) => prefixed(`${JSON.stringify(key)}: `, value)), close: '}' };
}

function entriesCode(entries: readonly Entry[]): Code {
  return object(entries.map(({ key, value }) => [key, treeCode(value)]));
}

function treeCode(tree: Tree): Code {
  if (tree.kind === 'scalar') return jsonOf(tree);
  return tree.kind === 'list' ? { open: '[', items: tree.items.map(treeCode), close: ']' } : entriesCode(tree.entries);
}

function section(key: string, open: string, items: readonly Code[], close: string): string {
  const lines = items.map((item) => layOut(item, STYLE, '    ')).join(',\n');
  return `  "${key}": ${open}${lines && `\n${lines}\n  `}${close}`;
}

const text = JSON.stringify;

function variableCode({ name, type, env, secret, description, default: fallback }: Variable): Code {
  const stated = Object.entries({ type, env, secret: secret || undefined, description }).filter(
    ([, value]) => value !== undefined,
  );
  return prefixed(
    `${text(name)}: `,
    object([
      ...stated.map(([key, value]) => [key, text(value)] as const),
      ...(fallback ? [['default', jsonOf(fallback)] as const] : []),
    ]),
  );
}

/** What a plan has besides its steps, as members of an object. */
export function headerMembers({ description, taskDigest, origin, engine, variables, flags, glueCode }: Plan): Code[] {
  const words = Object.entries({ description, task_digest: taskDigest, origin, engine, glue_code: glueCode?.text });
  return [
    ...words.flatMap(([key, value]) => (value ? [`"${key}": ${text(value)}`] : [])),
    ...(variables.length > 0 ? [{ open: '"variables": {', items: variables.map(variableCode), close: '}' }] : []),
    ...(flags.length > 0 ? [{ open: '"flags": [', items: flags.map(jsonOf), close: ']' }] : []),
  ];
}

function chainedCode({ id, node, inputs, namesInputs, params }: Step): Code {
  const names = inputs.map(({ name }) => text(name));
  return object([
    ['id', text(id)],
    ['type', text(node)],
    ...(namesInputs ? [['input', names.length === 1 ? names[0]! : `[${names.join(', ')}]`] as const] : []),
    ...(params.length > 0 ? [['params', entriesCode(params)] as const] : []),
  ]);
}

/** A chain has only its nodes. Any other plan has the paper's JSON shape, with a line for each node and edge so that a change is a small diff. */
export function printJson(plan: Plan): string {
  const params = ({ id, params: entries }: Step): Code => prefixed(`${text(id)}: `, entriesCode(entries));
  const header = headerMembers(plan).map((member) => layOut(member, STYLE, STYLE.indent));
  const sections = plan.isChain
    ? [section('nodes', '[', plan.steps.map(chainedCode), ']')]
    : [
        section(
          'nodes',
          '[',
          plan.steps.map(({ id, node }) => `{"id": ${text(id)}, "type": ${text(node)}}`),
          ']',
        ),
        section(
          'edges',
          '[',
          plan.steps.flatMap(({ id, inputs }) => inputs.map(({ name }) => `[${text(name)}, ${text(id)}]`)),
          ']',
        ),
        section('parameters', '{', plan.steps.filter((step) => step.params.length > 0).map(params), '}'),
      ];
  return `{\n${[...header, ...sections].join(',\n')}\n}\n`;
}
