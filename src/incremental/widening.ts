import { UNITS } from '../functions/groups/date.js';
import type { Widening } from '../relations/increment.js';
import { type Derive, isCopy, nestsIn } from './derivations.js';
import type { Grouping } from './new-rows.js';

/**
 * The least that a source must read beyond its new rows for all the groupings to get whole groups. Undefined if
 * nothing short of all its rows will do. Only a source that `hasOldRows` at hand can look for the rest of a group.
 */
export function wideningFor(
  groupings: readonly Grouping[],
  column: string,
  derive: Derive,
  hasOldRows: boolean,
): Widening | undefined {
  const keys = groupings.map(({ input, keys: names }) =>
    names.flatMap((name) => derive(input, name) ?? []).filter(({ isOfGroup }) => !isOfGroup),
  );
  const isWholeFrom = (period?: string): boolean =>
    keys.every((all) =>
      all.some((key) => key.column === column && (!key.period || (!!period && nestsIn(key.period, period)))),
    );
  if (isWholeFrom()) return {};
  const period = Object.keys(UNITS).find(isWholeFrom);
  if (period) return { period };
  const [first = [], ...others] = keys.map((all) => all.filter(isCopy).map((key) => key.column));
  const groups = [...new Set(first)].filter((name) => others.every((names) => names.includes(name)));
  return hasOldRows && groups.length > 0 ? { groups } : undefined;
}
