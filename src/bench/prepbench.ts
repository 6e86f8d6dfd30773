import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import { messageOf, UsageError } from '../diagnostics/usage-error.js';
import { count } from '../diagnostics/wording.js';
import { execute, type Execution } from '../run/execute.js';
import { type Case, fixtureOf, NO_PLAN, suiteOf } from './pipelines.js';
import type { Suite } from './trial.js';

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** A CSV file as its header and its rows, each sorted. Numbers have six significant digits, and all else is trimmed. */
export function comparable(csv: Buffer | string): string[] {
  const [header = [], ...rows] = parse(csv, { bom: true, skip_empty_lines: true }).map((row) =>
    row.map((text) => text.trim()),
  );
  const order = header.toSorted().map((name) => header.indexOf(name));
  const cell = (text: string): string => (NUMBER.test(text) ? String(Number(Number(text).toPrecision(6))) : text);
  const line = (row: readonly string[]): string => JSON.stringify(order.map((index) => row[index]));
  return [line(header), ...rows.map((row) => line(row.map(cell))).sort()];
}

function difference(name: string, [header, ...rows]: readonly string[], { outputs }: Execution): string | undefined {
  const bytes = outputs.get(name)?.base64;
  if (bytes === undefined) return `${name} was not written.`;
  let written: string[];
  try {
    written = comparable(Buffer.from(bytes, 'base64'));
  } catch (error) {
    return `${name} is not CSV: ${messageOf(error)}`;
  }
  const [columns, ...found] = written;
  if (columns !== header) return `${name} has the columns ${columns}, not ${header}.`;
  if (found.length !== rows.length) return `${name} has ${count(found.length, 'row')}, not ${rows.length}.`;
  const first = rows.findIndex((row, index) => row !== found[index]);
  return first === -1 ? undefined : `${name} has the row ${found[first]} where ${rows[first]} is expected.`;
}

function caseIn(folder: string): Case {
  const answers = join(folder, 'expected');
  const names = existsSync(answers) ? readdirSync(answers).filter((name) => name.endsWith('.csv')) : [];
  if (names.length === 0) throw new UsageError(`${answers} has no CSV file to score the task by.`);
  const inputs = readdirSync(folder).filter((name) => name.startsWith('input'));
  const fixture = fixtureOf(new Map(inputs.map((name) => [name, resolve(folder, name)])));
  const faultOf = (run: Execution | string): string | undefined => {
    if (typeof run === 'string') return run;
    if (run.exitCode !== 0) return `The run failed: ${run.stderr.trim().split('\n').at(-1)}`;
    return names.map((name) => difference(name, comparable(readFileSync(join(answers, name))), run)).find(Boolean);
  };
  return {
    description: readFileSync(join(folder, 'task.md'), 'utf8'),
    fixture,
    async score(runnable, { runner }) {
      const note = faultOf(runnable ? await execute(runner, runnable, fixture, { record: true }) : NO_PLAN);
      return { passed: note === undefined, note };
    },
  };
}

/** A folder for each task, with task.md, its inputs and expected/. */
export function prepBenchSuite(folder: string): Suite {
  const tasks = readdirSync(folder).filter((name) => existsSync(join(folder, name, 'task.md')));
  if (tasks.length === 0)
    throw new UsageError(`${folder} has no tasks. Each is a folder with task.md, its inputs and expected/.`);
  return suiteOf(new Map(tasks.sort().map((name) => [name, caseIn(join(folder, name))])));
}
