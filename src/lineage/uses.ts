import { argumentsWithRole } from '../plan/checked-plan.js';
import type { LoweredPlan, LoweredStep } from '../relations/lowered-plan.js';
import { inputsOf, type Relation, relationsAndRulesIn } from '../relations/relation.js';
import { ancestry, choosingIn, namedIn } from './mentions.js';
import { type Origins, originsOf, type SourceColumn } from './origins.js';

/** What a plan needs of one of its inputs. */
export interface Uses {
  /** Those that it declares, computes with or selects by name. */
  readonly columns: ReadonlySet<string>;
  /** Its other columns can reach an output too, or change one. */
  readonly passesRest: boolean;
}

/** Whether a table is the one that a place such as shop.db/orders names. `*` may be any. */
export function isTableAt(table: string | undefined, place: string | undefined): boolean {
  if (table === undefined || table === '*' || place === undefined) return true;
  return `/${place.toLowerCase()}`.endsWith(`/${table.toLowerCase().replace(/[/\\]/g, '_')}`);
}

function namedBy({ step, relation: root }: LoweredStep, origins: Origins): SourceColumn[] {
  const traced = (table: Relation, name: string): readonly SourceColumn[] => {
    const { sources, isHidden } = origins.within(table, name);
    // Own code may have made it of anything, which is no proof that it needs a column.
    return isHidden ? sources.filter(({ column }) => column === name) : sources;
  };
  const own = relationsAndRulesIn(root);
  // A join renames the columns that clash, whichever they are.
  const hasJoin = own.some(({ kind }) => kind === 'join');
  const inParameters = argumentsWithRole(step, 'column').map(({ text }) => text);
  return own.flatMap((relation) => {
    if (relation.kind === 'scan')
      return relation.reads
        ? relation.reads.named.flatMap((one) => origins.stored(step.id, one).sources)
        : (relation.conversions ?? []).map(([column]) => ({ step: step.id, column }));
    if (relation.kind === 'rename' && hasJoin) return [];
    const mentions =
      relation.kind === 'opaque' || relation.kind === 'write'
        ? relation.inputs.slice(0, 1).map((table) => ({ table, names: inParameters }))
        : [...choosingIn(relation), ...namedIn(relation)];
    return mentions.flatMap(({ table, names = [] }) => names.flatMap((name) => traced(table, name)));
  });
}

/** The inputs whose unnamed columns come out of a relation again. */
function carried(relation: Relation, inputs: readonly Relation[]): readonly Relation[] {
  if (relation.kind === 'join' && (relation.how === 'semi' || relation.how === 'anti')) return [relation.input];
  const isClosed = ['aggregate', 'pivot'].includes(relation.kind) || (relation.kind === 'project' && relation.isOnly);
  return isClosed ? [] : inputs;
}

/** The steps that read a table which is then taken whole: written, shown, given to own code or compared row by row. */
function takenWhole(plan: LoweredPlan): Set<string> {
  const roots = plan.lowered.flatMap(({ step, relation: root }) => [
    ...(plan.glueCode || plan.flow || plan.endings.some(({ name }) => name === step.output) ? [root] : []),
    ...relationsAndRulesIn(root).flatMap((relation) =>
      relation.kind === 'write' || relation.kind === 'opaque'
        ? inputsOf(relation)
        : choosingIn(relation).flatMap(({ table, names }) => (names ? [] : [table])),
    ),
  ]);
  const reads = (one: Relation): boolean =>
    one.kind === 'scan' ? (one.reads?.takesAll ?? true) : one.kind === 'opaque' && one.inputs.length === 0;
  return new Set([...ancestry(plan)(roots, carried)].filter(reads).map(({ step }) => step));
}

/** For a query, the columns are those of its tables, or of the one at `place`, such as shop.db/orders. */
export function usesOf(plan: LoweredPlan): (reader: string, place?: string) => Uses {
  const origins = originsOf(plan);
  const named = Map.groupBy(
    plan.lowered.flatMap((step) => namedBy(step, origins)),
    ({ step }) => step,
  );
  const whole = takenWhole(plan);
  return (reader, place) => {
    const used = (named.get(reader) ?? []).filter(({ table, column }) => column !== '*' && isTableAt(table, place));
    return { columns: new Set(used.map(({ column }) => column)), passesRest: whole.has(reader) };
  };
}
