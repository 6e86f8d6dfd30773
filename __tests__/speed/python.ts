import { join } from 'node:path';
import { execa } from 'execa';
import { Environment } from '../../src/run/environment.js';
import { read, ROOT } from '../support/folders.js';
import type { Process } from './timing.js';

/** The peers and the generated data, kept between runs. */
export const CACHE = join(ROOT, '.cache/benchmark');

const PINS = JSON.parse(read(ROOT, 'templates/packages.json'));
const LIBRARIES = {
  polars: Object.values<string[]>(PINS),
  pandas: [['pandas==3.1.2', 'openpyxl==3.1.5', 'sqlalchemy>=2,<3'], PINS.psycopg],
  duckdb: [['duckdb==2.0.1']],
  tpchgen: [['tpchgen-cli==4.0.0']],
  dbt: [['dbt-core==1.10.23', 'dbt-duckdb==1.9.6', 'duckdb==2.0.1']],
  sqlmesh: [['sqlmesh==0.236.4', 'duckdb==1.5.6']],
};
const NO_TELEMETRY = {
  DO_NOT_TRACK: '1',
  DBT_SEND_ANONYMOUS_USAGE_STATS: 'false',
  SQLMESH__DISABLE_ANONYMIZED_ANALYTICS: 'true',
};
const environment = new Environment({ ...process.env, PLANGATE_CACHE: CACHE, PLANGATE_PYTHON: '' }, () => undefined);

/** Describes Python processes that have one library. With `polars` come all the libraries of the templates. */
export async function pythonProcess(library: keyof typeof LIBRARIES) {
  const { executable, flags, env } = await environment.command(LIBRARIES[library]);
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
  const [folder] = await environment.libraries(LIBRARIES[library]);
  return join(folder, 'bin', name);
}
