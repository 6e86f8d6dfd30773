import { QUARANTINE_SETTINGS, quarantines } from '../connectors/quarantine.js';
import type { BoundStep } from '../plan/checked-plan.js';
import type { Entry, Tree } from '../plan/tree.js';
import { code, leftOut, type Mistake } from './mistake.js';

/** These judge the whole table, and so choose no rows. */
export const OF_WHOLE_TABLE = ['min_rows', 'max_rows', 'max_failed_share'];

/** The value without each of its items in turn, or nothing if it has only one. */
function shortened(value: Tree): { readonly name: string; readonly rest: Tree }[] {
  if (value.kind === 'map' && value.entries.length > 1)
    return value.entries.map(({ key }, index) => ({
      name: key,
      rest: { ...value, entries: value.entries.toSpliced(index, 1) },
    }));
  if (value.kind !== 'list' || value.items.length < 2) return [];
  return value.items.flatMap((item, index) =>
    item.kind === 'scalar' ? [{ name: item.text, rest: { ...value, items: value.items.toSpliced(index, 1) } }] : [],
  );
}

/** A forgotten limit on the share of bad rows and, where rules choose the rows to quarantine, a forgotten rule. */
export function ruleMistakes(step: BoundStep): Mistake<readonly Entry[]>[] {
  const choosesRows = step.declaration.effect === 'check' && quarantines(step);
  return step.params.flatMap((entry, index) => {
    const { key, keyAt: at, value } = entry;
    const isRule = choosesRows && ![...QUARANTINE_SETTINGS, ...OF_WHOLE_TABLE, 'condition'].includes(key);
    if (!isRule && key !== 'max_failed_share') return [];
    const parts = shortened(value).map(({ name, rest }) => ({
      ...leftOut('dropped', `${code(name)} in ${code(key)}`),
      at,
      wrong: step.params.with(index, { ...entry, value: rest }),
    }));
    return parts.length > 0
      ? parts
      : [{ ...leftOut('dropped', code(key)), at, wrong: step.params.toSpliced(index, 1) }];
  });
}
