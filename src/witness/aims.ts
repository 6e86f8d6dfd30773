import { flatten } from '../plan/checked-plan.js';
import { inputsOf, type Relation, type RelationOf } from '../relations/relation.js';
import type { Dataset, Field } from './dataset.js';
import type { Aim } from './edits.js';
import { constantOf } from './estimate.js';
import { FormulaAims } from './formula-aims.js';
import { groupAims, joinAims, sizeAims } from './group-aims.js';
import type { Part } from './parts.js';
import { queryAims } from './query-aims.js';
import { awkwardAim, blankAim, constantAim, fragmentAim } from './value-aims.js';

/** Of a step that takes every column of a wide table, so many are tried. */
const WIDEST = 24;

function fieldsIn(
  data: Dataset,
  { origins }: Part,
  input: Relation,
  names: Iterable<string> = input.columns.keys(),
): Field[] {
  return data.fieldsOf([...names].flatMap((name) => origins.within(input, name).sources)).slice(0, WIDEST);
}

function ofJoin(data: Dataset, part: Part, { input, right, keys }: RelationOf<'join'>): Aim[] {
  const sides = keys.map(
    ([ours, theirs]) => [fieldsIn(data, part, input, [ours]), fieldsIn(data, part, right, [theirs])] as const,
  );
  for (const [ours, theirs] of sides) for (const one of ours) for (const other of theirs) data.link(one, other);
  return [
    // A side's key may be made of no input, as are the names that an unpivot gives.
    ...sides.flatMap(([ours, theirs]) => [
      ...ours.flatMap((field) => joinAims(data, field, theirs[0])),
      ...theirs.flatMap((field) => joinAims(data, field, ours[0])),
    ]),
    ...[1, 0].flatMap((side) => groupAims(data, { keys: sides.flatMap((pair) => pair[side]!), measures: [] })),
  ];
}

/** A reader, a query or own code. All that can be seen of it are its arguments and its columns. */
function ofCall(data: Dataset, part: Part, relation: RelationOf<'scan' | 'opaque' | 'write'>): Aim[] {
  const given = [...relation.args.values()].flatMap(flatten);
  const tables = [relation, ...inputsOf(relation)];
  const query = relation.args.get('query');
  if (query && 'text' in query) {
    const fieldsNamed = (word: string): Field[] => {
      const isNamed = (name: string): boolean => name.toLowerCase() === word.toLowerCase();
      const traced = tables.flatMap((table) => fieldsIn(data, part, table, [...table.columns.keys()].filter(isNamed)));
      return [...new Set([...traced, ...data.fields.flat().filter(({ name }) => isNamed(name))])];
    };
    return queryAims(data, query.text, fieldsNamed);
  }
  const fields = [...new Set(tables.flatMap((table) => fieldsIn(data, part, table)))];
  const constants =
    relation.kind === 'opaque'
      ? given.flatMap((one) => (one.kind === 'scalar' && typeof one.value === 'number' ? [String(one.value)] : []))
      : [];
  return [
    ...constants.flatMap((constant) =>
      fields.filter(({ spelling }) => spelling).map((field) => constantAim(field, constant)),
    ),
    ...fields.map(blankAim),
    ...fields.map(awkwardAim),
    ...groupAims(data, { keys: fields.slice(0, 1), measures: [] }),
  ];
}

/** The rows that could show a mistake in one part of a plan, with the likeliest first. */
export function aimsOf(data: Dataset, part: Part): Aim[] {
  const { relation, scalar } = part;
  if (scalar) return new FormulaAims(data, part).of(scalar);
  if ('args' in relation) return ofCall(data, part, relation);
  if (relation.kind === 'input') return [];
  if (relation.kind === 'union')
    return relation.inputs.flatMap((input) =>
      groupAims(data, { keys: fieldsIn(data, part, input).slice(0, 1), measures: [] }),
    );
  const fields = (names?: readonly string[]): Field[] => fieldsIn(data, part, relation.input, names);
  const grouped = (keys?: readonly string[], measures?: readonly string[]): Aim[] =>
    groupAims(data, { keys: fields(keys), measures: fields(measures) });
  switch (relation.kind) {
    case 'join':
      return ofJoin(data, part, relation);
    case 'distinct':
      return grouped(relation.keys);
    case 'aggregate':
    case 'across':
      return grouped(relation.keys, []);
    case 'pivot':
      return grouped(relation.keys, [relation.namesFrom, relation.valuesFrom]);
    case 'window':
    case 'sort': {
      const [keys, order] = ['keys' in relation ? relation.keys : [], relation.order.map(({ name }) => name)];
      const ties = order.flatMap((_, index) => grouped([...keys, ...order.slice(0, index + 1)], order));
      return [...grouped(keys, order), ...ties];
    }
    case 'limit':
      return sizeAims(data, { keys: [], measures: [] }, Number(constantOf(relation.count)));
    case 'blanks':
      return [...fields(relation.names).map(blankAim), ...grouped(relation.keys, relation.names)];
    case 'explode':
      return fields(relation.names).flatMap((field) => [blankAim(field), fragmentAim(field, ',')]);
    case 'unpivot':
      return fields().map(blankAim);
    case 'verify': {
      const sizes = relation.rule.kind === 'height' ? [relation.rule.least, relation.rule.most] : [];
      return sizes.flatMap((size) => sizeAims(data, { keys: [], measures: [] }, size ?? NaN));
    }
    default:
      return [];
  }
}
