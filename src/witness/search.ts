import type { Runnable } from '../run/execute.js';
import type { Dataset, Row } from './dataset.js';
import type { Part } from './parts.js';
import { type Candidate, Proposer } from './proposer.js';
import { Reach } from './reach.js';
import { boundariesOf, rowsAt } from './secant.js';
import { shrink } from './shrink.js';
import { differ, type TrialLog } from './trial-log.js';

/** A plan that is to be told from the original. */
export interface Rival {
  readonly runnable: Runnable;
  /** Where the two differ. */
  readonly parts: readonly Part[];
  /** How many more trials it gets. */
  trials: number;
  found?: { readonly search: Search; readonly rows: readonly Row[] };
}

interface Attempt {
  readonly rows: readonly Row[];
  /** Otherwise all that are open. */
  readonly wanted?: readonly Rival[];
}

/** Of a larger input, the search works with a part that has the first of these sizes on which the plan finishes. */
const CONTEXT_SIZES = [16, 80];
/** A table's first rows may be headings. */
const HEAD = 2;
const BATCH_ROWS = 160;
/** In one round: the batches, and for each rival the candidates that are tried alone and the mixtures. */
const [BATCHES, SINGLES, MIXTURES] = [3, 9, 3];
/** In one round, the runs that are spent on finding which rows of its batches stop the original. */
const SCREENINGS = 8;
const SECANTS = 2;
const SHRINKINGS = 48;
/** So many tiny inputs are run side by side. It does not depend on the machine, so neither does the result. */
const ABREAST = 3;

/** A trial on a large input counts as several. */
const costOf = (rows: readonly Row[]): number => 1 + Math.floor(rows.length / 1000);

const isForced = ({ rows }: Candidate): boolean => rows.some((row) => row.isForced);

/** Two parts of a batch that stops the plan: those that set a column which the error names come last. Otherwise its halves. */
function split(batch: readonly Candidate[], error: string): (readonly Candidate[])[] {
  const isNamed = ({ rows }: Candidate): boolean =>
    rows.some(({ notes }) => [...(notes?.keys() ?? [])].some(({ name }) => error.includes(`'${name}'`)));
  const { named = [], others = [] } = Object.groupBy(batch, (one) => (isNamed(one) ? 'named' : 'others'));
  const half = batch.length >> 1;
  return named.length > 0 && others.length > 0 ? [others, named] : [batch.slice(0, half), batch.slice(half)];
}

/** The first of each list, then the second of each, and so on. */
function interleaved<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const placed = lists.flatMap((list) => list.map((item, place) => ({ item, place })));
  return [...new Set(placed.sort((a, b) => a.place - b.place).map(({ item }) => item))];
}

/** The search for witnesses among variations of one case. */
export class Search {
  private readonly reach;
  private readonly proposer;
  /** The rows of the case that made rows are put among. */
  private context: readonly Row[];
  private screenings = 0;
  /** The plan stops on a table of one row, as where a sheet's first rows are its headings. */
  private needsContext = false;

  constructor(
    readonly data: Dataset,
    readonly log: TrialLog,
    private readonly original: Runnable,
    private readonly parts: readonly Part[],
    private readonly rivals: readonly Rival[],
    private readonly onAttempt: () => void,
  ) {
    this.reach = new Reach(data, original.plan);
    this.proposer = new Proposer(data, this.reach, [...parts, ...rivals.flatMap((rival) => rival.parts)]);
    this.context = data.rows;
  }

  private get open(): Rival[] {
    return this.rivals.filter(({ found, trials }) => !found && trials > 0);
  }

  /** Why the original stops on the rows. If it does not, this notes how far each of them gets. */
  private async errorOn(rows: readonly Row[]): Promise<string | undefined> {
    const [trial] = await this.log.run([this.original], rows, { observe: this.reach.steps });
    if (!trial!.error) this.reach.note(rows, trial!.observed);
    return trial!.error?.message;
  }

  /** Tries the case as it is. False if nothing can be built on it. */
  async start(): Promise<boolean> {
    const { data } = this;
    if ((await this.errorOn(data.rows)) !== undefined) return false;
    const tables = [...Map.groupBy(data.rows, ({ table }) => table).values()];
    for (const size of CONTEXT_SIZES.filter((one) => tables.some(({ length }) => length > 3 * one))) {
      const chosen = tables.flatMap((rows) =>
        rows.length <= size ? rows : [...rows.slice(0, HEAD), ...interleaved(this.reach.ranked(rows)).slice(0, size)],
      );
      const kept = new Set(chosen.flatMap((row) => data.familyOf(row)));
      const rows = data.rows.filter((row) => kept.has(row));
      if ((await this.errorOn(rows)) !== undefined) continue;
      this.context = rows;
      await this.attempt({ rows });
      break;
    }
    await this.attempt({ rows: data.rows });
    this.proposer.keep(this.context);
    const seeds = tables.map((rows) => this.reach.ranked(rows)[0]![0]!);
    this.needsContext =
      this.open.length > 0 && (await this.errorOn(this.alone(seeds.slice(0, 1), seeds, false))) !== undefined;
    return true;
  }

  private async told(rows: readonly Row[], rivals: readonly Rival[]): Promise<Rival[]> {
    const runnables = rivals.map(({ runnable }) => runnable);
    // A few rivals go with the original, to spare a job. Many are not run for nothing.
    const [ours] = await this.log.run([this.original, ...(rivals.length <= 2 ? runnables : [])], rows);
    if (ours!.error) return [];
    const theirs = await this.log.run(runnables, rows);
    return rivals.filter((_, index) => differ(ours!, theirs[index]!));
  }

  /** Runs rivals on inputs, all at once, and then gives a small witness to each that differs, in the inputs' order. */
  private async attempt(...attempts: readonly Attempt[]): Promise<void> {
    const results = await Promise.all(
      attempts.map(async ({ rows, wanted }) => {
        const rivals = this.open.filter((rival) => wanted?.includes(rival) ?? true);
        for (const rival of rivals) if (!this.log.has(rival.runnable, rows)) rival.trials -= costOf(rows);
        return { rows, told: rivals.length > 0 ? await this.told(rows, rivals) : [] };
      }),
    );
    for (const { rows, told } of results)
      for (const rival of told) {
        if (rival.found) continue;
        const few = await shrink(rows, async (rest) => (await this.told(rest, [rival])).length > 0, SHRINKINGS);
        // One witness often serves several.
        const others = told.filter(({ found }) => !found);
        for (const one of await this.told(few, others)) one.found = { search: this, rows: few };
      }
    this.onAttempt();
  }

  /** Made rows in place of their tables' own. With `isBare`, the other tables have only what those are joined to. */
  private alone(made: readonly Row[], seeds: readonly Row[], isBare: boolean): Row[] {
    const tables = new Set(made.map(({ table }) => table));
    const family = new Set([...made.slice(0, 8), ...seeds].flatMap((row) => this.data.familyOf(row).slice(1)));
    const others = Map.groupBy([...new Set([...family, ...this.context])], ({ table }) => table);
    const kept = [...others].flatMap(([table, rows]) =>
      tables.has(table) ? [] : isBare ? rows.filter((row, place) => place === 0 || family.has(row)) : rows,
    );
    return [...made, ...kept];
  }

  /** The case's rows, with a candidate in place of the one that it was made from. */
  private inPlace({ rows, seed }: Candidate): Row[] {
    const place = this.context.indexOf(seed);
    return place < 0 ? [...this.context, ...rows] : this.context.toSpliced(place, 1, ...rows);
  }

  /** The candidates on which the original finishes, in groups. It splits a group that stops it. */
  private async screened(
    batch: readonly Candidate[],
    rowsOf: (some: readonly Candidate[]) => Row[],
  ): Promise<(readonly Candidate[])[]> {
    const [passed, waiting] = [[] as (readonly Candidate[])[], [batch]];
    for (const group of waiting) {
      if (group !== batch) {
        if (this.screenings-- <= 0 || this.open.length === 0) break;
        const { open } = this;
        for (const rival of open) rival.trials -= costOf(this.context) / open.length;
      }
      const error = await this.errorOn(rowsOf(group));
      if (error === undefined) passed.push(group);
      else if (group.length === 1) this.proposer.refuse(group[0]!);
      else waiting.push(...split(group, error));
    }
    return passed.length > 1 && (await this.errorOn(rowsOf(passed.flat()))) === undefined ? [passed.flat()] : passed;
  }

  /** Many candidates at once, among the case's rows. */
  private async inBatches(candidates: readonly Candidate[], round: number): Promise<void> {
    const renewal = this.proposer.renewal(round % 2 === 1);
    const waiting = [...candidates];
    for (let left = BATCHES; left > 0 && waiting.length > 0 && this.open.length > 0; left--) {
      const made = new Map<Candidate, readonly Row[]>();
      for (let size = 0; size < BATCH_ROWS && waiting.length > 0;) {
        const next = waiting.shift()!;
        made.set(next, renewal.of(next.rows, next.aim.fields));
        size += next.rows.length;
      }
      const rowsOf = (some: readonly Candidate[]): Row[] => [...this.context, ...some.flatMap((one) => made.get(one)!)];
      for (const group of await this.screened([...made.keys()], rowsOf)) {
        this.proposer.keep(
          group.flatMap((one) => (one.rows.length === 1 && made.get(one)!.length === 1 ? made.get(one)! : [])),
        );
        await this.attempt({ rows: rowsOf(group) });
      }
    }
  }

  /** One candidate at a time, mostly in a tiny table, where no later limit, deduplication or aggregate can mask it. */
  private async singly(wanted: ReadonlyMap<Rival, readonly Candidate[]>, round: number): Promise<void> {
    const attempts = interleaved([...wanted.values()]).map((candidate) => ({
      rows:
        this.needsContext || round % 3 === 2
          ? this.inPlace(candidate)
          : this.alone(candidate.rows, [candidate.seed], round % 2 === 1),
      wanted: this.rivals.filter((rival) => wanted.get(rival)?.includes(candidate)),
    }));
    for (let at = 0; at < attempts.length; at += ABREAST) await this.attempt(...attempts.slice(at, at + ABREAST));
  }

  /** Solves a rival's first boundaries on computed values by looking at the original's tables. */
  private async bySecant(rival: Rival): Promise<void> {
    const all = rival.parts.flatMap((part) => boundariesOf(this.data, part));
    const distinct = new Map(
      all.map((one) => [JSON.stringify([one.column, one.limit, one.field.table, one.field.index]), one]),
    );
    for (const boundary of [...distinct.values()].slice(0, SECANTS)) {
      const { step, field } = boundary;
      const [[seed] = []] = this.reach.ranked(this.context.filter(({ table }) => table === field.table));
      if (!seed || !this.open.includes(rival)) continue;
      const inputOf = (row: Row): Row[] => this.alone([row], [seed], true);
      const rows = await rowsAt(boundary, seed, (row) => {
        rival.trials -= 1 / 2;
        return this.log.tableOf(this.original, step, inputOf(row));
      });
      await this.attempt(...rows.map((row) => ({ rows: inputOf(row), wanted: [rival] })));
    }
  }

  /** A few candidates and rows of the case at random, for what takes several things at once. */
  private async mixtures(candidates: readonly Candidate[]): Promise<void> {
    const { proposer } = this;
    const small = candidates.filter(({ rows }) => rows.length <= 4);
    const attempts = Array.from({ length: MIXTURES }, (_, turn) => {
      const chosen = proposer.shuffled(small).slice(0, turn + 1);
      const own = proposer.shuffled(this.context).slice(0, 2 + 2 * turn);
      const renewal = proposer.renewal(false);
      const made = chosen.flatMap(({ rows, aim }) => renewal.of(rows, aim.fields));
      const families = new Set([...own, ...chosen.map(({ seed }) => seed)].flatMap((row) => this.data.familyOf(row)));
      return { rows: this.alone(proposer.shuffled([...made, ...families]), [], false) };
    });
    await this.attempt(...attempts);
  }

  /** With `isLastResort`, it tries only fractions in columns of whole numbers. */
  async round(round: number, isLastResort = false): Promise<void> {
    const { proposer, open } = this;
    const made = new Map<string, Candidate[]>();
    const candidatesOf = (parts: readonly Part[]): Candidate[] =>
      interleaved(
        parts.map((part) => {
          if (!made.has(part.signature))
            made.set(
              part.signature,
              proposer.candidatesFor(part, round).filter((one) => isForced(one) === isLastResort),
            );
          return made.get(part.signature)!;
        }),
      );
    const aimed = new Map(open.map((rival) => [rival, candidatesOf(rival.parts)]));
    const all = interleaved([...aimed.values()]);
    this.screenings = SCREENINGS * Math.min(open.length, 4);
    const singles = (some: readonly Candidate[]): Candidate[] =>
      (round === 0 ? some : proposer.shuffled(some)).slice(0, SINGLES);
    const chosen = new Map([...aimed].map(([rival, some]) => [rival, singles(some)]));
    // The likeliest rows go first on their own, since they need little shrinking.
    await this.singly(new Map([...chosen].map(([rival, some]) => [rival, some.slice(0, round === 0 ? 3 : 0)])), round);
    await this.inBatches(round === 0 ? all : proposer.shuffled(all), round);
    await this.singly(chosen, round);
    if (isLastResort) return;
    // No rival's solving bears on another's.
    if (round === 0) await Promise.all(this.open.map((rival) => this.bySecant(rival)));
    if (this.open.length === 0) return;
    const everywhere = proposer.shuffled(candidatesOf(this.parts));
    const aimedAlready = new Set(all);
    await this.inBatches(
      everywhere.filter((one) => !aimedAlready.has(one) && one.rows.length <= 4).slice(0, BATCH_ROWS / 2),
      round,
    );
    await this.mixtures([...all, ...everywhere.slice(0, Math.max(all.length, 8))]);
  }
}
