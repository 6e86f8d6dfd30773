import { expect, test } from '@jest/globals';
import { taskFor } from '../src/run/execute.js';
import { chain, READ } from './support/plans.js';
import { fixture, runnable, runner } from './support/running.js';

const plan = runnable({ variables: { least: { type: 'int', default: 0 } }, ...chain(READ) });

/** Runs a case's task with a program that tells its process and the variable. */
async function seenBy(variables: object) {
  const task = taskFor(runner, plan, fixture({}, { variables })) as any;
  const script = 'import os\nprint(os.getpid(), os.environ.get("PLANGATE_VAR_LEAST"), end="")';
  const { result } = await runner.run<{ stdout: string }>({ ...task, script });
  return result!.stdout.split(' ');
}

test("cases follow one another in a process, and none sees another's variables", async () => {
  const [process, first] = await seenBy({ least: 5 });
  expect([first, await seenBy({})]).toEqual(['5', [process, 'None']]);
});
