import type { Program } from '../compile/compile.js';
import type { CheckedPlan } from '../plan/checked-plan.js';
import { normalPath } from '../plan/paths.js';
import type { StepTrace, Table } from '../plan/table.js';
import type { FixtureCase } from '../workspace/cases.js';
import type { Runner } from './runner.js';

/** A file as a table; or, if it is of another kind, its digest; or why it cannot be read. */
export interface Content {
  readonly table?: Table;
  readonly digest?: string;
  readonly unreadable?: string;
  /** Only of outputs, and only when they are to be recorded. */
  readonly base64?: string;
}

export interface Execution {
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
  readonly steps: readonly StepTrace[];
  /** The files that the run left in its folder. */
  readonly files: readonly string[];
  readonly outputs: ReadonlyMap<string, Content>;
  readonly expected: ReadonlyMap<string, Content>;
}

export interface Wishes {
  /** The bytes of each output. */
  readonly record?: boolean;
  /** How many rows of each step's result to bring back. */
  readonly sampleRows?: number;
}

type Wire = Omit<Execution, 'outputs' | 'expected'> & Record<'outputs' | 'expected', [string, Content][]>;

export interface Runnable {
  readonly plan: CheckedPlan;
  readonly program: Program;
}

/** Runs a compiled plan on one case. Gives a sentence instead when the run had to be stopped. */
export async function execute(
  runner: Runner,
  { plan, program }: Runnable,
  fixture: FixtureCase,
  wishes: Wishes = {},
): Promise<Execution | string> {
  const { variables, timeout_seconds: timeout, success_criteria: criteria } = fixture.settings;
  const given = plan.variables.filter(({ name }) => Object.hasOwn(variables, name));
  const { result, stopped } = await runner.run<Wire>({
    kind: 'run',
    timeout,
    packages: program.packages,
    inputs: fixture.inputs,
    statements: program.statements,
    env: Object.fromEntries(given.map(({ name, env }) => [env, String(variables[name])])),
    expected: [...fixture.expected],
    examined: criteria.flatMap((criterion) => ('path' in criterion ? [normalPath(criterion.path)] : [])),
    ...wishes,
  });
  return result ? { ...result, outputs: new Map(result.outputs), expected: new Map(result.expected) } : stopped;
}
