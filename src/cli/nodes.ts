import { UsageError } from '../diagnostics/usage-error.js';
import { quote, suggest } from '../diagnostics/wording.js';
import { planSchema } from '../plan/plan-schema.js';
import { FUNCTIONS } from '../functions/functions.js';
import type { NodeDeclaration } from '../registry/declaration.js';
import { byPurpose, describeFunctions, describeNode } from '../report/reference.js';
import { findRoot, openWorkspace } from '../workspace/workspace.js';
import type { Outcome } from './shell.js';

export function nodes(wanted: string | undefined, options: { schema?: boolean }): Outcome {
  const { registry } = openWorkspace(findRoot('.'));
  if (options.schema)
    return { ok: true, text: JSON.stringify(planSchema(registry), null, 2), json: { schema: planSchema(registry) } };
  if (wanted === 'functions')
    return {
      ok: true,
      text: describeFunctions(),
      json: { functions: [...FUNCTIONS.values()].map((one) => ({ ...one, entry: undefined })) },
    };
  const names = registry.names.filter((name) => wanted === undefined || name.toLowerCase() === wanted.toLowerCase());
  if (wanted !== undefined && names.length === 0) {
    throw new UsageError(
      `There is no node ${quote(wanted)}. ${suggest(wanted, registry.names) ?? '`plangate nodes` lists them.'}`,
    );
  }
  const found = names.map((name) => registry.node(name)!);
  const width = Math.max(...names.map((name) => name.length));
  const line = ({ name, summary, own, shared, broken }: NodeDeclaration): string =>
    `  ${name.padEnd(width)}  ${broken ?? summary}${own || shared ? ' (your own)' : ''}`;
  const list = byPurpose(found).map(([heading, members]) => [heading, ...members.map(line)].join('\n'));
  const footer = '`plangate nodes NAME` describes one, and `plangate nodes functions` the expression functions.';
  return {
    ok: true,
    text: wanted === undefined ? [...list, footer].join('\n\n') : describeNode(found[0]!),
    json: { nodes: found },
  };
}
