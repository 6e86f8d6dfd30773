import type { BoundStep } from '../plan/checked-plan.js';
import type { Entry, List, Scalar, Tree } from '../plan/tree.js';
import type { SiblingOf } from './formula-mistakes.js';
import { code, leftOut, type Mistake, swapped } from './mistake.js';

type Params = readonly Entry[];

/** An item of a list, and what it is called. `{a: x, b: y}` among keys is two items. */
type Item = Tree & { readonly text: string };

function itemsOf({ params }: BoundStep, name: string): Item[] {
  const value = params.find(({ key }) => key === name)?.value;
  return (value?.kind === 'list' ? value.items : value ? [value] : []).flatMap((item): Item[] => {
    if (item.kind === 'map')
      return item.entries.map((one) => ({ ...item, entries: [one], text: one.key, at: one.keyAt }));
    return item.kind === 'scalar' && item.value !== null ? [item] : [];
  });
}

/** Sets a parameter, or removes it. */
export function withParam(params: Params, key: string, value: Tree | undefined): Params {
  const others = params.filter((entry) => entry.key !== key);
  return value ? [...others, { key, keyAt: value.at, value }] : others;
}

function withList(params: Params, key: string, items: readonly Item[]): Params {
  const [first] = items;
  return withParam(params, key, items.length > 1 ? { kind: 'list', items, at: first!.at } : first);
}

/** A list of booleans that is declared right after a list of columns gives their directions. */
function directionsOf({ declaration: { parameters } }: BoundStep, name: string): string | undefined {
  const names = Object.keys(parameters);
  const next = names[names.indexOf(name) + 1];
  return next && parameters[next]!.many && parameters[next]!.type === 'boolean' ? next : undefined;
}

function directionMistakes(step: BoundStep, columns: readonly Item[], name: string): Mistake<Params>[] {
  const given = itemsOf(step, name).filter((item) => item.kind === 'scalar');
  const directions = columns.map(({ at }, index): Scalar => {
    const value = step.declaration.parameters[name]!.default === true;
    return given[index] ?? given[0] ?? { kind: 'scalar', value, text: String(value), at };
  });
  return directions.map((direction, index) => {
    const value = !direction.value;
    const [right, wrong] = value ? ['descending', 'ascending'] : ['ascending', 'descending'];
    const column = code(columns[index]!.text);
    return {
      kind: 'order',
      change: `${column} ${right} to ${wrong}`,
      sentence: `no case tells ${right} from ${wrong} order of ${column}`,
      at: direction.at,
      wrong: withList(step.params, name, directions.with(index, { ...direction, value, text: String(value) })),
    };
  });
}

/** The slips in the columns that a step groups, orders or joins by: one is forgotten, mixed up, or turned round. */
export function keyMistakes(step: BoundStep, isJoin: boolean, siblingOf: SiblingOf): Mistake<Params>[] {
  const { parameters } = step.declaration;
  const lists = Object.keys(parameters).filter((name) => parameters[name]!.role === 'column');
  const named = lists.flatMap((name) => itemsOf(step, name).map(({ text }) => text));
  return lists.flatMap((name) => {
    const columns = itemsOf(step, name);
    const directions = directionsOf(step, name);
    // The lists whose items go with these one for one.
    const paired = [...(isJoin ? lists : [name]), ...(directions ? [directions] : [])].filter(
      (other) => itemsOf(step, other).length === columns.length,
    );
    const where = `in ${code(name)}`;
    const slips = columns.flatMap((column, index): Mistake<Params>[] => {
      const { at, text } = column;
      const without = paired.reduce(
        (params, other) => withList(params, other, itemsOf(step, other).toSpliced(index, 1)),
        step.params,
      );
      const forgotten = { ...leftOut('key', code(text), where), at, wrong: without };
      // One mix-up for each list. Whether its other columns matter shows when they are left out.
      const sibling = index === 0 ? siblingOf(text, named) : undefined;
      if (sibling === undefined || column.kind !== 'scalar') return [forgotten];
      const wrong = withList(step.params, name, columns.with(index, { ...column, value: sibling, text: sibling }));
      return [forgotten, { ...swapped('column', text, sibling, where), at, wrong }];
    });
    return [...(directions ? directionMistakes(step, columns, directions) : []), ...slips];
  });
}

/** In a given order of values, two neighbours change places. */
export function rankMistakes(list: List, key: string): Mistake<Tree>[] {
  const items = list.items.filter((item) => item.kind === 'scalar');
  return items.slice(1).map((later, index) => {
    const earlier = items[index]!;
    return {
      kind: 'order',
      change: `${code(later.text)} before ${code(earlier.text)} in ${code(key)}`,
      sentence: `no case shows that ${code(earlier.text)} comes before ${code(later.text)} in ${code(key)}`,
      at: later.at,
      wrong: { ...list, items: items.toSpliced(index, 2, later, earlier) },
    };
  });
}
