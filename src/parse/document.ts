import { type Fault, FILE_START, type Source } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import { LIMITS } from '../diagnostics/limits.js';
import { syntaxOf } from '../plan/syntax.js';
import type { Tree } from '../plan/tree.js';
import { jsonTree } from './json-tree.js';
import { checkNesting, pastLimit, Refusal } from './refusal.js';
import { yamlTree } from './yaml-tree.js';

export function checkText(text: string, mostBytes: number = LIMITS.planBytes): void {
  if (Buffer.byteLength(text) > mostBytes) throw pastLimit(mostBytes, 'byte', FILE_START);
  const unreadable = text.indexOf('\uFFFD');
  if (unreadable === -1) return;
  const at = { start: unreadable, end: unreadable + 1 };
  throw new Refusal({
    code: 'SYNTAX_ERROR',
    message: 'The file is not UTF-8 text.',
    hint: 'Save it with the UTF-8 encoding.',
    at,
  });
}

export function checkTree(tree: Tree, depth = 0): void {
  checkNesting(depth, tree.at);
  if (tree.kind === 'list') tree.items.forEach((item) => checkTree(item, depth + 1));
  if (tree.kind !== 'map') return;
  const seen = new Set<string>();
  for (const { key, keyAt, value } of tree.entries) {
    if (seen.has(key))
      throw new Refusal({ code: 'SYNTAX_ERROR', message: `The key ${quote(key)} is given twice.`, at: keyAt });
    seen.add(key);
    checkTree(value, depth + 1);
  }
}

/** A JSON or YAML file as a tree, or the fault that stops it from being one. */
export function parseDocument(
  { file, text }: Source,
  mostBytes?: number,
): { tree: Tree; fault?: never } | { tree?: never; fault: Fault } {
  try {
    checkText(text, mostBytes);
    const tree = syntaxOf(file) === 'yaml' ? yamlTree(text) : jsonTree(text);
    checkTree(tree);
    return { tree };
  } catch (error) {
    if (error instanceof Refusal) return { fault: error.fault };
    throw error;
  }
}
