import { quote } from '../diagnostics/wording.js';
import type { InputTable } from '../run/inputs.js';
import type { Mutant } from '../strength/mutants.js';
import type { Witness } from '../witness/find-witnesses.js';

const MOST_NAMED = 3;

/** A plan that a case is to tell from the right one: a mutant, or the plan before a change. */
export interface Target extends Omit<Mutant, 'kind'> {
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

function changes(targets: readonly Target[]): string {
  return [...Map.groupBy(targets, ({ step }) => step)]
    .map(([step, all]) => `${[...new Set(all.map(({ change }) => change))].join(', ')} in ${quote(step)}`)
    .join('; ');
}

/** Each change is named beside the rows that are there for little else, so that a shared row does not list them all. */
export function describe(purposes: readonly Purpose[], targets: readonly Target[]): string {
  const isFor = (target: Target): Purpose[] => purposes.filter(({ catches }) => catches?.includes(target));
  const homeOf = (target: Target): Purpose | undefined =>
    isFor(target).toSorted((a, b) => a.catches!.length - b.catches!.length)[0];
  const reasonFor = (purpose: Purpose): string => {
    const { catches } = purpose;
    if (!catches) return 'needed for the plan to finish';
    if (catches.length === 0) return 'an ordinary row, to go with the others';
    const named = catches.length <= MOST_NAMED ? catches : catches.filter((target) => homeOf(target) === purpose);
    return named.length > 0 ? `to catch ${changes(named)}` : 'needed by the other rows';
  };
  const rows = [...Map.groupBy(purposes, (one) => `of ${one.table.name}: ${reasonFor(one)}.`)].map(
    ([text, all]) => `${all.length > 1 ? 'Rows' : 'Row'} ${all.map(({ index }) => index + 1).join(', ')} ${text}`,
  );
  const others = targets.filter((target) => !homeOf(target));
  return [
    'Written by `plangate strengthen`. The expected files come from the plan.',
    ...rows,
    ...(others.length > 0 ? [`The case as a whole catches ${changes(others)}.`] : []),
  ].join(' ');
}
