import type { Table } from '../plan/table.js';
import type { Runnable } from '../run/execute.js';
import type { Runner } from '../run/runner.js';
import { type Trial, type TrialOptions, tryPlans } from '../run/trials.js';
import type { FixtureCase } from '../workspace/cases.js';
import type { Dataset, Row } from './dataset.js';

/** A rival that could not be tried has not been shown to differ. */
export const differ = (ours: Trial, theirs: Trial): boolean =>
  !ours.error && !theirs.error?.isStopped && ours.digest !== theirs.digest;

/** Runs programs on rows in the formats of one case, and none of them twice on the same rows. */
export class TrialLog {
  private readonly known = new Map<string, Map<Runnable, Promise<Trial>>>();
  private readonly tables = new Map<string, Promise<Table | undefined>>();
  private readonly numbers = new Map<string, number>();

  constructor(
    private readonly runner: Runner,
    private readonly fixture: FixtureCase,
    private readonly data: Dataset,
  ) {}

  private keyOf(rows: readonly Row[]): string {
    const { numbers } = this;
    const texts = rows.toSorted((a, b) => a.table - b.table).map(({ table, cells }) => JSON.stringify([table, cells]));
    return texts.map((text) => numbers.get(text) ?? numbers.set(text, numbers.size).size - 1).join();
  }

  has(runnable: Runnable, rows: readonly Row[]): boolean {
    return this.known.get(this.keyOf(rows))?.has(runnable) ?? false;
  }

  /** With options, they are run in any case. */
  run(runnables: readonly Runnable[], rows: readonly Row[], options?: TrialOptions): Promise<Trial[]> {
    const key = this.keyOf(rows);
    const known = this.known.get(key) ?? new Map<Runnable, Promise<Trial>>();
    this.known.set(key, known);
    const wanted = runnables.filter((one) => options || !known.has(one));
    if (wanted.length > 0) {
      const trials = tryPlans(this.runner, wanted, this.fixture, this.data.tablesOf(rows), {
        outputs: false,
        ...options,
      });
      wanted.forEach((one, index) =>
        known.set(
          one,
          trials.then((all) => all[index]!),
        ),
      );
    }
    return Promise.all(runnables.map((one) => known.get(one)!));
  }

  /** The table of one of the original's steps. The rivals of one boundary all ask for the same. */
  tableOf(original: Runnable, step: string, rows: readonly Row[]): Promise<Table | undefined> {
    const key = `${this.keyOf(rows)} ${step}`;
    if (!this.tables.has(key)) {
      const trials = this.run([original], rows, { observe: [step] });
      this.tables.set(
        key,
        trials.then(([trial]) => trial!.observed.get(step)),
      );
    }
    return this.tables.get(key)!;
  }
}
