import { statSync } from 'node:fs';
import { isSelfContained, type Runnable } from '../run/execute.js';
import { type InputTable, readInputs } from '../run/inputs.js';
import type { Runner } from '../run/runner.js';
import type { Trial } from '../run/trials.js';
import type { FixtureCase } from '../workspace/cases.js';
import { Dataset, reasonFor } from './dataset.js';
import { dayOrderOf, differingParts, partsOf } from './parts.js';
import { type Rival, Search } from './search.js';
import { differ, TrialLog } from './trial-log.js';

/** Why a row of a witness was made. A row that has none is one of the case's own. */
export interface Reason {
  readonly table: string;
  /** From 0. */
  readonly row: number;
  /** Such as "amount is exactly 100". It may quote cells. */
  readonly text: string;
}

/** A small input on which the original finishes, and a rival gives another result or stops. */
export interface Witness {
  /** The case that it was built from. */
  readonly fixture: FixtureCase;
  readonly tables: InputTable[];
  readonly reasons: readonly Reason[];
  /** The original's and the rival's. */
  readonly results: [Trial, Trial];
}

export interface SearchOptions {
  /** On how many inputs each rival is run before it is given up. The usual number suits a pull request. */
  readonly trials?: number;
  /** Multiplies that usual number, for a command that may take its time. */
  readonly effort?: number;
  /** Told what share of the budget is spent, or spared by a witness. */
  readonly onProgress?: (share: number) => void;
}

const ROUNDS = 6;
/** The trials that are kept back for fractions in columns of whole numbers. */
const LAST_RESORT = 5;
/** So many cases are built on. */
const MOST_CASES = 3;

/** A longer plan takes longer to run, and so gets fewer runs. So does one that needs a process or a database for each. */
const usualTrials = ({ plan }: Runnable): number =>
  isSelfContained(plan) ? Math.max(24, Math.round(720 / (plan.steps.length + 8))) : 16;

/** The first runs that finish: first one for each setting of the variables, then those with more to build on. */
function likeliestFirst(cases: readonly FixtureCase[]): FixtureCase[] {
  const sizeOf = ({ inputs }: FixtureCase): number =>
    [...inputs.values()].reduce((sum, file) => sum + statSync(file).size, 0);
  const finishing = cases.filter(({ settings, runs }) => !settings.error && !runs);
  const bySize = finishing.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const alike = Map.groupBy(bySize, ({ settings }) => JSON.stringify([settings.variables, settings.now]));
  return [...new Set([...[...alike.values()].map(([first]) => first!), ...bySize])];
}

async function witnessOf(
  original: Runnable,
  { runnable, found }: Rival,
  fixtures: ReadonlyMap<Search, FixtureCase>,
): Promise<Witness | undefined> {
  if (!found) return undefined;
  const { search, rows } = found;
  const results = (await search.log.run([original, runnable], rows, { outputs: true })) as [Trial, Trial];
  const tables = search.data.tablesOf(rows);
  const reasons = tables.flatMap(({ name }, table) =>
    rows
      .filter((one) => one.table === table)
      .map((one, row) => ({ table: name, row, text: reasonFor(one, rows) ?? '' }))
      .filter(({ text }) => text),
  );
  return differ(...results) ? { fixture: fixtures.get(search)!, tables, reasons, results } : undefined;
}

/**
 * For each rival, a small input on which it differs from the original, built from the rows of the cases. The search is
 * seeded and counts its runs, so the same plans and cases always give the same witnesses. None proves nothing.
 */
export async function findWitnesses(
  runner: Runner,
  original: Runnable,
  runnables: readonly Runnable[],
  cases: readonly FixtureCase[],
  { effort = 1, trials = usualTrials(original) * effort, onProgress }: SearchOptions = {},
): Promise<(Witness | undefined)[]> {
  const parts = partsOf(original.plan);
  const rivals = runnables.map((runnable): Rival => {
    const differing = differingParts(parts, partsOf(runnable.plan));
    return { runnable, parts: differing.length > 0 ? differing : parts, trials };
  });
  const isOpen = (): boolean => rivals.some(({ found, trials: left }) => !found && left > 0);
  const tellProgress = (): void => {
    const left = rivals.reduce((sum, rival) => sum + (rival.found ? 0 : Math.max(0, rival.trials)), 0);
    onProgress?.(1 - left / (trials * rivals.length));
  };
  const shapes = new Map(original.plan.lowered.map(({ step, relation }) => [step.id, relation.columns]));

  const fixtures = new Map<Search, FixtureCase>();
  for (const fixture of likeliestFirst(cases)) {
    if (!isOpen() || fixtures.size === MOST_CASES) break;
    const data = new Dataset(
      await readInputs(runner, original, fixture),
      (step, column) => shapes.get(step)?.get(column),
      dayOrderOf(parts),
      fixture.settings.now,
    );
    const search = new Search(data, new TrialLog(runner, fixture, data), original, parts, rivals, tellProgress);
    if (await search.start()) fixtures.set(search, fixture);
  }
  const searches = [...fixtures.keys()];
  for (let turn = 0; turn < ROUNDS * searches.length && isOpen(); turn++)
    await searches[turn % searches.length]!.round(Math.floor(turn / searches.length));
  for (const rival of rivals) rival.trials = Math.min(LAST_RESORT, trials);
  await searches[0]?.round(0, true);
  return Promise.all(rivals.map((rival) => witnessOf(original, rival, fixtures)));
}
