import { quote, suggest } from '../diagnostics/wording.js';
import type { Place } from '../graph/graph.js';
import { originsOf } from '../lineage/origins.js';
import { lineageOf } from '../lineage/outputs.js';
import type { Prepared } from '../prepare/prepare.js';
import type { Relation } from '../relations/relation.js';

/** The table that a step writes, with the types that its plan gives the columns. */
export function tableWritten(producer: Prepared | undefined, writer: Place): Relation | undefined {
  const plan = producer?.runnable?.plan;
  return plan && lineageOf(plan).outputs.find(({ step }) => step === writer.step)?.table;
}

export const hasAnywhere = (pipeline: Prepared | undefined, column: string): boolean =>
  !!pipeline && [...pipeline.shapes.values()].some(({ columns }) => columns.has(column));

/** Asks after the new name of a column that is no longer written. `fresh` are the columns that its reader has not met. */
export function renaming(
  producer: Prepared,
  writer: Place,
  column: string,
  written: readonly string[],
  fresh: readonly string[],
): string | undefined {
  const [table, origins] = [tableWritten(producer, writer), originsOf(producer.runnable!.plan)];
  const isItsCopy = (name: string): boolean => {
    const { isCopy, sources, makers = [] } = origins.within(table!, name);
    const isRenamed = makers.at(-1)?.how === 'renamed';
    return (isCopy ? [...sources, ...makers] : isRenamed ? makers.slice(-2) : []).some((one) => one.column === column);
  };
  const copy = table && written.find(isItsCopy);
  if (copy !== undefined) return `It is now called ${quote(copy)}.`;
  return suggest(column, written) ?? (fresh.length === 1 ? `Is it now called ${quote(fresh[0]!)}?` : undefined);
}
