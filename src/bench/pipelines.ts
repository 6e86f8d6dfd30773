import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import { Dialogue, Stop, unfenced, untilStopped, user } from '../planner/dialogue.js';
import { planTask } from '../planner/planner.js';
import type { Ablation } from '../planner/prompt.js';
import { isForLtp } from '../planner/reply-schema.js';
import { Trials } from '../planner/trials.js';
import type { Registry } from '../registry/declaration.js';
import { execute, type Execution, type Runnable } from '../run/execute.js';
import { judge } from '../run/judge.js';
import { prepare } from '../prepare/prepare.js';
import { CASE_DEFAULTS, type CaseSettings, type Criterion, type FixtureCase } from '../workspace/cases.js';
import type { Bench, Score, Suite } from './trial.js';

/** PlanCompiler's format. */
interface Task {
  readonly task_id: string;
  readonly description: string;
  readonly fixtures?: Readonly<Record<string, string>>;
  readonly success_criteria: readonly Criterion[];
  readonly timeout_seconds?: number;
}

export type Marks = Pick<Score, 'passed' | 'exact' | 'note'>;

/** The planner is given `description` and `fixture`. Whatever else the answer is held to is known to `score` alone. */
export interface Case {
  readonly description: string;
  readonly fixture: FixtureCase;
  readonly score: (runnable: Runnable | undefined, bench: Bench) => Promise<Marks>;
}

export const NO_PLAN = 'There is no valid plan.';

export function fixtureOf(inputs: FixtureCase['inputs'], settings: Partial<CaseSettings> = {}): FixtureCase {
  return {
    name: 'task',
    folder: '',
    inputs,
    expected: new Map(),
    formats: new Map(),
    unverified: [],
    settings: { ...CASE_DEFAULTS, ...settings },
  };
}

/** The prompt does not name SQLAlchemy: told of it, a model writes calls that its second version refuses. */
const PANDAS = ['pandas==3.1.2', 'sqlalchemy==2.0.44'];
const ADDED_NODES =
  /^(APIReader|Parquet|Delta|ExcelExporter|PostgresReader|MySQL|ColumnCalculator|DataUnion|DataAssertion|Pivot|Unpivot|Explode|TopN|RangeGenerator|InlineTable)/;

/** Of the kind that PlanCompiler describes: its 25 nodes with their types and required parameters, and its JSON shape. */
function paperPrompt(registry: Registry): string {
  const nodes = registry.names
    .filter((name) => !ADDED_NODES.test(name) && !isForLtp(registry.node(name)!))
    .map((name) => {
      const { summary, input, output, required, oneOf, usual, parameters } = registry.node(name)!;
      const needed = [...required, ...usual, ...oneOf.map(([first]) => first!)].map(
        (key) => key + (parameters[key]!.enum ? ` (${parameters[key]!.enum.slice(0, 3).join('|')})` : ''),
      );
      return `- ${name}: ${summary} Input: ${input.type}. Output: ${output}. Required params: ${needed.join(', ') || 'none'}.`;
    });
  return `You plan data pipelines. Choose nodes from this registry only, connect them so that each output type matches the next input type, and give every required parameter.

${nodes.join('\n')}

Reply with JSON only, in this shape:
{"nodes": [{"id": "n1", "type": "CSVParser"}, {"id": "n2", "type": "DataFilter"}, {"id": "n3", "type": "CSVExporter"}], "edges": [["n1", "n2"], ["n2", "n3"]], "parameters": {"n1": {"file_path": "parts.csv"}, "n2": {"condition": "kg > 2"}, "n3": {"output_path": "heavy.csv"}}, "flags": [], "glue_code": ""}`;
}

/** `strict` is the fixture with a reference output. */
async function scoreOf(
  runnable: Runnable | undefined,
  fixture: FixtureCase,
  strict: FixtureCase | undefined,
  { runner }: Bench,
): Promise<Marks> {
  const run = runnable ? await execute(runner, runnable, strict ?? fixture) : NO_PLAN;
  const faults = (against: FixtureCase, seen: Execution | string): string[] =>
    judge(seen, runnable?.plan ?? NO_STEPS, against).map(({ message, values }) => `${message} ${values ?? ''}`);
  const failures = faults(fixture, typeof run === 'string' ? run : { ...run, expected: new Map() });
  const differences = strict && faults(strict, typeof run === 'string' ? run : asNumbers(run));
  return {
    passed: failures.length === 0,
    exact: differences && differences.length === 0,
    note: failures[0] ?? differences?.[0],
  };
}

const NO_STEPS = { steps: [], variables: [], flags: [], endings: [] } as unknown as Runnable['plan'];

/** References made with pandas spell 5 as 5.0 and true as True, and a script's outputs have no types to go by. */
function asNumbers(run: Execution): Execution {
  const plain = (cell: string): string =>
    /^-?\d+\.\d+$/.test(cell) ? String(Number(cell)) : cell.replace(/^(True|False)$/, (word) => word.toLowerCase());
  const side = (files: Execution['outputs']): Execution['outputs'] =>
    new Map(
      [...files].map(([name, content]) => [
        name,
        {
          ...content,
          format: undefined,
          table: content.table && { ...content.table, rows: content.table.rows.map((row) => row.map(plain)) },
        },
      ]),
    );
  return { ...run, outputs: side(run.outputs), expected: side(run.expected) };
}

function assignmentOf({ description, fixture }: Case, bench: Bench): Parameters<typeof planTask>[0] {
  return { ...bench, name: 'bench', task: description, file: 'plan.json', cases: [fixture] };
}

const planned =
  (mode: 'single' | 'loop' | 'hybrid', ablation?: Ablation) =>
  async (one: Case, bench: Bench): Promise<Score> => {
    const { planning, source, problem } = await planTask({
      ...assignmentOf(one, bench),
      settings: { ...bench.settings, mode },
      ablation,
    });
    const score = await one.score(
      source &&
        (
          await prepare('bench', source, bench.rules, {
            runner: bench.runner,
            inputs: [one.fixture],
            purpose: 'program',
          })
        ).runnable,
      bench,
    );
    const { rounds, inputTokens, outputTokens } = planning;
    return {
      ...score,
      rounds,
      inputTokens,
      outputTokens,
      isOutage: problem?.isOutage,
      ...(problem && { note: `${problem.message} ${problem.values ?? ''}` }),
    };
  };

/** One call, whose reply `build` turns into something to run. */
const asked =
  (prompt: (bench: Bench) => string, build: (reply: string, one: Case, bench: Bench) => Promise<Runnable | string>) =>
  async (one: Case, bench: Bench): Promise<Score> => {
    const dialogue = new Dialogue(bench.model, bench.settings);
    const reply = await untilStopped(() =>
      dialogue.ask([{ role: 'system', content: prompt(bench) }, user(one.description)]),
    );
    const built = reply instanceof Stop ? reply.message : await build(reply, one, bench);
    const score = await one.score(typeof built === 'string' ? undefined : built, bench);
    return {
      ...score,
      ...dialogue.spent,
      isOutage: reply instanceof Stop && reply.isOutage,
      ...(typeof built === 'string' && { note: built }),
    };
  };

const MODES: Record<string, (one: Case, bench: Bench) => Promise<Score>> = {
  loop: planned('loop'),
  hybrid: planned('hybrid'),
  single: planned('single'),
  'no-registry': planned('single', 'no-registry'),
  'no-types': planned('single', 'no-types'),
  'no-columns': planned('single', 'no-columns'),
  paper: asked(
    ({ rules }) => paperPrompt(rules.registry),
    async (reply, one, bench) => {
      const { prepared, failure } = await new Trials(
        { ...assignmentOf(one, bench), cases: [], settings: { ...bench.settings, mode: 'single' } },
        bench.rules,
      ).attempt(reply);
      return prepared?.runnable ?? failure!.text;
    },
  ),
  freeform: asked(
    () =>
      'Write a complete Python script for the task, in one code block and with no explanation. It runs in the folder that has the input files. pandas and the standard library, with sqlite3, are installed.',
    async (reply) => ({
      plan: NO_STEPS,
      program: {
        app: '',
        requirements: '',
        engine: 'polars' as const,
        sparkPackages: [],
        recordedNodes: [],
        statements: [],
        packages: [PANDAS],
      },
      script: unfenced(reply),
    }),
  ),
};

export function suiteOf(cases: ReadonlyMap<string, Case>): Suite {
  const modes = Object.entries(MODES).map(([mode, run]) => [
    mode,
    (id: string, bench: Bench) => run(cases.get(id)!, bench),
  ]);
  return { tasks: [...cases.keys()], modes: Object.fromEntries(modes) };
}

export function pipelineSuite(file: string, references: string | undefined): Suite {
  const tasks = JSON.parse(readFileSync(file, 'utf8')) as Task[];
  const outputs = new Map(
    (references ? readdirSync(references) : []).map((name) => [parse(name).name, resolve(references!, name)]),
  );

  function caseOf(task: Task): Case {
    const { success_criteria, timeout_seconds = CASE_DEFAULTS.timeout_seconds } = task;
    const inputs = new Map(
      Object.entries(task.fixtures ?? {}).map(([name, place]) => [name, join(dirname(file), place)]),
    );
    const fixture = fixtureOf(inputs, { success_criteria, timeout_seconds });
    const output = success_criteria.find((criterion) => 'path' in criterion)?.path;
    const reference = outputs.get(task.task_id);
    const strict = output && reference ? { ...fixture, expected: new Map([[output, reference]]) } : undefined;
    return {
      description: task.description,
      fixture,
      score: (runnable, bench) => scoreOf(runnable, fixture, strict, bench),
    };
  }

  return suiteOf(new Map(tasks.map((task) => [task.task_id, caseOf(task)])));
}
