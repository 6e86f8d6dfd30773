import { FILE_START, locate } from '../diagnostics/diagnostic.js';
import { list, quote } from '../diagnostics/wording.js';
import type { Link, PipelineGraph } from '../graph/graph.js';
import { producersOf } from '../plan/producers.js';
import type { LinkFindings } from './contract-findings.js';
import type { Rehearsal } from './rehearsal.js';

/** What to say of a link of the base's, if its reader still reads the same place and the producer no longer writes it. */
export function lostLink(rehearsal: Rehearsal, graph: PipelineGraph, old: Link): LinkFindings | undefined {
  const { producer, consumer } = old;
  const [from, to] = [graph.pipelines.get(producer), graph.pipelines.get(consumer)];
  const reader = to?.reads.find(({ name, sheet }) => name === old.reader.name && sheet === old.reader.sheet);
  // A producer whose plan cannot be read fails its own check.
  if (!reader || (from && !from.source)) return undefined;
  const step = rehearsal.outline(consumer).steps.find(({ id }) => id === reader.step)!;
  const feeding = [...graph.links, ...graph.circular].filter((link) => link.reader === reader);
  const isFed = feeding.some((link) => link.producer === producer || link.writer.name === old.writer.name);
  if (isFed || producersOf(step, step.declaration)) return undefined;

  const rivals = graph.contests.find((contest) => contest.reader === reader)?.writers;
  const moved = from?.writes.find((place) => place.step === old.writer.step && place.name !== old.writer.name);
  const now = rivals
    ? `Now ${list(rivals)} all write it.`
    : !from
      ? 'That pipeline is gone.'
      : moved
        ? `Now it writes ${quote(moved.name)} instead.`
        : 'Now it does not.';
  const finding = {
    code: 'LINK_LOST',
    message: `${quote(consumer)} reads ${quote(reader.name)}, which ${quote(producer)} wrote on the base. ${now}`,
    hint: rivals
      ? 'Name one of them in `producer`.'
      : 'Change the reader with it or, if the input now comes from elsewhere, give the reader "producer": false.',
  } as const;
  return {
    atWriter: from?.source ? locate(from.source, [{ ...finding, at: moved?.at ?? FILE_START }]) : [],
    atReader: locate(to!.source!, [{ ...finding, at: reader.at }]),
    columns: [],
  };
}
