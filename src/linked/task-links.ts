import { SERVERS } from '../connectors/connectors.js';
import { SQLITE } from '../connectors/descriptors/sqlite.js';
import { downstreamOf, type Link, type PipelineGraph, type Place } from '../graph/graph.js';
import { pathWords } from '../plan/paths.js';
import type { Slot } from './handover.js';

function slotAt({ whole, table }: Place): Slot {
  if (table === undefined) return { path: whole };
  const server = SERVERS.find(({ name }) => name === whole);
  return { path: server ? `${whole}.sql` : whole, table, connector: server ?? SQLITE };
}

/** The outputs of other pipelines that a task names. It has no readers yet to tell them by. */
export function linksOfTask(
  graph: PipelineGraph,
  name: string,
  task: string,
): (Pick<Link, 'producer' | 'writer'> & { slot: Slot })[] {
  const words = new Set(pathWords(task).map((word) => word.replace(/^\.\/|\.+$/g, '')));
  const isNamed = ({ name: place, whole, table }: Place): boolean =>
    table === undefined ? words.has(place) : words.has(table) && task.toLowerCase().includes(whole.toLowerCase());
  const excluded = new Set([name, ...downstreamOf(graph, [name])]);
  const named = [...graph.pipelines].flatMap(([producer, { writes }]) =>
    writes.filter(isNamed).map((writer) => ({ producer, writer, slot: slotAt(writer) })),
  );
  return named.filter(
    ({ producer, writer }) =>
      !excluded.has(producer) &&
      named.every((other) => other.writer.name !== writer.name || other.producer === producer),
  );
}
