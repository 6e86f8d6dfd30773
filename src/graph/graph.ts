import type { Diagnostic, Source, Span } from '../diagnostics/diagnostic.js';

/** A file or a table, as one step reads or writes it. */
export interface Place {
  readonly step: string;
  readonly at: Span;
  /** As in out/orders.csv, s3://lake/orders, a glob, shop.db/orders or postgres/orders. Variables have their defaults. */
  readonly name: string;
  /** The file or the glob, as a case holds it. For a database on a server, the name of its connector. */
  readonly whole: string;
  readonly table?: string;
  /** The sheet of a workbook, if just one is meant. */
  readonly sheet?: string;
}

export interface Link {
  readonly producer: string;
  readonly writer: Place;
  readonly consumer: string;
  readonly reader: Place;
  /** The reader says so in `producer`. */
  readonly isNamed: boolean;
}

/** A reader that has no link because several pipelines write its place. */
export interface Contest {
  readonly consumer: string;
  readonly reader: Place;
  readonly writers: readonly string[];
}

export interface GraphPipeline {
  /** Absent where the plan is missing or cannot be parsed. */
  readonly source?: Source;
  /** Its plan has no error, so none of its places is missing. */
  readonly isWhole: boolean;
  readonly reads: readonly Place[];
  readonly writes: readonly Place[];
}

export interface PipelineGraph {
  readonly pipelines: ReadonlyMap<string, GraphPipeline>;
  /** They form no cycle. */
  readonly links: readonly Link[];
  /** The links that do, each of which has a diagnostic. */
  readonly circular: readonly Link[];
  readonly contests: readonly Contest[];
  /** Producers first, and otherwise by name. */
  readonly order: readonly string[];
  /** By pipeline. */
  readonly diagnostics: ReadonlyMap<string, readonly Diagnostic[]>;
}

type End = 'producer' | 'consumer';

function reached({ links, order }: PipelineGraph, names: Iterable<string>, from: End, to: End): string[] {
  const onward = Map.groupBy(links, (link) => link[from]);
  const next = (name: string): string[] => onward.get(name)?.map((link) => link[to]) ?? [];
  const found = new Set([...names].flatMap(next));
  for (const name of found) for (const one of next(name)) found.add(one);
  return order.filter((name) => found.has(name));
}

/** All that feed these pipelines, at any distance, producers first. One of `names` is listed only if it feeds another. */
export function upstreamOf(graph: PipelineGraph, names: Iterable<string>): string[] {
  return reached(graph, names, 'consumer', 'producer');
}

/** All that these pipelines feed, in the same way. */
export function downstreamOf(graph: PipelineGraph, names: Iterable<string>): string[] {
  return reached(graph, names, 'producer', 'consumer');
}
