import { join } from 'node:path';
import { execa } from 'execa';
import { pinsOf } from '../../src/workspace/package-files.js';
import { ROOT } from './folders.js';
import { apart, runner, writtenApp } from './running.js';

/** The session that app.py then finds is a new one on the tests' warm Spark. */
const ATTACHED = `
import os, runpy, sys
sys.path.append(${JSON.stringify(join(ROOT, 'harness'))})
from spark_cases import new_session
new_session({"spark": {"gateway": os.environ["PLANGATE_FIXTURE_SPARK"], "group": "tests"}})
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")`;

/** Runs a plan's app.py on Spark as production does, with no gate, but without starting a JVM. */
export async function runSparkApp(root: string, plan: object, { args = [] as string[], env = {} } = {}) {
  const { app, program } = await writtenApp(root, { ...plan, engine: 'spark' }, 'test');
  const python = await runner.environment.command([...program.packages, pinsOf('polars')]);
  const options = { cwd: root, env: { ...python.env, ...env }, reject: false, stripFinalNewline: false } as const;
  return apart(await execa(python.executable, [...python.flags, '-B', '-c', ATTACHED, app, ...args], options));
}
