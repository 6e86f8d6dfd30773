import { compile } from '../compile/compile.js';
import { UsageError } from '../diagnostics/usage-error.js';
import { quote, suggest } from '../diagnostics/wording.js';
import type { Plan, Step } from '../plan/plan.js';
import { printJson } from '../plan/print-json.js';
import { prepare } from '../prepare/prepare.js';
import type { StepTable } from '../results/step-table.js';
import { execute, type Runnable } from '../run/execute.js';
import type { Runner } from '../run/runner.js';
import { ancestry } from '../validate/ancestry.js';
import type { FixtureCase } from '../workspace/cases.js';
import { FileFault } from '../workspace/files.js';
import type { Source } from '../diagnostics/diagnostic.js';
import type { Workspace } from '../workspace/workspace.js';

export interface Subject {
  readonly name: string;
  readonly source: Source;
  readonly workspace: Workspace;
  readonly runner: Runner;
  /** All of them, since they settle the types together. */
  readonly cases: readonly FixtureCase[];
}

/** A use of a shared node stands for the last of its steps. */
function stepCalled({ steps }: Plan, id: string): Step | undefined {
  return steps.find((step) => step.id === id) ?? steps.findLast((step) => step.id.startsWith(`${id}.`));
}

function upTo(plan: Plan, last: Step): Plan {
  const leadsTo = ancestry(plan.steps);
  return { ...plan, glueCode: undefined, steps: plan.steps.filter((step) => step === last || leadsTo(step, last)) };
}

/** The plan with every table whole. Of a graph that does not validate, the part that leads to the step may still do. */
async function traceable({ name, source, workspace, runner, cases }: Subject, id: string): Promise<Runnable> {
  const evidence = { runner, inputs: cases, purpose: 'program' } as const;
  const { plan, runnable: whole, diagnostics } = await prepare(name, source, workspace, evidence);
  if (!plan) throw new FileFault(diagnostics);
  const ids = plan.steps.map((one) => one.id);
  const step = stepCalled(plan, id);
  if (!step) throw new UsageError(`There is no step ${quote(id)}. ${suggest(id, ids, 'steps') ?? ''}`.trim());
  const part = !whole && !plan.flow && { file: 'plan.json', text: printJson(upTo(plan, step)) };
  const runnable = part ? (await prepare(name, part, workspace, evidence)).runnable : whole;
  const program = runnable && compile(name, runnable.plan, workspace.registry, { keepsAll: true }).program;
  if (!runnable || !program) throw new FileFault(diagnostics);
  return { plan: runnable.plan, program };
}

interface Shown {
  /** For a use of a shared node, the id of its last step. */
  readonly id: string;
  readonly fixture: FixtureCase;
  /** What the step gives, once for each turn of a loop. If it gives no table, the tables that it takes. */
  readonly tables: readonly StepTable[];
  readonly isReached: boolean;
  readonly error?: string;
}

async function shownOn(runner: Runner, runnable: Runnable, id: string, fixture: FixtureCase): Promise<Shown> {
  const { steps } = runnable.plan;
  const index = steps.findIndex((step) => step.id === id);
  const inputs = steps[index]!.inputs.flatMap(({ name }) =>
    steps.slice(0, index).flatMap((step) => (step.output === name ? [step.id] : [])),
  );
  const run = await execute(runner, runnable, fixture, { shows: [id, ...inputs], skipsCounts: true });
  if (typeof run === 'string') return { id, fixture, tables: [], isReached: false, error: run };
  const tablesOf = (wanted: string): StepTable[] =>
    run.steps.flatMap(({ id: step, columns = [], cells }) =>
      step === wanted && cells ? [{ step, columns, rows: cells }] : [],
    );
  const own = tablesOf(id);
  const isReached = run.entered.includes(id);
  return {
    id,
    fixture,
    tables: own.length > 0 || !isReached ? own : inputs.flatMap(tablesOf),
    isReached,
    error: run.exitCode === 0 ? undefined : run.stderr.trim(),
  };
}

/** A step's tables on the first of the candidates that reaches it, or else how the first one went. */
export async function stepTables(subject: Subject, id: string, candidates: readonly FixtureCase[]): Promise<Shown> {
  const runnable = await traceable(subject, id);
  const tried: Shown[] = [];
  for (const fixture of candidates) {
    const shown = await shownOn(subject.runner, runnable, stepCalled(runnable.plan, id)!.id, fixture);
    if (shown.tables.length > 0 || (shown.isReached && !shown.error)) return shown;
    tried.push(shown);
  }
  return tried[0]!;
}
