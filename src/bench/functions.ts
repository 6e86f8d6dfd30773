import { readFileSync } from 'node:fs';
import { Dialogue, Stop, unfenced, untilStopped, user } from '../planner/dialogue.js';
import { type Exercise, PLAIN_VALUE, plainValue, planAndRepair, type Predicted } from '../planner/lpw.js';
import type { Runner } from '../run/runner.js';
import type { Bench, Score, Suite } from './trial.js';

/** HumanEval's format, with the tests that a model may see set apart. */
interface Task {
  readonly task_id: string;
  readonly prompt: string;
  readonly entry_point: string;
  readonly given_tests: readonly string[];
  readonly test: string;
}

interface Tested {
  /** The index of the first test that fails. */
  readonly failed?: number;
  readonly error?: string;
  readonly variables: readonly Predicted[];
}

const TIMEOUT_SECONDS = 20;
const REQUEST = 'Write the whole function in one Python code block, with no tests and no explanation.';

/** The prompt comes first, for the imports and helpers that it has. */
async function test(runner: Runner, task: Task, code: string, tests: readonly string[]): Promise<Tested> {
  const job = { kind: 'function', timeout: TIMEOUT_SECONDS, packages: [], inputs: new Map(), isUntrusted: true };
  const { result, stopped } = await runner.run<Tested>({
    ...job,
    code: `${task.prompt}\n${code}`,
    tests,
    variablesOf: task.entry_point,
  });
  return result ?? { failed: 0, error: stopped, variables: [] };
}

function exerciseOf(assertion: string): Exercise {
  const [, call = assertion, expected = 'True'] = /^assert\s+(.*\))\s*==\s*(.*)$/s.exec(assertion.trim()) ?? [];
  const objection = (predicted: unknown): string | undefined => {
    const result = PLAIN_VALUE.spell(predicted);
    return plainValue(result) === plainValue(expected)
      ? undefined
      : `On ${call} the steps give ${result}, and ${expected} is expected.`;
  };
  return { name: call, text: `${call} must give ${expected}.`, objection };
}

async function direct(task: Task, dialogue: Dialogue, found: (code: string) => void): Promise<void> {
  found(unfenced(await dialogue.ask([user(task.prompt, REQUEST)])));
}

async function lpw(task: Task, dialogue: Dialogue, found: (code: string) => void, runner: Runner): Promise<void> {
  const exercises = task.given_tests.map(exerciseOf);
  let furthest = -1;
  const notation = {
    text: 'Give the values that its variables take, and the result, as Python writes them.',
    value: PLAIN_VALUE,
    result: PLAIN_VALUE,
  };
  await planAndRepair(
    {
      preamble: [],
      statement: task.prompt,
      exercises,
      notation,
      request: REQUEST,
      identify: unfenced,
      async attempt(reply) {
        const code = unfenced(reply);
        const { failed, error, variables } = await test(runner, task, code, task.given_tests);
        if ((failed ?? Infinity) >= furthest) found(code);
        furthest = Math.max(furthest, failed ?? Infinity);
        return {
          trace: variables,
          failure:
            failed === undefined
              ? undefined
              : { exercise: exercises[failed]?.name ?? '', text: `${task.given_tests[failed]} fails: ${error}` },
        };
      },
    },
    dialogue,
  );
}

export function functionSuite(file: string): Suite {
  const lines = readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim());
  const tasks = new Map(lines.map((line) => JSON.parse(line) as Task).map((task) => [task.task_id, task]));
  const scored =
    (write: typeof lpw) =>
    async (id: string, { model, settings, runner }: Bench): Promise<Score> => {
      const [task, dialogue] = [tasks.get(id)!, new Dialogue(model, settings)];
      let code = '';
      const stop = await untilStopped(() => write(task, dialogue, (candidate) => (code = candidate), runner));
      const { failed, error } = await test(runner, task, code, [`${task.test}\ncheck(${task.entry_point})`]);
      return {
        passed: failed === undefined,
        ...dialogue.spent,
        note: stop instanceof Stop ? stop.message : error,
        isOutage: stop instanceof Stop && stop.isOutage,
      };
    };
  return { tasks: [...tasks.keys()], modes: { lpw: scored(lpw), direct: scored(direct) } };
}
