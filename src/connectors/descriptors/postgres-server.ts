import type { ServerRecipe } from '../connector.js';

const SETTINGS = [
  'listen_addresses=',
  'max_connections=300',
  'fsync=off',
  // Only a superuser may drop a database in which a vacuum is running.
  'autovacuum=off',
  // Files in the server's folder, which go with it.
  'dynamic_shared_memory_type=mmap',
].flatMap((setting) => ['-c', setting]);

const SIGN_IN = ['--auth-local=trust', '--auth-host=scram-sha-256'];

export const POSTGRES_SERVER: ServerRecipe = {
  programs: ['initdb', 'postgres'],
  alsoIn: '/usr/lib/postgresql/*/bin',
  accountsForRoot: ['postgres', 'nobody'],
  setupSql: 'CREATE ROLE plangate LOGIN CREATEDB;\nALTER ROLE postgres NOLOGIN;\n',
  setup: (home) => [
    ['initdb', '-D', `${home}/data`, '-U', 'postgres', ...SIGN_IN, '-E', 'UTF8', '--no-locale', '--no-sync'],
    ['postgres', '--single', '-D', `${home}/data`, ...SETTINGS, '-c', 'exit_on_error=on', 'postgres'],
  ],
  serve: (home) => ['postgres', '-D', `${home}/data`, '-k', `"${home}"`, ...SETTINGS],
  ready: /ready to accept connections/,
  stopSignal: 'QUIT',
  url: (home) => `postgresql:///postgres?user=plangate&host=${encodeURIComponent(home)}`,
  onLoopback: (port, password) => ({
    ...POSTGRES_SERVER,
    setupSql: `${POSTGRES_SERVER.setupSql}SET password_encryption = 'scram-sha-256';\nALTER ROLE plangate PASSWORD '${password}';\n`,
    serve: (home) => [...POSTGRES_SERVER.serve(home), '-h', '127.0.0.1', '-p', String(port)],
    url: (home) => `${POSTGRES_SERVER.url(home)}&port=${port}&password=${password}`,
  }),
};
