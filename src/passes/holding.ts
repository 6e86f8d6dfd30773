import { bare } from '../functions/value.js';
import { isNumeric, isVague } from '../plan/shape.js';
import { over, type Relation, type RelationOf } from '../relations/relation.js';
import type { Conversion, Named } from '../relations/scalar.js';
import type { Need } from './needs.js';

/** The types that later steps were compiled for, of the columns that they compute with. */
function heldTypes({ columns }: Relation, need: Need): Named<Conversion> {
  return [...columns].flatMap(([name, type]) =>
    need.columns.get(name)?.isComputed && !isVague(type) ? [[name, { type: bare(type) }] as const] : [],
  );
}

/** A relation whose columns come from outside, held to the types that the plan computes with. */
export function held(input: Relation, need: Need, isFromOutside: (name: string) => boolean = () => true): Relation {
  const conversions = heldTypes(input, need).filter(([name]) => isFromOutside(name));
  return conversions.length > 0 ? over(input, { kind: 'conform', input, conversions }) : input;
}

/** A reader holds its columns itself, since text such as 1.10 must never be taken for a number first. */
export function heldScan(scan: RelationOf<'scan'>, need: Need): Relation {
  if (!scan.conversions) return held(scan, need);
  const stated = new Map(scan.conversions);
  const texts = [...need.columns]
    .filter(([name, { isText }]) => isText && isVague(scan.columns.get(name) ?? { type: 'any' }))
    .map(([name]) => [name, { type: { type: 'str' } }] as const);
  const found = [...heldTypes(scan, need), ...texts].filter(([name]) => !stated.has(name));
  const keys = found
    .filter(([name, { type }]) => need.columns.get(name)?.isKey && isNumeric(type))
    .map(([name]) => name);
  return {
    ...scan,
    sampled: found,
    only: scan.abilities.includes('prunes') && !need.hasRest ? [...need.columns.keys()].sort() : undefined,
    keys: scan.abilities.includes('spellsKeys') && keys.length > 0 ? keys : undefined,
  };
}
