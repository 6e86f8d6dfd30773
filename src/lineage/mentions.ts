import type { LoweredPlan } from '../relations/lowered-plan.js';
import { inputsOf, type Relation } from '../relations/relation.js';
import { columnsIn } from '../relations/scalar.js';

/** Columns of a table that a relation looks at. Without `names`, all of them. */
export interface Mention {
  readonly table: Relation;
  readonly names?: readonly string[];
}

const of = (table: Relation, names: readonly string[] | undefined): Mention[] => [{ table, names }];
const namesOf = (keys: readonly { name: string }[]): string[] => keys.map(({ name }) => name);

/** The columns by which a relation filters, joins, groups or orders rows. */
export function choosingIn(relation: Relation): Mention[] {
  switch (relation.kind) {
    case 'filter':
      return of(relation.input, columnsIn([relation.condition]));
    case 'join':
      return [
        ...relation.keys.flatMap(([left, right]) => [...of(relation.input, [left]), ...of(relation.right, [right])]),
        ...(relation.match ? choosingIn(relation.match.whole) : []),
      ];
    case 'aggregate':
    case 'across':
    case 'distinct':
      return of(relation.input, relation.keys);
    case 'pivot':
      return of(relation.input, [...relation.keys, relation.namesFrom]);
    case 'window':
      return of(relation.input, [...relation.keys, ...namesOf(relation.order)]);
    case 'sort':
      return of(relation.input, namesOf(relation.order));
    case 'blanks':
      return of(relation.input, relation.strategy === 'drop' ? relation.names : relation.keys);
    case 'explode':
      return of(relation.input, relation.names);
    default:
      return [];
  }
}

/** The other columns that a relation goes by the names of. */
export function namedIn(relation: Relation): Mention[] {
  switch (relation.kind) {
    case 'project':
    case 'window':
    case 'aggregate':
      return of(relation.input, columnsIn(relation.values.map(([, value]) => value)));
    case 'conform':
      return of(
        relation.input,
        relation.conversions.map(([name]) => name),
      );
    case 'rename':
      return of(
        relation.input,
        relation.names.map(([name]) => name),
      );
    case 'drop':
    case 'blanks':
    case 'unpivot':
      return of(relation.input, relation.names ?? []);
    case 'pivot':
      return of(relation.input, [relation.valuesFrom]);
    case 'assert':
      return of(relation.input, columnsIn(relation.checks.map(({ failed }) => failed)));
    default:
      return [];
  }
}

/** Every relation that one rests on, in its step and in earlier ones, each once. `behind` picks the inputs to follow. */
export function ancestry(
  plan: LoweredPlan,
): (
  roots: Iterable<Relation>,
  behind?: (relation: Relation, inputs: readonly Relation[]) => readonly Relation[],
) => Set<Relation> {
  const steps = new Map(plan.lowered.map((one) => [one.step.id, one]));
  const results = (ids: readonly (string | undefined)[] = []): Relation[] =>
    ids.flatMap((id) => (id === undefined ? [] : (steps.get(id)?.relation ?? [])));
  const before = (relation: Relation): readonly Relation[] => {
    if (relation.kind === 'input') return results(steps.get(relation.step)?.sources[relation.index]);
    // A query's inputs are only handles: its rows come from the tables that it names.
    if (relation.kind === 'scan') return results(relation.reads?.tables.map(({ step }) => step));
    return inputsOf(relation);
  };
  return (roots, behind = (_, inputs) => inputs) => {
    const all = new Set(roots);
    for (const relation of all) for (const one of behind(relation, before(relation))) all.add(one);
    return all;
  };
}
