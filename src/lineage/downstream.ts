import type { LoweredPlan } from '../relations/lowered-plan.js';
import type { Maker, SourceColumn } from './origins.js';
import { lineageOf, mayGive, type Output } from './outputs.js';
import { isTableAt } from './uses.js';

interface End {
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
export function isColumnAt(source: SourceColumn, reader: End, column: string): boolean {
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

export interface Resting {
  readonly pipeline: string;
  readonly output: string;
  readonly column: string;
}

/** The columns that are made of a written one, all the way down, nearer ones first. Where own code hides it, they may be. */
export function restingOn(
  { links }: { readonly links: readonly Feed[] },
  plans: Plans,
  pipeline: string,
  writer: string,
  column: string,
): Resting[] {
  const feeds = Map.groupBy(links, ({ producer }) => producer);
  const reached = new Map([['', { pipeline, step: writer, output: '', column }]]);
  for (const from of reached.values())
    for (const { consumer, reader } of feeds.get(from.pipeline)?.filter((one) => one.writer.step === from.step) ?? []) {
      const plan = plans(consumer);
      for (const { output, column: made, role } of plan ? effectsOf(plan, reader, from.column) : []) {
        const key = JSON.stringify([consumer, output.name, made]);
        if (role === 'value' && made !== undefined && !reached.has(key))
          reached.set(key, { pipeline: consumer, step: output.step, output: output.name, column: made });
      }
    }
  return [...reached.values()]
    .slice(1)
    .map((one) => ({ pipeline: one.pipeline, output: one.output, column: one.column }));
}
