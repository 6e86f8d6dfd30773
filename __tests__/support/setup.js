import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';

const DEBIAN = '/usr/lib/postgresql';

/** A throwaway server on a socket in a temporary folder. PostgreSQL will not run as root. */
async function startPostgres() {
  const bin = existsSync(DEBIAN) ? join(DEBIAN, readdirSync(DEBIAN).sort().at(-1), 'bin') : '';
  process.env.POSTGRES_PROGRAMS = bin; // Debian's psql on the path is a Perl script that is slow to start
  const home = mkdtempSync(join(tmpdir(), 'plangate-pg-'));
  const asRoot = process.getuid?.() === 0;
  if (asRoot) await execa('chown', ['postgres', home]);
  const run = (program, ...args) => {
    const command = [
      ...(asRoot ? ['runuser', '-u', 'postgres', '--'] : []),
      join(bin, program),
      '-D',
      join(home, 'data'),
      ...args,
    ];
    return execa(command[0], command.slice(1), { cwd: home, stdio: 'ignore' });
  };
  await run('initdb', '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await run('pg_ctl', '-w', '-o', `-k ${home} -c listen_addresses= -c fsync=off`, '-l', join(home, 'log'), 'start');
  globalThis.stopPostgres = async () => {
    await run('pg_ctl', '-m', 'immediate', 'stop');
    rmSync(home, { recursive: true });
  };
  return `postgresql:///postgres?user=test&host=${home}`;
}

export default async function setup() {
  process.env.PLANGATE_FIXTURE_DATABASE_URL = await startPostgres().catch((error) => {
    throw new Error(`The tests need PostgreSQL's server programs (apt-get install postgresql): ${error.shortMessage}`);
  });
}
