import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { isNamed } from '../../jest.config.js';
import { POSTGRES_SERVER } from '../../src/connectors/descriptors/postgres-server.ts';
import { findPrograms, loopbackAccess, startServer } from '../../src/run/throwaway-server.ts';

/** Node.js itself loads this file, and cannot follow the imports of src/. The bundle lies as deep as dist/cli does. */
async function startSpark() {
  const outfile = join(import.meta.dirname, '../../.cache/jest/spark-setup.js');
  const entryPoints = [join(import.meta.dirname, 'spark-setup.ts')];
  await build({ entryPoints, outfile, bundle: true, platform: 'node', format: 'esm', packages: 'external' });
  return (await import(pathToFileURL(outfile).href)).startSpark();
}

/** One server for the whole suite. Its user is a superuser, since tests make roles. */
export default async function setup() {
  const programs = findPrograms(POSTGRES_SERVER, {}) ?? findPrograms(POSTGRES_SERVER, process.env);
  if (!programs) throw new Error("The tests need PostgreSQL's server programs (apt-get install postgresql).");
  process.env.POSTGRES_PROGRAMS = programs; // Debian's psql on the path is a Perl script that is slow to start
  // Spark's JDBC needs a port.
  const [port, password] = isNamed('spark') ? await loopbackAccess() : [];
  const setupSql = `CREATE ROLE test LOGIN SUPERUSER PASSWORD ${port ? `'${password}'` : 'NULL'};\n`;
  const recipe = { ...(port ? POSTGRES_SERVER.onLoopback(port, password) : POSTGRES_SERVER), setupSql };
  const { home, stop } = await startServer(recipe, programs, process.env);
  globalThis.stopPostgres = stop;
  const access = port ? `&port=${port}&password=${password}` : '';
  process.env.PLANGATE_FIXTURE_DATABASE_URL = `postgresql:///postgres?user=test&host=${home}${access}`;
  if (isNamed('spark') && !process.env.PLANGATE_FIXTURE_SPARK) globalThis.stopSpark = await startSpark();
}
