import type { NodeDeclaration } from '../registry/declaration.js';
import { takesProducer } from '../registry/json-schema.js';
import type { Step } from './plan.js';
import { isNull, type Scalar, type Tree } from './tree.js';

/** The pipelines that a reader names. `producer: false` names none. */
export type Producers = readonly Scalar[];

const isName = (tree: Tree): tree is Scalar =>
  tree.kind === 'scalar' && ['string', 'number'].includes(typeof tree.value) && /^[^$]+$/.test(tree.text);

export function producerGiven({ params }: Step, node: NodeDeclaration): Tree | undefined {
  return params.find(({ key, value }) => key === 'producer' && !isNull(value) && takesProducer(node))?.value;
}

/** Undefined if the reader says nothing, or nothing that makes sense. */
export function producersOf(step: Step, node: NodeDeclaration): Producers | undefined {
  const given = producerGiven(step, node);
  if (!given) return undefined;
  if (given.kind === 'scalar' && given.value === false) return [];
  const items = given.kind === 'list' ? given.items : [given];
  return items.length > 0 && items.every(isName) ? items : undefined;
}
