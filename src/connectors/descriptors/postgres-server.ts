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

export const POSTGRES_SERVER: ServerRecipe = {
  programs: ['initdb', 'postgres'],
  alsoIn: '/usr/lib/postgresql/*/bin',
  accountsForRoot: ['postgres', 'nobody'],
  setupSql: 'CREATE ROLE plangate LOGIN CREATEDB;\nALTER ROLE postgres NOLOGIN;\n',
  setup: (home) => [
    ['initdb', '-D', `${home}/data`, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    ['postgres', '--single', '-D', `${home}/data`, ...SETTINGS, '-c', 'exit_on_error=on', 'postgres'],
  ],
  serve: (home) => ['postgres', '-D', `${home}/data`, '-k', `"${home}"`, ...SETTINGS],
  ready: /ready to accept connections/,
  stopSignal: 'QUIT',
  url: (home) => `postgresql:///postgres?user=plangate&host=${encodeURIComponent(home)}`,
};
