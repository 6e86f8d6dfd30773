import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DATA, readJson } from './data.js';

const RECORDED = readJson('plancompiler/recorded-plans.json');

/** PlanCompiler's tasks, each with the plan that gpt-4o-mini gave for it. */
export const TASKS = readJson('plancompiler/tasks.json').map((task: any) => ({
  ...task,
  ...RECORDED[task.task_id],
  files: Object.fromEntries(
    Object.entries<string>(task.fixtures).map(([name, source]) => [
      name,
      readFileSync(join(DATA, 'plancompiler', source)),
    ]),
  ),
})) as any[];
