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
export function printJson(plan: Pick<Plan, 'steps' | 'taskDigest'> & Partial<Plan>): string {
  const text = JSON.stringify;
  const params = ({ id, params: entries }: Step): Code => prefixed(`${text(id)}: `, entriesCode(entries));
  const variables = (plan.variables ?? []).map(({ name, type, env, secret, description, default: fallback }) =>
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
    plan.taskDigest && `  "task_digest": ${text(plan.taskDigest)}`,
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
    plan.flags?.length && section('flags', '[', plan.flags.map(jsonOf), ']'),
    plan.glueCode && `  "glue_code": ${jsonOf(plan.glueCode)}`,
  ];
  return `{\n${sections.filter(Boolean).join(',\n')}\n}\n`;
}
