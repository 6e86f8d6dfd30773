import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { execa } from 'execa';
import { folder } from './folders.js';

const env = { ...process.env, PATH: `${resolve('.cache/tools/servers/bin')}${delimiter}${process.env.PATH}` };

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A throwaway MySQL on loopback, with the settings under which it loses most: not strict, Latin-1, and not in UTC. */
export async function startMySQL() {
  const [home, port] = [mkdtempSync(join(tmpdir(), 'plangate-mysql-')), await freePort()];
  const common = [
    '--no-defaults',
    `--user=${userInfo().username}`,
    `--datadir=${home}/data`,
    '--innodb-doublewrite=OFF',
  ];
  await execa('mysqld', [...common, '--initialize-insecure'], { env });
  const server = execa(
    'mysqld',
    [
      ...common,
      ...['--bind-address=127.0.0.1', `--port=${port}`, `--socket=${home}/socket`, '--mysqlx=OFF'],
      ...['--performance-schema=OFF', '--sync-binlog=0', '--innodb-flush-log-at-trx-commit=0'],
      ...['--sql-mode=NO_BACKSLASH_ESCAPES', '--character-set-server=latin1', '--default-time-zone=+05:00'],
    ],
    { env, reject: false },
  );
  const isReady = await new Promise((done) => {
    server.stderr.on('data', (said) => /ready for conn/.test(String(said)) && done(true));
    void server.then(() => done(false));
  });
  if (!isReady) throw new Error(`MySQL did not start: ${(await server).stderr}`);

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
    async stop() {
      server.kill('SIGKILL');
      await server;
      rmSync(home, { recursive: true });
    },
  };
}
