import { isDeepStrictEqual } from 'node:util';
import { parameters } from '../compare/plan-diff.js';
import { FILE_START, type Fault } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import type { Plan } from '../plan/plan.js';
import { jsonOf } from '../plan/tree.js';
import type { Prepared } from '../prepare/prepare.js';
import { hasDataChanges } from '../report/comparison.js';
import type { Comparison, NamedTable, UnshownChange, WitnessResult } from '../results/comparison.js';
import type { Runnable } from '../run/execute.js';
import type { Runner } from '../run/runner.js';
import { type Trial, tryPlans } from '../run/trials.js';
import { findWitnesses, type Witness } from '../witness/find-witnesses.js';
import type { FixtureCase } from '../workspace/cases.js';
import { undoings } from './base-plan.js';

/** More than a reviewer reads. */
const MOST_ROWS = 8;

interface Rival {
  readonly step?: string;
  readonly runnable: Runnable;
}

type Rows = Pick<NamedTable, 'columns' | 'rows' | 'typed'>;

/** Leaves out of two long tables the rows with which both start, so that the difference is in view. */
function excerpt(name: string, { columns, rows, typed }: Rows, other?: Rows): NamedTable {
  const differs = other ? rows.findIndex((row, index) => !isDeepStrictEqual(row, other.rows[index])) : 0;
  const isLong = Math.max(rows.length, other?.rows.length ?? 0) > MOST_ROWS;
  const start = !isLong ? 0 : Math.max(0, (differs === -1 ? rows.length : differs) - 1);
  return { name, columns, typed, rows: rows.slice(start, start + MOST_ROWS), height: rows.length };
}

function resultOf(trial: Trial, other: Trial): WitnessResult {
  if (trial.error) return { error: trial.error.message, tables: [] };
  const all = [...trial.outputs];
  const differing = all.filter(([name, table]) => !isDeepStrictEqual(table, other.outputs.get(name)));
  return { tables: differing.map(([name, table]) => excerpt(name, table, other.outputs.get(name))) };
}

function reported({ fixture, tables, reasons, results: [after, before] }: Witness): UnshownChange['witness'] {
  return {
    case: fixture.name,
    values: {
      inputs: tables.map((table) => excerpt(table.name, table)),
      reasons: [...new Set(reasons.map(({ text }) => text))].slice(0, MOST_ROWS),
      before: resultOf(before, after),
      after: resultOf(after, before),
    },
  };
}

/** A witness is published, and becomes a case that a model may see. */
const visibleAmong = (cases: readonly FixtureCase[]): FixtureCase[] => cases.filter(({ settings }) => !settings.hidden);

/** Those that give what the plan gives, on every case. */
export async function unshownAmong(
  runner: Runner,
  runnable: Runnable,
  rivals: readonly Rival[],
  cases: readonly FixtureCase[],
): Promise<Rival[]> {
  if (rivals.length === 0) return [];
  const programs = [runnable, ...rivals.map((rival) => rival.runnable)];
  const trials = await Promise.all(cases.map((one) => tryPlans(runner, programs, one, [], { outputs: false })));
  return rivals.filter((_, index) => trials.every(([own, ...others]) => others[index]!.digest === own!.digest));
}

function rulesOf({ plan }: Runnable): Set<string> {
  const checks = plan.steps.filter(({ declaration }) => declaration.effect === 'check');
  return new Set(checks.map((step) => jsonOf(parameters(step))));
}

/** The search needs its first plan to finish. So where this plan has a rule that a rival lacks, the two change places. */
async function stoppingWitness(
  runner: Runner,
  runnable: Runnable,
  rival: Runnable,
  cases: readonly FixtureCase[],
): Promise<Witness | undefined> {
  if (rulesOf(runnable).isSubsetOf(rulesOf(rival))) return undefined;
  const [witness] = await findWitnesses(runner, rival, [runnable], visibleAmong(cases));
  return witness?.results[1].error?.step === undefined
    ? undefined
    : { ...witness, results: [witness.results[1], witness.results[0]] };
}

/** Each rival with its witness, whose first result is this plan's. */
export async function witnessesOf(
  runner: Runner,
  runnable: Runnable,
  rivals: readonly Rival[],
  cases: readonly FixtureCase[],
): Promise<(Rival & { readonly witness?: Witness })[]> {
  if (rivals.length === 0) return [];
  const programs = rivals.map((rival) => rival.runnable);
  const witnesses = await findWitnesses(runner, runnable, programs, visibleAmong(cases));
  return Promise.all(
    rivals.map(async (rival, index) => ({
      ...rival,
      witness: witnesses[index] ?? (await stoppingWitness(runner, runnable, rival.runnable, cases)),
    })),
  );
}

/** The changes since the base that alter no case's result, each with an input that it does alter, if one is found. */
export async function unshownChanges(
  runner: Runner,
  prepared: Prepared,
  before: Prepared,
  comparison: Comparison,
  cases: readonly FixtureCase[],
): Promise<UnshownChange[]> {
  const [runnable, earlier] = [prepared.runnable, before.runnable];
  if (!runnable || !earlier) return [];
  // With no change in the steps, only the code of an own node can mean anything else.
  const isEdited = comparison.changes.some(({ kind }) => kind !== 'engine');
  if (!isEdited && !runnable.plan.steps.some(({ declaration }) => declaration.own)) return [];
  const rivals: Rival[] = hasDataChanges(comparison)
    ? await unshownAmong(runner, runnable, undoings(prepared, before), cases)
    : [{ runnable: earlier }];
  const found = await witnessesOf(runner, runnable, rivals, cases);
  return found.map(({ step, witness }) => ({ step, witness: witness && reported(witness) }));
}

/** A change is untested only if a witness proves that it alters a result. */
export function untestedFaults(comparison: Comparison | undefined, { steps }: Plan): Fault[] {
  const { changes = [], unshown = [] } = comparison ?? {};
  return unshown
    .filter(({ witness }) => witness)
    .map(({ step }) => {
      const id = step ?? changes.find((change) => change.step)?.step;
      return {
        code: 'CHANGE_UNTESTED',
        message: `The change ${step === undefined ? 'of the plan' : `to ${quote(step)}`} alters results, and no case shows it.`,
        hint: 'Add a case with `plangate strengthen --base` and the base branch.',
        at: steps.find((one) => one.id === id)?.paramsAt ?? FILE_START,
      };
    });
}
