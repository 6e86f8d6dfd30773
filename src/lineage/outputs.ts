import { placesWrittenBy } from '../connectors/places.js';
import { argumentsWithRole } from '../plan/checked-plan.js';
import { filledIn, shownPath } from '../plan/paths.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import { type Relation, relationsAndRulesIn } from '../relations/relation.js';
import { ancestry, choosingIn } from './mentions.js';
import { type Lineage, originsOf, type SourceColumn } from './origins.js';

/** A table that a plan writes, prints or serves. */
export interface Output {
  readonly step: string;
  /** As in out/orders.csv or shop.db/orders. One that is not written goes by its step. */
  readonly name: string;
  readonly table: Relation;
}

/** A step that filters, joins, groups or orders an output's rows, and the input's column that it goes by. */
export interface Chooser {
  readonly step: string;
  readonly source: SourceColumn;
  /** Own code or a model lies in between, so it may not go by this one. */
  readonly isHidden: boolean;
}

export interface PlanLineage {
  readonly outputs: readonly Output[];
  valueOf(output: Output, column: string): Lineage;
  /** With a column, also what picks the other rows that a window computes it from. */
  rowsOf(output: Output, column?: string): Chooser[];
}

function outputsOf({ lowered, endings, variables }: LoweredPlan): Output[] {
  return lowered.flatMap(({ step, relation }) => {
    const [place] = placesWrittenBy(step, variables, {});
    const call = relationsAndRulesIn(relation).find(({ kind }) => kind === 'write' || (place && kind === 'opaque'));
    const [table] = call && 'inputs' in call ? call.inputs : [];
    const [file] = place ? argumentsWithRole(step, 'output') : [];
    const name =
      place?.kind === 'table' ? place.path.replace(/\.csv$/, '') : file && shownPath(filledIn(file, variables));
    if (table) return [{ step: step.id, name: name ?? step.id, table }];
    const isEnding = step.type === 'DataFrame' && endings.some((one) => one.name === step.output);
    return isEnding ? [{ step: step.id, name: step.id, table: relation }] : [];
  });
}

/** These keep every row, and their keys matter only to the columns that they make. */
const onlyMakesValues = (relation: Relation): boolean =>
  relation.kind === 'window' || (relation.kind === 'blanks' && relation.strategy !== 'drop');

function trace(plan: LoweredPlan): PlanLineage {
  const origins = originsOf(plan);
  const behind = ancestry(plan);
  const choosersAt = (relation: Relation): Chooser[] => {
    const { step } = relation;
    const all = (table: Relation, names: Iterable<string> = table.columns.keys()): Lineage[] =>
      [...names].map((name) => origins.within(table, name));
    const isOwn = relation.kind === 'opaque' && !!relation.isForeign;
    const lineages =
      relation.kind === 'scan'
        ? (relation.reads?.choosing ?? []).map((one) => origins.stored(step, one))
        : isOwn
          ? relation.inputs.flatMap((input) => all(input))
          : choosingIn(relation).flatMap(({ table, names }) => all(table, names));
    return lineages.flatMap(({ sources, isHidden }) =>
      sources.map((source) => ({ step, source, isHidden: isHidden || isOwn })),
    );
  };
  return {
    outputs: outputsOf(plan),
    valueOf: ({ table }, column) => origins.within(table, column),
    rowsOf({ table }, column) {
      const all = [...behind([table])].reverse();
      // A window's keys count if it makes the column, or one that rows are chosen by, such as a rank.
      const mentions = all.filter((one) => !onlyMakesValues(one)).flatMap(choosingIn);
      const making = new Set(
        [...mentions, { table, names: column === undefined ? [] : [column] }]
          .flatMap((one) => (one.names ?? []).flatMap((name) => origins.within(one.table, name).makers ?? []))
          .map(({ step }) => step),
      );
      const fills = (one: Relation): boolean =>
        one.kind === 'blanks' && column !== undefined && (one.names?.includes(column) ?? true);
      return all.filter((one) => !onlyMakesValues(one) || making.has(one.step) || fills(one)).flatMap(choosersAt);
    },
  };
}

const known = new WeakMap<LoweredPlan, PlanLineage>();

export function lineageOf(plan: LoweredPlan): PlanLineage {
  return known.get(plan) ?? known.set(plan, trace(plan)).get(plan)!;
}

/** Whether an output has a column, or may have because not all of its columns are known. */
export function mayGive({ table }: Output, column: string): boolean {
  return table.columns.has(column) || (table.openSince !== undefined && !table.isSampled);
}
