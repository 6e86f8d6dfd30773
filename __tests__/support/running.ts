import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { execa } from 'execa';
import { compile } from '../../src/compile/compile.js';
import { prepare, withFixes } from '../../src/prepare/prepare.js';
import { PERMISSIONS } from '../../src/registry/declaration.js';
import { Environment } from '../../src/run/environment.js';
import { execute, type Execution } from '../../src/run/execute.js';
import { Runner } from '../../src/run/runner.js';
import { CASE_DEFAULTS } from '../../src/workspace/cases.js';
import { folder, type Tree } from './folders.js';
import { runForked } from './forking.js';
import { chain, type Link, READ, registry, sourceOf, validated } from './plans.js';

const REPORT =
  /(^(Read|Wrote|Checked) .*\n)*^.* finished in [\d.]+ s\.\n?(?![^])| Nothing was written\.(?=\n?(?![^]))/m;

export const runner = new Runner(new Environment(process.env, () => undefined));
afterAll(() => runner.close());

export function runnable(plan: object | string) {
  const { checked, diagnostics } = validated(plan, undefined, undefined, PERMISSIONS);
  if (!checked) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return { plan: checked, program: compile('test', checked, registry).program! };
}

export function fixture(files: Tree, settings: object = {}) {
  const root = folder(files);
  const inputs = new Map(Object.keys(files).map((name) => [name, join(root, name)]));
  return {
    name: 'test',
    folder: root,
    settings: { ...CASE_DEFAULTS, ...settings },
    inputs,
    expected: new Map(),
    formats: new Map(),
    unverified: [],
  };
}

/** Compiles a plan as `plangate run` does, with the types that its inputs show. */
function compiled(
  plan: object | string,
  inputs: any,
  { name = 'test', purpose = 'program' as any, engine = undefined as any } = {},
) {
  return prepare(name, sourceOf(plan), { registry, allow: PERMISSIONS, engine }, { runner, inputs, purpose });
}

/** Compiles a plan and runs it in real Python, through the gate's runner. A plan that is refused fails as a run does. */
export async function runPlan(
  plan: object | string,
  files: Tree,
  settings: object = {},
  purpose?: string,
  sample?: Tree,
  engine?: 'polars' | 'spark',
): Promise<Execution> {
  const given = fixture(files, settings);
  const { runnable, diagnostics } = await compiled(plan, [sample ? fixture(sample) : given], { purpose, engine });
  if (!runnable) {
    const stderr = diagnostics
      .map(({ message, values, hint }) => `${[message, values, hint].filter(Boolean).join(' ')}\n`)
      .join('');
    return { exitCode: 1, stdout: '', stderr, steps: [], outputs: new Map() } as any;
  }
  const run = await execute(runner, runnable, given, {
    record: true,
    skipsCounts: runnable.program.engine === 'spark',
  });
  if (typeof run === 'string') throw new Error(run);
  return run;
}

/** What a plan prints: its final table, or its error. */
export async function printed(plan: object, files: Tree) {
  const { exitCode, stdout, stderr } = await runPlan(plan, files);
  return exitCode === 0 ? stdout : stderr;
}

/** The same for a plan that was compiled with no sample, so that only its run can find a fault. */
export async function printedBlind(plan: object, files: Tree) {
  const run = (await execute(runner, runnable(plan), fixture(files))) as Execution;
  return run.exitCode === 0 ? run.stdout : run.stderr;
}

export const onCsv = (csv: string | Buffer, ...links: Link[]) => printed(chain(READ, ...links), { 'in.csv': csv });

export async function writtenApp(root: string, plan: object | string, name: string) {
  const { program } = (await compiled(plan, root, { name })).runnable ?? {
    program: compile(name, runnable(plan).plan, registry).program!,
  };
  const python = await runner.environment.command(program.packages);
  return { python, program, app: join(folder({ 'app.py': program.app }), 'app.py') };
}

/** Starts a plan's app.py in a folder, in a new Python, as production does. */
export async function startApp(
  root: string,
  plan: object | string,
  { name = 'test', args = [] as string[], env = {} } = {},
) {
  const { python, app } = await writtenApp(root, plan, name);
  const options = { cwd: root, env: { ...python.env, ...env }, reject: false, stripFinalNewline: false } as const;
  return { process: execa(python.executable, [...python.flags, app, ...args], options) };
}

/** Moves a run's own report out of `stderr`, which is left with the notes and errors. */
export function apart<Run extends { stderr: string }>(run: Run) {
  const [report = ''] = REPORT.exec(run.stderr) ?? [];
  return { ...run, stderr: run.stderr.replace(REPORT, ''), report };
}

/** For a test of what Python or Polars reads as it starts, or of the start itself. */
export const runFreshApp = async (...args: Parameters<typeof startApp>) =>
  apart(await (await startApp(...args)).process);

/** Runs a plan's app.py in a folder, in a process that has Polars imported already. */
export async function runApp(
  root: string,
  plan: object | string,
  { name = 'test', args = [] as string[], env = {} } = {},
) {
  const { python, app } = await writtenApp(root, plan, name);
  return apart(await runForked(python, [app, ...args], root, env));
}

/** Validates a plan with its real readers looking at the files, one set for each case. */
export function prepared(plan: object | string, cases: Tree[], file?: string, settings: object = {}) {
  const inputs = cases.map((files, index) => ({ ...fixture(files, settings), name: `case${index + 1}` }));
  const again = (source: { file: string; text: string }) =>
    prepare('test', source, { registry, allow: PERMISSIONS }, { runner, inputs });
  return again(sourceOf(plan, file)).then((result) => ({ ...result, fixed: () => withFixes(result, again) }));
}
