import { existsSync, readFileSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { POSTGRES } from '../src/connectors/descriptors/postgres.js';
import { FixtureServers } from '../src/run/fixture-servers.js';
import { plangate } from './support/cli.js';
import { folder, read, ROOT } from './support/folders.js';
import { chain, READ } from './support/plans.js';

const servers = new FixtureServers({ PATH: process.env.PATH });
afterAll(() => servers.close());

const urlOf = async (from: FixtureServers) => ((await from.urls([POSTGRES])) as { postgres: string }).postgres;
const psql = async (url: string, sql: string) =>
  (await execa(`${process.env.POSTGRES_PROGRAMS}/psql`, ['-XqAt', '-c', sql, url], { reject: false, all: true })).all;

test('with no server named, a case runs on one that the command starts', async () => {
  const store = { connection_string: 'postgresql://127.0.0.1:9/shop', table_name: 't', mode: 'upsert', key: 'id' };
  const root = folder({
    'plans/load/plan.json': chain(READ, { PostgresConnector: store }),
    'plans/load/fixtures/one/in.csv': 'id,v\n2,B\n',
    'plans/load/fixtures/one/postgres.sql': `CREATE TABLE t (id int PRIMARY KEY, v text);
      INSERT INTO t VALUES (1, current_user);`,
  });
  const built = await plangate(root, ['build', '--accept'], { PLANGATE_FIXTURE_DATABASE_URL: undefined });
  expect(built).toMatchObject({ exitCode: 0 });
  expect(read(root, 'plans/load/fixtures/one/expected/postgres/t.csv')).toBe('id,v\n1,plangate\n2,B\n');
});

test('it starts once, is private, gives no way to files or programs, and goes when it is closed', async () => {
  const [url, again] = await Promise.all([urlOf(servers), urlOf(servers)]);
  const home = new URL(url).searchParams.get('host')!;
  expect(again).toBe(url);
  expect(statSync(home).mode & 0o777).toBe(0o700);
  expect(await psql(url, 'SHOW listen_addresses')).toBe('');
  for (const sql of [
    "COPY (SELECT 1) TO PROGRAM 'true'",
    `COPY (SELECT 1) TO '${home}/out'`,
    `SELECT pg_read_file('${home}/setup.sql')`,
    'SET ROLE postgres',
  ])
    expect(await psql(url, sql)).toMatch(/permission denied|must be superuser/);
  expect(await psql(url.replace('user=plangate', 'user=postgres'), 'SELECT 1')).toContain('not permitted to log in');
  const pid = parseInt(readFileSync(`${home}/data/postmaster.pid`, 'utf8'));
  await servers.close();
  expect(existsSync(home)).toBe(false);
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});

test('Ctrl-C stops the server and removes its folder', async () => {
  const script = `
    import { POSTGRES_SERVER as recipe } from './src/connectors/descriptors/postgres-server.ts';
    import { startServer } from './src/run/throwaway-server.ts';
    console.log((await startServer(recipe, process.env.POSTGRES_PROGRAMS, {})).home);`;
  const command = execa(process.execPath, ['--input-type=module', '-e', script], {
    cwd: ROOT,
    env: process.env,
    detached: true,
    reject: false,
  });
  const home = await new Promise<string>((done) => command.stdout.once('data', (said) => done(String(said).trim())));
  const pid = parseInt(readFileSync(`${home}/data/postmaster.pid`, 'utf8'));
  process.kill(-command.pid!, 'SIGINT');
  expect((await command).signal).toBe('SIGINT');
  while (existsSync(home)) await sleep(50);
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});

test('a named server comes first, and without one or the programs the message has both ways', async () => {
  expect(await urlOf(new FixtureServers({ PLANGATE_FIXTURE_DATABASE_URL: 'named' }))).toBe('named');
  const uninstalled = { ...POSTGRES, throwaway: { ...POSTGRES.throwaway, alsoIn: undefined } };
  expect(new FixtureServers({ PATH: folder() }).whyMissing(uninstalled)).toMatch(
    /`initdb` and `postgres` on the PATH.*PLANGATE_FIXTURE_DATABASE_URL.*fixture-database-url/,
  );
});
