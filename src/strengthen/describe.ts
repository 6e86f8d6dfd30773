import { quote } from '../diagnostics/wording.js';
import type { InputTable } from '../run/inputs.js';
import type { Mutant } from '../strength/mutants.js';
import type { Witness } from '../witness/find-witnesses.js';

/** A plan that a case is to tell from the right one: a mutant, or the plan before a change. */
export interface Target extends Omit<Mutant, 'kind'> {
  readonly kind?: Mutant['kind'];
  /** One that is known already. The right plan may stop on it. */
  readonly witness?: Witness;
}

/** A row of a case, and what would happen without it. */
export interface Purpose {
  readonly table: InputTable;
  readonly index: number;
  /** The targets that would pass. Undefined if the plan would stop. */
  readonly catches?: readonly Target[];
}

/** As in "row 1 or 2 of a.csv or row 1 of b.csv". */
function rowsText(rows: readonly Purpose[], word: 'and' | 'or'): string {
  return [...Map.groupBy(rows, ({ table }) => table.name)]
    .map(([name, all]) => `row ${all.map(({ index }) => index + 1).join(` ${word} `)} of ${name}`)
    .join(` ${word} `);
}

function gapsText(targets: readonly Target[]): string {
  return [...Map.groupBy(targets, ({ step }) => step)]
    .map(([step, all]) => `${[...new Set(all.map(({ sentence }) => sentence))].join(', and ')} (step ${quote(step)})`)
    .join(', and ');
}

/** What would go unshown without each row. Changes that rest on the same rows share a sentence. */
export function describe(purposes: readonly Purpose[], targets: readonly Target[]): string {
  const rowsFor = (target: Target): Purpose[] => purposes.filter(({ catches }) => catches?.includes(target));
  const place = (target: Target): number => purposes.indexOf(rowsFor(target).at(-1)!);
  const byRows = Map.groupBy(
    targets.toSorted((a, b) => place(a) - place(b)),
    (target) => rowsText(rowsFor(target), 'or') || 'this case',
  );
  const needed = purposes.filter(({ catches }) => !catches);
  const ordinary = purposes.filter(({ catches }) => catches?.length === 0);
  return [
    'Written by `plangate strengthen`. The expected files come from the plan.',
    ...[...byRows].map(([rows, all]) => `Without ${rows}, ${gapsText(all)}.`),
    ...(needed.length > 0 ? [`Without ${rowsText(needed, 'or')}, the plan would stop.`] : []),
    ...(ordinary.length > 0 ? [`To show the columns and their types, it has ${rowsText(ordinary, 'and')}.`] : []),
  ].join(' ');
}
