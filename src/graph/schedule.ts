import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Source } from '../diagnostics/diagnostic.js';
import type { CheckedPlan } from '../plan/checked-plan.js';
import { matchesGlob, normalPath } from '../plan/paths.js';
import { downstreamOf, type PipelineGraph } from './graph.js';
import { inOrder } from './order.js';
import { type Location, Places } from './places.js';

export interface Scheduled {
  readonly name: string;
  readonly source: Source;
  readonly plan: CheckedPlan;
  /** What this run gives its variables, which may move its files. */
  readonly values: Readonly<Record<string, string>>;
}

export interface Turn {
  readonly name: string;
  /** The earlier pipelines that must have succeeded. */
  readonly needs: readonly string[];
  /** Those that must only have ended, because one of the two writes what the other touches. */
  readonly waitsFor: readonly string[];
}

interface Touched {
  /** A file, a glob or a database's file; or a table on any server, since two addresses may lead to one. */
  readonly unit: string;
  readonly location: Location;
  /** A reader with no `producer`. */
  readonly isOpen?: boolean;
}

/** One spelling for a file, whether or not it exists yet. */
function realPath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

function touched(location: Location, isOpen?: boolean): Touched {
  const { place, database } = location;
  const unit = place.whole === database ? place.name.toLowerCase() : normalPath(realPath(resolve(place.whole)));
  // What only the run fills in may be anything.
  return { unit: unit.replace(/\$\{[^}]*\}/g, '*'), location, isOpen };
}

function placesOf({ name, source, plan, values }: Scheduled): { name: string; reads: Touched[]; writes: Touched[] } {
  const variables = plan.variables.map((one) => {
    const text = Object.hasOwn(values, one.name) ? values[one.name] : undefined;
    return text === undefined ? one : { ...one, default: { kind: 'scalar' as const, value: text, text, at: one.at } };
  });
  const places = new Places(source, plan.steps, variables);
  return {
    name,
    reads: places.readers().flatMap(({ locations, producers }) => locations.map((one) => touched(one, !producers))),
    writes: places.written().map((one) => touched(one)),
  };
}

const covers = (wide: string, narrow: string): boolean =>
  narrow.startsWith(`${wide}/`) || (narrow.startsWith(wide.split(/[*?[]/, 1)[0]!) && matchesGlob(wide, narrow));

const collide = (some: readonly Touched[], others: readonly Touched[]): boolean =>
  some.some((one) => others.some((other) => covers(one.unit, other.unit) || covers(other.unit, one.unit)));

function reads({ unit, location: read }: Touched, { unit: target, location: written }: Touched): boolean {
  if (read.database !== written.database) return false;
  if (read.place.whole === read.database) return read.key === written.key;
  const isSure = ![read, written].some(({ place }) => place.name.includes('${'));
  return isSure && covers(unit, target) && read.place.table?.toLowerCase() === written.place.table?.toLowerCase();
}

/** The pipelines in the order of the graph, each with those that it cannot start before. */
export function schedule(graph: PipelineGraph, pipelines: readonly Scheduled[]): Turn[] {
  const all = new Map(pipelines.map((one) => [one.name, placesOf(one)]));
  const names = graph.order.filter((name) => all.has(name));
  // Also by way of a pipeline that is not run.
  const linked = names.flatMap((producer) =>
    downstreamOf(graph, [producer]).flatMap((consumer) => (all.has(consumer) ? [{ producer, consumer }] : [])),
  );
  // The graph goes by defaults and knows only single writers, and a reader should not come before any writer.
  const found = [...all.values()].flatMap(({ name: consumer, reads: inputs, writes: own }) => {
    const open = inputs.filter((read) => read.isOpen && !own.some((written) => reads(read, written)));
    return [...all.values()]
      .filter(({ writes }) => open.some((read) => writes.some((written) => reads(read, written))))
      .map(({ name: producer }) => ({ producer, consumer }));
  });
  const links = inOrder(names, [...linked, ...found]).length === names.length ? [...linked, ...found] : linked;
  const needs = Map.groupBy(links, ({ consumer }) => consumer);
  const order = inOrder(names, links).map((name) => all.get(name)!);
  return order.map((one, index) => ({
    name: one.name,
    needs: [...new Set(needs.get(one.name)?.map(({ producer }) => producer))],
    waitsFor: order
      .slice(0, index)
      .filter(
        (earlier) => collide(one.writes, [...earlier.writes, ...earlier.reads]) || collide(one.reads, earlier.writes),
      )
      .map(({ name }) => name),
  }));
}
