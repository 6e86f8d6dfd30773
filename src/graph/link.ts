import { posix } from 'node:path';
import { formatOf } from '../connectors/connectors.js';
import type { Fault } from '../diagnostics/diagnostic.js';
import { list, quote, suggest } from '../diagnostics/wording.js';
import { overlaps } from '../plan/paths.js';
import { stepName } from '../plan/plan.js';
import type { Scalar } from '../plan/tree.js';
import type { Contest, Link } from './graph.js';
import type { Location, Reader } from './places.js';

interface Written extends Location {
  readonly pipeline: string;
}

const WILDCARD = /[*?[]/;
const isGlob = ({ database, key }: Location): boolean => !database && WILDCARD.test(key);
const namesOf = (locations: readonly Location[]): Set<string> => new Set(locations.map(({ place }) => place.name));

function sharesSheet({ place: read }: Location, { place: written }: Location): boolean {
  return !read.sheet || !written.sheet || read.sheet === written.sheet;
}

/** Whether some values of their variables could make the two one place, as far as their beginnings and ends tell. */
function couldMeet(read: Location, written: Location): boolean {
  if (read.database !== written.database || !sharesSheet(read, written)) return false;
  if (![read, written].some(({ outline }) => outline.includes('${}'))) return read.outline === written.outline;
  const [one, other] = [read, written].map(({ outline }) => outline.split(/\$\{\}|\*+|\?|\[.*?\]/));
  const agree = (at: number, test: 'startsWith' | 'endsWith'): boolean =>
    (other!.length > 1 && one!.at(at)![test](other!.at(at)!)) ||
    (one!.length > 1 && other!.at(at)![test](one!.at(at)!));
  return agree(0, 'startsWith') && agree(-1, 'endsWith');
}

/** Of several that could fit, those with the reader's own file or table name, or else its format. */
function likeliest({ place }: Location, candidates: readonly Written[]): readonly Written[] {
  const alike = (trait: (name: string) => unknown): Written[] =>
    candidates.filter((one) => trait(one.place.name) === trait(place.name));
  return [alike(posix.basename), alike(formatOf)].find((some) => some.length > 0) ?? candidates;
}

/** Finds the producers of readers, among all that the pipelines write. */
export class Linker {
  readonly links: Link[] = [];
  readonly contests: Contest[] = [];
  private readonly byKey: ReadonlyMap<string, readonly Written[]>;

  /** A pipeline has no list of outputs if its plan is too faulty to tell them. */
  constructor(private readonly outputs: ReadonlyMap<string, readonly Location[] | undefined>) {
    const written = [...outputs].flatMap(([pipeline, all = []]) => all.map((one) => ({ ...one, pipeline })));
    this.byKey = Map.groupBy(written, ({ key }) => key);
  }

  /** For each file or table that a location stands for, the steps that write it. */
  private writersOf(read: Location): (readonly Written[])[] {
    // A bare variable says nothing of where it leads.
    if (/^\$\{[^}]*\}$/.test(read.key)) return [];
    const start = read.key.split(WILDCARD)[0]!;
    const isNear = (key: string): boolean => key.startsWith(start) || start.startsWith(key);
    const keys =
      read.database || (!isGlob(read) && this.byKey.has(read.key))
        ? [read.key]
        : [...this.byKey.keys()].filter((key) => isNear(key) && overlaps(read.key, key));
    return keys.map((key) => (this.byKey.get(key) ?? []).filter(({ database }) => database === read.database));
  }

  private add(consumer: string, read: Location, writers: readonly Written[], isNamed: boolean): void {
    for (const { pipeline: producer, place: writer } of writers)
      this.links.push({ producer, writer, consumer, reader: read.place, isNamed });
  }

  private linkUnnamed(consumer: string, read: Location): void {
    for (const writers of this.writersOf(read)) {
      const pipelines = [...new Set(writers.map(({ pipeline }) => pipeline))];
      if (pipelines.includes(consumer)) continue;
      if (pipelines.length > 1) this.contests.push({ consumer, reader: read.place, writers: pipelines });
      else
        this.add(
          consumer,
          read,
          writers.filter((one) => sharesSheet(read, one)),
          false,
        );
    }
  }

  private fitting(read: Location, pipeline: string): readonly Written[] {
    const same = this.writersOf(read)
      .flat()
      .filter((one) => one.pipeline === pipeline && sharesSheet(read, one));
    if (same.length > 0) return same;
    const open = this.outputs.get(pipeline)!.filter((one) => couldMeet(read, one));
    return likeliest(
      read,
      open.map((one) => ({ ...one, pipeline })),
    );
  }

  private linkNamed(consumer: string, { step, locations }: Reader, { text: name, at }: Scalar): Fault[] {
    const fault = (code: Fault['code'], problem: string, hint?: string): Fault[] => [
      { code, message: `${stepName(step)} names the producer ${quote(name)}, ${problem}.`, hint, at },
    ];
    const none = 'If no pipeline here writes this input, say `producer: false`.';
    if (!this.outputs.has(name))
      return fault('PRODUCER_UNKNOWN', 'and there is no such pipeline', suggest(name, this.outputs.keys()) ?? none);
    if (name === consumer)
      return fault('PRODUCER_MISMATCH', 'which is its own pipeline', 'A pipeline reads its own output without that.');
    const outputs = this.outputs.get(name);
    if (!outputs) return [];
    const fits = locations.map((read) => ({ read, writers: this.fitting(read, name) }));
    if (fits.every(({ writers }) => writers.length === 0)) {
      const written = outputs.length > 0 ? `It writes ${list(namesOf(outputs))}.` : 'It writes no file or table.';
      return fault('PRODUCER_MISMATCH', `which does not write ${list(namesOf(locations))}`, `${written} ${none}`);
    }
    const unclear = fits.find(({ read, writers }) => !isGlob(read) && namesOf(writers).size > 1);
    if (unclear)
      return fault(
        'PRODUCER_MISMATCH',
        `and ${quote(unclear.read.place.name)} could be any of its outputs ${list(namesOf(unclear.writers))}`,
        "Write the file's or table's name out, or give the variable one of these as its default.",
      );
    for (const { read, writers } of fits) this.add(consumer, read, writers, true);
    return [];
  }

  /** Adds one reader's links, and gives the faults of its `producer`. */
  link(consumer: string, reader: Reader): Fault[] {
    const { producers, locations } = reader;
    if (producers?.length === 0) return [];
    const first = this.links.length;
    const named = new Map(producers?.map((name) => [name.text, name]));
    const faults = [...named.values()].flatMap((name) => this.linkNamed(consumer, reader, name));
    const settled = new Set(this.links.slice(first).map((link) => link.reader));
    // A query's other tables are linked as if it named nobody.
    for (const read of producers && locations.length === 1 ? [] : locations)
      if (!settled.has(read.place)) this.linkUnnamed(consumer, read);
    return faults;
  }
}
