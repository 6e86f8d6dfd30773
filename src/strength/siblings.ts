import { distance } from 'fastest-levenshtein';
import type { Typed } from '../plan/shape.js';
import { relationsIn, type Relation } from '../relations/relation.js';
import type { SiblingOf } from './formula-mistakes.js';

/** Finds, among the columns that come into a step, the one of the same type whose name is nearest. */
export function siblingsIn(root: Relation): SiblingOf {
  const relations = relationsIn(root);
  const inputs = relations.filter(({ kind }) => kind === 'input');
  const typeOf = (name: string): Typed | undefined =>
    [...inputs, root].map(({ columns }) => columns.get(name)).find(Boolean);
  return (name, others) => {
    const type = typeOf(name)?.type;
    if (type === undefined || type === 'any' || type === 'blank') return undefined;
    const table = inputs.find(({ columns }) => columns.has(name)) ?? root;
    const alike = [...table.columns].flatMap(([other, its]) =>
      its.type === type && other !== name && !others.includes(other) ? [other] : [],
    );
    const gap = (other: string): number => distance(name, other) / Math.max(name.length, other.length);
    return alike.toSorted((a, b) => gap(a) - gap(b))[0];
  };
}
