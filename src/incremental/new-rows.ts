import { storesTable } from '../connectors/connectors.js';
import { quote } from '../diagnostics/wording.js';
import { type BoundStep, textArgument, textsOf } from '../plan/checked-plan.js';
import { forward, type Visited } from '../passes/forward.js';
import type { LoweredStep } from '../relations/lowered-plan.js';
import { type Relation, relationsIn } from '../relations/relation.js';
import { type Derive, isCopy } from './derivations.js';

/** A step that is right only if it gets every row of each group that it gets a row of. */
export interface Grouping {
  readonly step: BoundStep;
  readonly input: Relation;
  readonly keys: readonly string[];
  /** What would go wrong otherwise. */
  readonly problem: string;
}

export interface Write {
  readonly step: BoundStep;
  readonly input: Relation;
  /** Rows of other sources are stacked with the new ones. */
  readonly isMixed: boolean;
}

/** Where a source's new rows go. */
export interface Reach {
  readonly groupings: Grouping[];
  readonly writes: Write[];
  readonly faults: { readonly step: BoundStep; readonly problem: string; readonly hint: string }[];
  /** The joins that get them, each with the side. */
  readonly joins: Map<BoundStep, number>;
}

/** What is known of a table that has only new rows. */
interface NewRows {
  readonly isMixed?: boolean;
  /** How it is sorted, if that is by the load's column. */
  readonly first?: 'newest' | 'oldest';
  /** A step kept the latest of the new rows for each key. That is right for an upsert by the same key. */
  readonly latest?: Grouping;
}

type State = NewRows | undefined;

const AFTERWARDS = 'Upsert the new rows first, and do this on a QueryEngine that reads the target back.';

/** The keys within which a relation looks at other rows. Undefined if it takes each row by itself. */
function keysOf(relation: Relation): readonly string[] | undefined {
  if (relation.kind === 'limit') return [];
  if (relation.kind === 'blanks') return ['down', 'up'].includes(relation.strategy) ? relation.keys : undefined;
  if (relation.kind === 'distinct') return relation.keys ?? [...relation.columns.keys()];
  const isGrouped = relation.kind === 'aggregate' || relation.kind === 'window' || relation.kind === 'across';
  return isGrouped ? relation.keys : undefined;
}

/** Follows the rows that `source` reads by `column` to the steps that write them. */
export function reachOf(source: string, column: string, lowered: readonly LoweredStep[], derive: Derive): Reach {
  const reach: Reach = { groupings: [], writes: [], faults: [], joins: new Map() };
  const steps = new Map(lowered.map(({ step }) => [step.id, step]));
  const copied = (input: Relation, name: string): string | undefined => {
    const found = derive(input, name);
    return found && isCopy(found) ? found.column : undefined;
  };
  const spelt = ({ input, keys }: Pick<Grouping, 'input' | 'keys'>): string =>
    JSON.stringify(keys.map((name) => copied(input, name) ?? name).sort());

  /** Its windows only number the rows, to keep the one of each key that is last by the load's column. */
  function keepsLatest(step: BoundStep): boolean {
    const [by] = textsOf(step.args.get('order_by'));
    const [input] = relationsIn(lowered.find((one) => one.step === step)!.relation).slice(-1);
    return textArgument(step, 'keep')?.text === 'last' && !!by && copied(input!, by.text) === column;
  }

  function write(step: BoundStep, input: Relation, { isMixed = false, latest }: NewRows): void {
    reach.writes.push({ step, input, isMixed });
    const mode = textArgument(step, 'mode')?.text;
    const named = (parameter: string): string[] => textsOf(step.args.get(parameter)).map(({ text }) => text);
    if (latest && (mode !== 'upsert' || spelt(latest) !== spelt({ input, keys: named('key') })))
      reach.groupings.push(latest);
    if (mode === 'upsert') return;
    const keys = named('partition_by');
    if (keys.length > 0 && (!step.declaration.parameters.mode || mode === 'replace_partitions')) {
      const problem = `would replace a partition with only the new rows of ${quote(source)}, and lose its others`;
      reach.groupings.push({ step, input, keys, problem });
      return;
    }
    const takesKey = storesTable(step) || !!step.declaration.parameters.key;
    reach.faults.push({
      step,
      problem:
        mode === 'append'
          ? `would append some rows of ${quote(source)} twice, since a load reads again those that tie with its watermark`
          : `would be replaced with only the new rows of ${quote(source)}, and lose the earlier ones`,
      hint: takesKey ? 'Use `mode: upsert` with a `key`.' : AFTERWARDS,
    });
  }

  function visit(relation: Relation, inputs: readonly Visited<State>[]): State {
    if (relation.kind === 'scan' && relation.step === source) return {};
    const side = inputs.findIndex(({ state }) => state);
    if (side < 0) return undefined;
    const [step, { relation: input }, state] = [steps.get(relation.step)!, inputs[side]!, inputs[side]!.state!];
    const problem = `would compute over only the new rows of ${quote(source)}, as if they were all`;
    if (relation.kind === 'join') {
      const drives = side === 0 ? ['inner', 'cross', 'left', 'semi', 'anti'] : ['inner', 'cross', 'right'];
      const isPicking = side === 1 && relation.match?.isNearest;
      if (!drives.includes(relation.how) || isPicking || inputs.every((one) => one.state))
        reach.faults.push({
          step,
          problem: `looks for matches among only the new rows of ${quote(source)}, and would miss the earlier ones`,
          hint: 'Put the new rows on the left of an inner or left join, and a whole table on the right.',
        });
      reach.joins.set(step, side);
      return side === 0 ? state : { ...state, first: undefined };
    }
    // A check is of the rows that arrive, and changes none of them.
    if (step.declaration.effect === 'check') return state;
    if (step.declaration.effect === 'write' && (relation.kind === 'write' || relation.kind === 'opaque')) {
      // What an own node writes is its own affair.
      if (relation.kind === 'write') write(step, input, state);
      return undefined;
    }
    if (relation.kind === 'union')
      return { ...state, first: undefined, isMixed: inputs.some((one) => !one.state || one.state.isMixed) };
    if (relation.kind === 'sort') {
      const key = relation.order.find(({ name }) => copied(input, name) === column);
      return { ...state, first: key && (key.descending ? 'newest' : 'oldest') };
    }
    const keys = keysOf(relation);
    if (!keys) return state;
    const grouping = { step, input, keys, problem };
    if (relation.kind === 'distinct' && relation.keys && !state.latest)
      if (relation.keep === (state.first === 'newest' ? 'first' : 'last')) return { ...state, latest: grouping };
    if (relation.kind === 'window' && keepsLatest(step))
      return keys.length > 0 ? { ...state, latest: grouping } : state;
    const isOfWholeRows = relation.kind === 'distinct' && !relation.keys && relation.openSince !== undefined;
    if (!isOfWholeRows) reach.groupings.push(grouping);
    return state;
  }

  forward<State>(lowered, {
    merge: (states) => states.find(Boolean),
    visit: (relation, inputs) => ({ relation, state: visit(relation, inputs) }),
  });
  return reach;
}
