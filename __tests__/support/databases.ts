import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { folder } from './folders.js';

const SERVER = process.env.PLANGATE_FIXTURE_DATABASE_URL!;
const SQLITE = `import sqlite3, sys
with sqlite3.connect(sys.argv[1]) as db:
    for statement in sys.argv[2].split(";"):
        for row in db.execute(statement): print(*("" if cell is None else cell for cell in row), sep="|")`;

const output = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: 'utf8' }).trimEnd();
const psql = (url: string, sql: string) => output('psql', '-XqAt', '-v', 'ON_ERROR_STOP=1', '-c', sql, url);

/** A working folder and a real database, with the nodes that reach it and a way in that is not the product's. */
export const DATABASES = {
  SQLite() {
    const root = folder();
    const where = { db_path: 'shop.db' };
    return {
      root,
      sql: (sql: string) => output('python3', '-c', SQLITE, join(root, 'shop.db'), sql),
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
      sql: (sql: string) => psql(where.connection_string, sql),
      store: (params: object) => ({ PostgresConnector: { ...where, table_name: 't', ...params } }),
      open: { PostgresReader: where },
    };
  },
};
