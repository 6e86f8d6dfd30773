import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { delimiter, resolve } from 'node:path';
import { MYSQL_SERVER } from '../../src/connectors/descriptors/mysql-server.js';
import { findPrograms, loopbackAccess, startServer } from '../../src/run/throwaway-server.js';
import { folder } from './folders.js';

export const MYSQL_PATH = `${resolve('.cache/tools/servers/bin')}${delimiter}${process.env.PATH}`;
const env = { ...process.env, PATH: MYSQL_PATH };

/** A throwaway MySQL on loopback, with the settings under which it loses most: not strict, Latin-1, and not in UTC. */
export async function startMySQL() {
  const [port] = await loopbackAccess();
  const recipe = {
    ...MYSQL_SERVER,
    setupSql: 'DO 0;',
    serve: (home: string) => [
      ...MYSQL_SERVER.serve(home).filter((flag) => flag !== '--skip-networking'),
      ...['--bind-address=127.0.0.1', `--port=${port}`],
      ...['--sql-mode=NO_BACKSLASH_ESCAPES', '--character-set-server=latin1', '--default-time-zone=+05:00'],
    ],
  };
  const programs = findPrograms(recipe, env);
  if (!programs) throw new Error('These tests need mysqld, on the path or in .cache/tools/servers/bin.');
  const { home, stop } = await startServer(recipe, programs, env);

  const client = (program: string, ...args: string[]) =>
    execFileSync(program, ['--no-defaults', '-uroot', `-S${home}/socket`, '--default-character-set=utf8mb4', ...args], {
      env,
      encoding: 'utf8',
    });
  const url = `mysql://root@127.0.0.1:${port}`;
  return {
    url,
    /** As each of `DATABASES` gives. */
    database() {
      const name = `test_${randomBytes(6).toString('hex')}`;
      client('mysql', '-e', `CREATE DATABASE ${name} CHARACTER SET utf8mb4`);
      const where = { connection_string: `${url}/${name}` };
      return {
        root: folder(),
        url: where.connection_string,
        sql: (sql: string) => client('mysql', '-NBr', '-e', sql, name).replaceAll('\t', '|').trimEnd(),
        dump: () => client('mysqldump', name),
        store: (params: object) => ({ MySQLConnector: { ...where, table_name: 't', ...params } }),
        open: { MySQLReader: where },
      };
    },
    stop,
  };
}
