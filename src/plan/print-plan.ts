import { parseDocument, visit } from 'yaml';
import { type Code, layOut, prefixed } from './layout.js';
import type { Plan, Step } from './plan.js';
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

/** The paper's JSON shape, with a line for each node and edge so that a change is a small diff. */
export function printJson(plan: Plan): string {
  const text = JSON.stringify;
  const params = ({ id, params: entries }: Step): Code => prefixed(`${text(id)}: `, entriesCode(entries));
  const variables = plan.variables.map(({ name, type, env, secret, description, default: fallback }) =>
    prefixed(
      `${text(name)}: `,
      object([
        ...Object.entries({ type, env, secret: secret || undefined, description }).flatMap(([key, value]) =>
          value === undefined ? [] : [[key, text(value)] as const],
        ),
        ...(fallback ? [['default', jsonOf(fallback)] as const] : []),
      ]),
    ),
  );
  const sections = [
    ...Object.entries({ description: plan.description, task_digest: plan.taskDigest, origin: plan.origin }).map(
      ([key, value]) => value && `  "${key}": ${text(value)}`,
    ),
    variables.length > 0 && section('variables', '{', variables, '}'),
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
    plan.flags.length && section('flags', '[', plan.flags.map(jsonOf), ']'),
    plan.glueCode && `  "glue_code": ${jsonOf(plan.glueCode)}`,
  ];
  return `{\n${sections.filter(Boolean).join(',\n')}\n}\n`;
}

/** In the syntax that the file's name calls for. */
export function printPlan(plan: Plan, file: string): string {
  if (!/\.ya?ml$/i.test(file)) return printJson(plan);
  const document = parseDocument(printJson(plan), { intAsBigInt: true });
  visit(document, {
    Collection: (_, node, path) => void (node.flow = path.length > 3),
    Scalar: (_, node) => void (node.type = undefined),
  });
  return document.toString({ lineWidth: STYLE.width });
}
