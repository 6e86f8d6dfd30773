import type { Place } from '../graph/graph.js';
import { effectsOf } from '../lineage/downstream.js';
import { choosingIn } from '../lineage/mentions.js';
import { lineageOf } from '../lineage/outputs.js';
import { usesOf } from '../lineage/uses.js';
import { argumentsWithRole, type BoundStep } from '../plan/checked-plan.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import { type Relation, relationsIn } from '../relations/relation.js';
import { Meanings, type WrittenTable } from '../strength/meaning/meaning.js';
import { written } from '../strength/meaning/relations.js';
import { spelling } from '../strength/meaning/values.js';
import { ancestry } from '../validate/ancestry.js';

/** How a file or table may differ from the base's: in anything, or only in some columns of the same rows. */
export type OutputChange = 'all' | ReadonlySet<string>;

export const UNCHANGED: OutputChange = new Set();
/** Stands for the order of the columns. No plan names it, so it gets as far as unnamed columns do. */
const HEADER = '\0header';
/** With these, a reader knows columns by their places and not by their names. */
const BY_PLACE = ['names', 'header', 'range', 'skip_rows', 'header_rows', 'header_contains', 'distinct_names'];

export const isChanged = (change: OutputChange): boolean => change === 'all' || change.size > 0;

export function merged(one: OutputChange, other: OutputChange): OutputChange {
  return one === 'all' || other === 'all' ? 'all' : new Set([...one, ...other]);
}

/** A writer that goes by a column, as an upsert does by its key, stores other rows when that column changes. */
function asStored(writer: BoundStep, columns: ReadonlySet<string>): OutputChange {
  const args = new Map([...writer.args].filter(([name]) => name !== 'columns'));
  return argumentsWithRole({ ...writer, args }, 'column').some(({ text }) => columns.has(text)) ? 'all' : columns;
}

function differences(old: WrittenTable | undefined, now: WrittenTable | undefined): OutputChange {
  if (!old || !now) return 'all';
  const settings = ({ step }: WrittenTable): string => written([step.node, [...step.args]]);
  const isKnown = ({ shape }: WrittenTable): boolean => shape.openSince === undefined || !!shape.isSampled;
  const hasSameRows = old.rows.identity === now.rows.identity && old.rows.sequence([]) === now.rows.sequence([]);
  if (!hasSameRows || settings(old) !== settings(now) || !isKnown(old) || !isKnown(now)) return 'all';
  const meaning = ({ rows, shape }: WrittenTable, name: string): string | undefined => {
    const type = shape.columns.get(name);
    return type && `${spelling(type)} ${rows.kept(rows.column(name)).id}`;
  };
  const header = ({ shape }: WrittenTable): string => written([[...shape.columns.keys()], !shape.openSince]);
  const names = [...old.shape.columns.keys(), ...now.shape.columns.keys()];
  const changed = names.filter((name) => meaning(old, name) !== meaning(now, name));
  return asStored(now.step, new Set(header(old) === header(now) ? changed : [...changed, HEADER]));
}

/** What an edit of a plan does to each of its outputs, on any input. Whatever cannot be shown to be the same has changed. */
export function changesBetween(before: LoweredPlan, after: LoweredPlan): (old: Place, now: Place) => OutputChange {
  const isFollowed = [before, after].every(({ flow, glueCode }) => !flow && !glueCode);
  if (!isFollowed || written(before.variables) !== written(after.variables)) return () => 'all';
  const meanings = new Meanings(before);
  const [earlier, later] = [meanings.tablesWritten(before), meanings.tablesWritten(after)];
  return (old, now) => differences(earlier.get(old.step), later.get(now.step));
}

/** The outputs that come after a step, all changed. */
export function everythingAfter(steps: readonly BoundStep[], id: string, hasFlow: boolean): Map<string, OutputChange> {
  const precedes = ancestry(steps);
  const first = steps.find((step) => step.id === id);
  const later = steps.filter((step) => hasFlow || !first || step === first || precedes(first, step));
  return new Map(later.map((step) => [step.id, 'all']));
}

/** Whether a column that the plan does not name passes through untouched, and touches nothing. */
function ignoresUnnamed(relation: Relation): boolean {
  const takesWholeRows = choosingIn(relation).some(({ names }) => !names);
  return !takesWholeRows && !['join', 'unpivot', 'across'].includes(relation.kind);
}

/**
 * What changed columns of an input do to a plan's outputs, by their steps. Undefined if it uses none of them.
 * With `isSampled`, the plan was lowered with its cases' columns, and so cannot tell where a new one would go.
 */
export function changesThrough(
  plan: LoweredPlan,
  reader: Place,
  columns: ReadonlySet<string>,
  isSampled: boolean,
): Map<string, OutputChange> | undefined {
  const everything = (): Map<string, OutputChange> => everythingAfter(plan.steps, reader.step, !!plan.flow);
  const own = plan.lowered.find(({ step }) => step.id === reader.step);
  const relations = plan.lowered.flatMap(({ relation }) => relationsIn(relation));
  if (
    !own ||
    !relationsIn(own.relation).some(({ kind }) => kind === 'scan') ||
    BY_PLACE.some((name) => own.step.args.has(name)) ||
    (isSampled && relations.some(({ kind }) => kind === 'join'))
  )
    return everything();

  const { columns: named, passesRest } = usesOf(plan)(reader.step, reader.name);
  const used = new Set([...named].map((name) => name.toLowerCase()));
  const felt = [...columns].filter((name) => passesRest || used.has(name.toLowerCase()));
  if (felt.length === 0) return undefined;
  const isHidden = !!plan.flow || !!plan.glueCode || relations.some(({ kind }) => kind === 'opaque');
  if (isHidden || (passesRest && (isSampled || !!reader.table || !relations.every(ignoresUnnamed))))
    return everything();

  const changes = everything();
  const effects = felt.flatMap((name) => effectsOf(plan, reader, name));
  const precedes = ancestry(plan.steps);
  const earlier: BoundStep[] = [];
  for (const step of plan.steps.filter(({ id }) => lineageOf(plan).outputs.some((output) => output.step === id))) {
    const made = effects.filter(({ output }) => output.step === step.id).map(({ column }) => column);
    const names = made.filter((name) => name !== undefined);
    // The plan may read an output back, and lineage does not follow a file.
    const isReread = earlier.some((writer) => precedes(writer, step));
    const change = isReread || names.length < made.length ? 'all' : asStored(step, new Set(names));
    changes.set(step.id, change);
    if (isChanged(change)) earlier.push(step);
  }
  return changes;
}
