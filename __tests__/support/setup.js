import { POSTGRES_SERVER } from '../../src/connectors/descriptors/postgres-server.ts';
import { findPrograms, startServer } from '../../src/run/throwaway-server.ts';

/** One server for the whole suite. Its user is a superuser, since tests make roles. */
export default async function setup() {
  const programs = findPrograms(POSTGRES_SERVER, {}) ?? findPrograms(POSTGRES_SERVER, process.env);
  if (!programs) throw new Error("The tests need PostgreSQL's server programs (apt-get install postgresql).");
  process.env.POSTGRES_PROGRAMS = programs; // Debian's psql on the path is a Perl script that is slow to start
  const recipe = { ...POSTGRES_SERVER, setupSql: 'CREATE ROLE test LOGIN SUPERUSER;\n' };
  const { home, stop } = await startServer(recipe, programs, process.env);
  globalThis.stopPostgres = stop;
  process.env.PLANGATE_FIXTURE_DATABASE_URL = `postgresql:///postgres?user=test&host=${home}`;
}
