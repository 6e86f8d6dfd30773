import { readsFiles } from '../connectors/connectors.js';
import type { Table } from '../plan/table.js';
import type { FixtureCase } from '../workspace/cases.js';
import { isSelfContained, type Runnable, taskFor } from './execute.js';
import { type InputTable, packagesFor, sourcesOf } from './inputs.js';
import { failedRun } from './judge.js';
import type { Runner, Task } from './runner.js';

/** What one program made of one set of inputs. */
export interface Trial {
  /** With `isStopped`, the program is not at fault: the rows cannot be written, or a recording or a server is missing. */
  readonly error?: { readonly step?: string; readonly message: string; readonly isStopped?: boolean };
  /** Of all outputs as a case compares them: with their types and order, and fractions by value. */
  readonly digest: string;
  /** Those of up to 1,000 rows. */
  readonly outputs: ReadonlyMap<string, Table>;
  /** The first 1,000 rows of each observed step that ran. */
  readonly observed: ReadonlyMap<string, Table>;
}

export interface TrialOptions {
  readonly observe?: readonly string[];
  /** False spares bringing the outputs back, where the digest is enough. */
  readonly outputs?: boolean;
}

interface Wire extends Record<'outputs' | 'observed', [string, Table][]> {
  readonly exitCode: number;
  readonly stderr: string;
  readonly digest: string;
}

/** Enough to share the cost of the inputs, and few enough to use every core and to keep within a case's time limit. */
export const PROGRAMS_IN_A_JOB = 12;

interface Entry {
  readonly runnable: Runnable;
  readonly task: Task;
}

function stoppedTrial(message: string): Trial {
  return { error: { message, isStopped: true }, digest: 'stopped', outputs: new Map(), observed: new Map() };
}

function trialOf(wire: Wire, { plan }: Runnable): Trial {
  const failure = wire.exitCode === 0 ? undefined : failedRun(wire, plan);
  return {
    ...(failure && { error: { step: failure.step, message: failure.values || failure.message } }),
    digest: failure ? 'failed' : wire.digest,
    outputs: new Map(wire.outputs),
    observed: new Map(wire.observed),
  };
}

/** One job for all. Each statement is listed once, and a program names its own by their numbers. */
export function jointTask(entries: readonly Entry[]): Task {
  const numbers = new Map<string, number>();
  const numberOf = (statement: string): number =>
    numbers.get(statement) ?? numbers.set(statement, numbers.size).size - 1;
  const programs = entries.map(({ runnable: { plan, program }, task: { env, responders, endings } }) => ({
    numbers: program.statements.map(numberOf),
    readers: plan.steps.filter((step) => readsFiles(step) && !step.args.has('incremental')).map(({ id }) => id),
    env,
    responders,
    endings,
  }));
  return {
    ...entries[0]!.task,
    kind: 'trials',
    isPlain: entries.every(({ runnable, task }) => isSelfContained(runnable.plan) && !task.isUntrusted),
    packages: [...new Map(entries.flatMap(({ task }) => task.packages).map((pins) => [pins.join(), pins])).values()],
    statements: [...numbers.keys()],
    programs,
    expected: [],
    examined: [],
  };
}

/**
 * Runs programs on a case, with `tables` in place of its rows. They are written as real inputs, so readers have their say.
 * Programs of built-in nodes on files share jobs. Any other has its own, and is confined just as a case is.
 */
export async function tryPlans(
  runner: Runner,
  runnables: readonly Runnable[],
  fixture: FixtureCase,
  tables: readonly InputTable[] = [],
  { observe = [], outputs = true }: TrialOptions = {},
): Promise<Trial[]> {
  const found = tables.length > 0 ? runnables.flatMap(({ plan }) => sourcesOf(plan, fixture)) : [];
  const sources = [...new Map(found.map((source) => [JSON.stringify(source), source])).values()];
  const trials = new Map<Runnable, Trial>();

  async function attempt(entries: readonly Entry[]): Promise<void> {
    const task = jointTask(entries);
    const { result, stopped } = await runner.run<{ trials?: Wire[]; error?: string }>({
      ...task,
      packages: [...task.packages, ...packagesFor(sources)],
      sources,
      tables,
      observe,
      keepsOutputs: outputs,
    });
    // One program that crashes Python must not speak for the others.
    if (!result && entries.length > 1) await Promise.all(entries.map((entry) => attempt([entry])));
    else
      entries.forEach(({ runnable }, index) => {
        const wire = result?.trials?.[index];
        trials.set(runnable, wire ? trialOf(wire, runnable) : stoppedTrial(result?.error ?? stopped ?? 'No answer.'));
      });
  }

  const [shared, apart]: [Entry[], Entry[][]] = [[], []];
  for (const runnable of new Set(runnables)) {
    const task = taskFor(runner, runnable, fixture, { skipsCounts: true });
    if (typeof task === 'string') trials.set(runnable, stoppedTrial(task));
    else if (isSelfContained(runnable.plan) && !task.isUntrusted) shared.push({ runnable, task });
    else apart.push([{ runnable, task }]);
  }
  const jobs = Map.groupBy(shared, (_, index) => Math.floor(index / PROGRAMS_IN_A_JOB)).values();
  await Promise.all([...jobs, ...apart].map(attempt));
  return runnables.map((runnable) => trials.get(runnable)!);
}
