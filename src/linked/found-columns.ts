import type { Link } from '../graph/graph.js';
import { isMoment, isNumeric, isVague, type Typed, UNKNOWN } from '../plan/shape.js';
import type { Runnable } from '../run/execute.js';
import { readInputs } from '../run/inputs.js';
import { inspect } from '../run/inspect.js';
import type { FixtureCase } from '../workspace/cases.js';
import { openerOf, type Slot } from './handover.js';
import type { Rehearsal } from './rehearsal.js';

export type Columns = ReadonlyMap<string, Typed>;

/** Types within one of these stand in for each other, as far as a file's spelling tells. */
export function familyOf(type: Typed | undefined): string | undefined {
  if (!type || isVague(type)) return undefined;
  return isNumeric(type) ? 'numbers' : isMoment(type) ? 'dates' : type.type === 'str' ? 'text' : type.type;
}

export function differInType(one: Typed | undefined, other: Typed | undefined): boolean {
  return !!familyOf(one) && !!familyOf(other) && familyOf(one) !== familyOf(other);
}

export const isOnServer = (slot: Slot): boolean =>
  slot.table !== undefined && slot.connector.kind === 'database server';

/** How names are compared at a slot. */
export const folding = (slot: Slot) => (name: string) =>
  slot.table !== undefined && slot.connector.dialect.ignoresCase ? name.toLowerCase() : name;

/**
 * The columns that a link's reader finds in a case when it declares none, so with the types that the format itself keeps.
 * A server tells only their names, and only to a plan that compiles. Undefined if the reader cannot tell.
 */
export async function foundColumns(
  rehearsal: Rehearsal,
  { consumer, reader }: Link,
  slot: Slot,
  fixture: FixtureCase,
  runnable?: Runnable,
): Promise<Columns | undefined> {
  const { runner } = rehearsal.scope;
  if (isOnServer(slot)) {
    const tables = runnable ? await readInputs(runner, runnable, fixture) : [];
    const table = tables.find(({ name }) => name === reader.name);
    return table && new Map(table.columns.map((name) => [name, UNKNOWN]));
  }
  const { steps, variables } = rehearsal.outline(consumer);
  const step = steps.find(({ id }) => id === reader.step);
  const opener = slot.table === undefined ? step : openerOf(step, steps);
  if (!opener) return undefined;
  const args = new Map([...opener.args].filter(([name]) => !['columns', 'format'].includes(name)));
  const [sample] = await inspect(runner, [{ ...opener, args }], variables, [fixture]);
  const { columns, tables } = sample?.readings.get(opener.id) ?? {};
  const fold = folding(slot);
  const found = slot.table === undefined ? columns : tables?.find(([name]) => fold(name) === fold(slot.table))?.[1];
  return found?.length ? new Map(found) : undefined;
}
