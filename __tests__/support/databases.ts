import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { folder } from './folders.js';

/** A plan may hold no password, and only Spark needs it. */
export const [SERVER = '', PGPASSWORD] = process.env.PLANGATE_FIXTURE_DATABASE_URL!.split('&password=');

function sqlite(file: string, sql: string) {
  using database = new DatabaseSync(file, {
    enableForeignKeyConstraints: false,
    readBigInts: true,
    returnArrays: true,
    timeout: 5000,
  });
  const statements = sql.split(';').filter((statement) => statement.trim());
  const rows = statements.flatMap((statement) => database.prepare(statement).all() as unknown as unknown[][]);
  // A real that is whole must not pass for an integer.
  const shown = (cell: unknown) => (Number.isInteger(cell) ? `${cell}.0` : cell);
  return rows
    .map((row) => row.map(shown).join('|'))
    .join('\n')
    .trimEnd();
}

export const psql = (url: string, sql: string) =>
  execFileSync(join(process.env.POSTGRES_PROGRAMS!, 'psql'), ['-XqAt', '-v', 'ON_ERROR_STOP=1', '-c', sql, url], {
    encoding: 'utf8',
  }).trimEnd();

/** A working folder and a real database, with the nodes that reach it and a way in that is not the product's. */
export const DATABASES = {
  SQLite() {
    const root = folder();
    const where = { db_path: 'shop.db' };
    return {
      root,
      sql: (sql: string) => sqlite(join(root, 'shop.db'), sql),
      store: (params: object) => ({ SQLiteConnector: { ...where, table_name: 't', ...params } }),
      open: { SQLiteReader: where },
    };
  },
  PostgreSQL() {
    const name = `test_${randomBytes(6).toString('hex')}`;
    psql(SERVER, `CREATE DATABASE ${name}`);
    const where = { connection_string: SERVER.replace('/postgres?', `/${name}?`) };
    return {
      root: folder(),
      url: where.connection_string,
      sql: (sql: string) => psql(where.connection_string, sql),
      store: (params: object) => ({ PostgresConnector: { ...where, table_name: 't', ...params } }),
      open: { PostgresReader: where },
    };
  },
};
