import type { Dataset, Field } from './dataset.js';
import { type Aim, withNumber } from './edits.js';
import { groupAims, joinAims, sizeAims } from './group-aims.js';
import { awkwardAim, blankAim, constantAim, fragmentAim } from './value-aims.js';

const TOKEN = /--.*|'((?:[^']|'')*)'|"([^"]*)"|([\p{L}_][\p{L}\d_]*)|(-?\d+(?:\.\d+)?)|(=)/gu;
const COUNTS = /^(count|limit|offset|row_number|rank|dense_rank)$/i;

/** The field at a constant while the one before it is 1 or 0, in case the query takes their product or their sum. */
function productAims(other: Field, field: Field, constant: string): Aim[] {
  if (other === field || other.table !== field.table || other.spelling?.kind !== 'number') return [];
  const aim = constantAim(field, constant);
  return [1, 0].map((neutral) => ({
    ...aim,
    make: (material) => aim.make({ ...material, seed: withNumber(material.seed, other, neutral) }),
  }));
}

/**
 * A query's tree keeps no values, so this goes by its words: a constant belongs to the column that was named last, and
 * two columns with `=` between them are joined. `fieldsNamed` gives the fields that a column of that name is made of.
 */
export function queryAims(data: Dataset, query: string, fieldsNamed: (name: string) => Field[]): Aim[] {
  const aims: Aim[] = [];
  const named = new Set<Field>();
  const sizes = new Set<number>();
  let [previous, last]: [Field[], Field[]] = [[], []];
  let [isCount, isEqual] = [false, false];
  for (const [, text, quoted, word, number, equals] of query.matchAll(TOKEN)) {
    const fields = (quoted ?? word) ? fieldsNamed((quoted ?? word)!) : [];
    if (fields.length > 0) {
      for (const ours of isEqual ? last : [])
        for (const theirs of fields.filter(({ table }) => table !== ours.table)) {
          data.link(ours, theirs);
          aims.push(...joinAims(data, ours, theirs), ...joinAims(data, theirs, ours));
        }
      for (const field of fields) named.add(field);
      [previous, last] = [last, fields];
    }
    const constant = text?.replaceAll("''", "'") ?? number;
    isEqual = !!equals || (isEqual && fields.length === 0 && constant === undefined);
    isCount ||= COUNTS.test(word ?? '');
    if (constant === undefined) continue;
    if (number && isCount) sizes.add(Number(number));
    for (const factor of number ? previous : [])
      aims.push(...last.flatMap((field) => productAims(factor, field, constant)));
    const fragment = constant.replace(/^%|%$/g, '');
    aims.push(
      ...last.map((field) => (fragment === constant ? constantAim(field, constant) : fragmentAim(field, fragment))),
    );
  }
  const measures = [...named];
  const groupings = [[], ...measures.map((key) => [key])].map((keys) => ({ keys, measures }));
  return [
    ...aims,
    ...measures.map(blankAim),
    ...groupings.slice(0, 4).flatMap((grouping) => [...sizes].flatMap((size) => sizeAims(data, grouping, size))),
    ...groupings.slice(0, 4).flatMap((grouping) => groupAims(data, grouping)),
    ...measures.map(awkwardAim),
  ];
}
