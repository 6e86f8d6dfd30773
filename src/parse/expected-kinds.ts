import type { Fault } from '../diagnostics/diagnostic.js';
import { quote, suggest } from '../diagnostics/wording.js';
import { type Entry, isNull, type Tree } from '../plan/tree.js';

export function itemsOf(tree: Tree | undefined, what: string, faults: Fault[]): readonly Tree[] {
  if (tree?.kind === 'list') return tree.items;
  if (tree && !isNull(tree)) faults.push({ code: 'PLAN_INVALID', message: `${what} must be a list.`, at: tree.at });
  return [];
}

export function entriesOf(tree: Tree | undefined, what: string, faults: Fault[]): readonly Entry[] {
  if (tree?.kind === 'map') return tree.entries;
  if (tree && !isNull(tree))
    faults.push({ code: 'PLAN_INVALID', message: `${what} must be a map of names to values.`, at: tree.at });
  return [];
}

export function refuseOtherKeys(tree: Tree, known: readonly string[], what: string, faults: Fault[]): void {
  for (const { key, keyAt } of tree.kind === 'map' ? tree.entries : []) {
    if (known.includes(key)) continue;
    faults.push({
      code: 'PLAN_INVALID',
      message: `${what} has no key ${quote(key)}.`,
      hint: suggest(key, known, 'keys'),
      at: keyAt,
    });
  }
}
