import { join } from 'node:path';
import { execa, execaSync } from 'execa';
import { Environment } from '../../src/run/environment.js';
import { read, ROOT } from '../support/folders.js';
import type { Process } from './timing.js';

/** The peers and the generated data, kept between runs. */
export const CACHE = join(ROOT, '.cache/benchmark');

const PINS = JSON.parse(read(ROOT, 'templates/packages.json'));
const LIBRARIES = {
  polars: Object.values<string[]>(PINS).filter((pins) => pins !== PINS.pyspark),
  pandas: [['pandas==3.1.2', 'openpyxl==3.1.5', 'sqlalchemy>=2,<3'], PINS.psycopg],
  duckdb: [['duckdb==2.0.1']],
  spark: [PINS.pyspark, PINS.pyarrow],
  tpchgen: [['tpchgen-cli==4.0.0']],
  // Every later dbt-core needs a release of the parser that has no wheel.
  dbt: [['dbt-core==1.12.0', 'dbt-core-experimental-parser==2.0.0a4', 'dbt-duckdb==1.12.0', 'duckdb==2.0.1']],
  dlt: [['dlt[postgres,parquet]==1.34.0']],
  sqlmesh: [['sqlmesh==0.236.4', 'duckdb==1.5.6']],
};
const NO_TELEMETRY = {
  DO_NOT_TRACK: '1',
  DBT_SEND_ANONYMOUS_USAGE_STATS: 'false',
  RUNTIME__DLTHUB_TELEMETRY: 'false',
  SQLMESH__DISABLE_ANONYMIZED_ANALYTICS: 'true',
};
const ENV = { ...process.env, PLANGATE_CACHE: CACHE, PLANGATE_PYTHON: '' };
let older: Environment | undefined;
const environment = new Environment(ENV, () => undefined);

/** SQLMesh needs DuckDB 1, which has no wheel for Python 3.15, and dlt does not support that version. */
function environmentOf(library: keyof typeof LIBRARIES) {
  // PySpark is large, and the gate that compiles its programs has it already.
  if (library === 'spark') return new Environment(process.env, () => undefined);
  if (library !== 'sqlmesh' && library !== 'dlt') return environment;
  // A version manager's shim would count towards its time.
  const { stdout: executable } = execaSync('python3.14', ['-c', 'import sys; print(sys.executable)']);
  return (older ??= new Environment(ENV, () => undefined, Promise.resolve({ executable, tag: 'cpython-314' })));
}

/** Describes Python processes that have one library. With `polars` come all the libraries of the templates. */
export async function pythonProcess(library: keyof typeof LIBRARIES) {
  const { executable, flags, env } = await environmentOf(library).command(LIBRARIES[library]);
  return (cwd: string, ...args: string[]): Process => ({
    command: [executable, ...flags, ...args],
    cwd,
    env: { ...env, ...NO_TELEMETRY },
  });
}

/** Runs them. */
export async function pythonWith(library: keyof typeof LIBRARIES) {
  const python = await pythonProcess(library);
  return (cwd: string, ...args: string[]) => {
    const { command, env } = python(cwd, ...args);
    return execa(command[0], command.slice(1), { cwd, env });
  };
}

/** The place of a program that a library brings. */
export async function programOf(library: keyof typeof LIBRARIES, name: string) {
  const [folder] = await environmentOf(library).libraries(LIBRARIES[library]);
  return join(folder, 'bin', name);
}
