import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listing, read, ROOT } from '../support/folders.js';
import { DATA, filesIn, readJson } from './data.js';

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

/** Our plans for PrepBench's tasks. */
export const PREPBENCH = listing(`${ROOT}/__tests__/prepbench`)
  .filter((file) => file.startsWith('case_'))
  .map((file) => ({
    task_id: file,
    plan: read(ROOT, `__tests__/prepbench/${file}`),
    files: filesIn(`prepbench/${file.slice(0, -5)}`, /^input/),
  }));
