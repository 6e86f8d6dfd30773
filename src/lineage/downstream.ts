import type { LoweredPlan } from '../relations/lowered-plan.js';
import { ancestry } from './mentions.js';
import type { Maker, SourceColumn } from './origins.js';
import { lineageOf, mayGive, type Output } from './outputs.js';
import { isTableAt } from './uses.js';

export interface End {
  readonly step: string;
  readonly name: string;
}

/** What lineage needs of a link of the pipelines' graph. */
export interface Feed {
  readonly producer: string;
  readonly writer: End;
  readonly consumer: string;
  readonly reader: End;
}

export type Plans = (pipeline: string) => LoweredPlan | undefined;

/** What a reader's pipeline does with one column, for one of its outputs. */
export interface Effect {
  readonly output: Output;
  /** Without one, it chooses the rows of the whole output. */
  readonly column?: string;
  /** It goes into the values, or only chooses rows. */
  readonly role: 'value' | 'rows';
  readonly steps: readonly {
    readonly step: string;
    readonly how: Maker['how'] | 'chooses';
    readonly column?: string;
  }[];
  readonly isHidden: boolean;
}

/** Whether a source is this column of what a reader reads. A database may spell it in another case. */
function isColumnAt(source: SourceColumn, reader: End, column: string): boolean {
  if (source.step !== reader.step || !isTableAt(source.table, reader.name)) return false;
  return source.table === undefined
    ? source.column === column
    : ['*', column.toLowerCase()].includes(source.column.toLowerCase());
}

export function effectsOf(plan: LoweredPlan, reader: End, column: string): Effect[] {
  const { outputs, valueOf, rowsOf } = lineageOf(plan);
  const isIt = (source: SourceColumn): boolean => isColumnAt(source, reader, column);
  return outputs.flatMap((output) => {
    const choosing = (name?: string, apart: readonly string[] = []): Effect[] => {
      const found = rowsOf(output, name).filter(({ step, source }) => isIt(source) && !apart.includes(step));
      const steps = [...new Set(found.map(({ step }) => step))].map((step) => ({ step, how: 'chooses' as const }));
      const isHidden = found.every((one) => one.isHidden || one.source.column === '*');
      return found.length > 0 ? [{ output, column: name, role: 'rows', steps, isHidden }] : [];
    };
    const ofRows = choosing();
    const seen = ofRows.flatMap(({ steps }) => steps.map(({ step }) => step));
    const names = new Set([...output.table.columns.keys(), ...(mayGive(output, column) ? [column] : [])]);
    const ofColumns = [...names].flatMap((name): Effect[] => {
      const { sources, makers = [] } = valueOf(output, name);
      const found = sources.filter(isIt);
      if (found.length === 0) return makers.length > 0 ? choosing(name, seen) : [];
      const steps = makers.filter((maker) => maker.sources.some(isIt));
      const isHidden = steps.some(({ how }) => how === 'hidden') || found.every((one) => one.column === '*');
      return [{ output, column: name, role: 'value', steps, isHidden }];
    });
    return [...ofColumns, ...ofRows];
  });
}

/** The outputs whose rows come from what a reader reads, for when other rows may arrive there. */
function fedBy(plan: LoweredPlan, reader: End): Effect[] {
  const behind = ancestry(plan);
  return lineageOf(plan)
    .outputs.filter(({ table }) => [...behind([table])].some(({ step }) => step === reader.step))
    .map((output) => ({ output, role: 'rows', steps: [], isHidden: false }));
}

/** An effect, with the column or the rows further up that have it. Its role and whether it is hidden count from the start. */
export interface Reach extends Effect {
  readonly pipeline: string;
  readonly from: { readonly pipeline: string; readonly output: string; readonly column?: string };
}

/** What the pipeline's own queries make of a table that it has written. */
function requeried(plan: LoweredPlan, { step, name }: End, column: string): Effect[] {
  const without = { ...plan, lowered: plan.lowered.filter((one) => one.step.id !== step) };
  return [...new Set(plan.queriedBy.get(step))].flatMap((query) => effectsOf(without, { step: query, name }, column));
}

type Graph = { readonly links: readonly Feed[] };

/** All that a written column bears on, all the way down, nearer ones first. */
export function reachOf({ links }: Graph, plans: Plans, pipeline: string, writer: string, column: string): Reach[] {
  const feeds = Map.groupBy(links, ({ producer }) => producer);
  const reached = new Map<string, Reach>();
  const add = (consumer: string, effects: Effect[], from: Reach['from'], before?: Effect): void => {
    for (const effect of effects) {
      const role = before?.role === 'rows' ? 'rows' : effect.role;
      const isHidden = effect.isHidden || !!before?.isHidden;
      const key = JSON.stringify([consumer, effect.output.step, effect.column, role, from]);
      if (!reached.get(key) || !isHidden) reached.set(key, { ...effect, pipeline: consumer, role, isHidden, from });
    }
  };
  const follow = (producer: string, step: string, name: string | undefined, before?: Effect): void => {
    for (const link of feeds.get(producer)?.filter((one) => one.writer.step === step) ?? []) {
      const plan = plans(link.consumer);
      const effects = !plan ? [] : name === undefined ? fedBy(plan, link.reader) : effectsOf(plan, link.reader, name);
      add(link.consumer, effects, { pipeline: producer, output: link.writer.name, column: name }, before);
    }
  };
  const own = plans(pipeline);
  const written = own && lineageOf(own).outputs.find(({ step }) => step === writer);
  if (written) add(pipeline, requeried(own, written, column), { pipeline, output: written.name, column });
  follow(pipeline, writer, column);
  for (const one of reached.values()) follow(one.pipeline, one.output.step, one.column, one);
  return [...reached.values()];
}

export interface Resting {
  readonly pipeline: string;
  readonly output: string;
  readonly column: string;
}

/** The columns of other pipelines that are made of a written one. Where own code hides it, they only may be. */
export function restingOn(graph: Graph, plans: Plans, pipeline: string, writer: string, column: string): Resting[] {
  const all = reachOf(graph, plans, pipeline, writer, column).flatMap((one) =>
    one.role === 'value' && one.column !== undefined && one.pipeline !== pipeline
      ? [{ pipeline: one.pipeline, output: one.output.name, column: one.column }]
      : [],
  );
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}
