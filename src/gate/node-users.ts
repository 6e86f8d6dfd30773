import { parseDocument } from '../parse/document.js';
import { parsePlan } from '../parse/parse-plan.js';
import { field, textOf, type Tree } from '../plan/tree.js';
import { snakeCase } from '../registry/read-declaration.js';
import { FileFault } from '../workspace/files.js';
import { readPipeline } from '../workspace/pipelines.js';
import type { Workspace } from '../workspace/workspace.js';

const DECLARATION = /^registry\/(?:shared\/)?([A-Z][A-Za-z\d]*)\.yaml$/;

/** Alike for a node's name and its spelling in LTP. */
const keyOf = (node: string): string => node.replaceAll('_', '').toLowerCase();

/** By path, the changed declarations of nodes that have no code, and had none. */
export function sharedNodesIn({ files }: Workspace, changed: readonly string[]): Map<string, string> {
  const templates = new Set([...files.names('templates').map((name) => `templates/${name}`), ...changed]);
  return new Map(
    changed.flatMap((path) => {
      const name = DECLARATION.exec(path)?.[1];
      return name && !templates.has(`templates/${snakeCase(name)}.py`) ? [[path, name] as const] : [];
    }),
  );
}

function nodesIn(steps: Tree | undefined): string[] {
  return steps?.kind === 'list' ? steps.items.flatMap((step) => textOf(field(step, 'type') ?? step) ?? []) : [];
}

/** The pipelines whose plans use one of these nodes, perhaps inside another shared node. */
export function usersOf(workspace: Workspace, nodes: Iterable<string>, pipelines: readonly string[]): string[] {
  const keys = new Set([...nodes].map(keyOf));
  if (keys.size === 0) return [];
  const { registry } = workspace;
  const parts = registry.names.flatMap((name) => {
    const source = registry.node(name)?.shared;
    return source ? [{ name, inner: nodesIn(field(parseDocument(source).tree, 'steps')).map(keyOf) }] : [];
  });
  for (const key of keys) for (const { name, inner } of parts) if (inner.includes(key)) keys.add(keyOf(name));
  return pipelines.filter((name) => {
    try {
      const { plan: source } = readPipeline(workspace, name);
      return !!source && !!parsePlan(source).plan?.steps.some(({ node }) => keys.has(keyOf(node)));
    } catch (error) {
      if (error instanceof FileFault) return true;
      throw error;
    }
  });
}
