import type { ServerRecipe } from '../connector.js';

const mysqld = (home: string): string[] => [
  'mysqld',
  '--no-defaults',
  // Lets root start it. Under any other account, it stays that account's.
  '--user=root',
  `--datadir=${home}/data`,
  `--tmpdir=${home}`,
  '--innodb-doublewrite=OFF',
  '--innodb-flush-log-at-trx-commit=0',
  // With the log, only an administrator may make a trigger or a function.
  '--skip-log-bin',
  '--secure-file-priv=NULL',
];

export const MYSQL_SERVER: ServerRecipe = {
  programs: ['mysqld'],
  setupSql: [
    'CREATE USER plangate@localhost;',
    'GRANT ALL ON `plangate\\_case\\_%`.* TO plangate@localhost;',
    'ALTER USER root@localhost ACCOUNT LOCK;',
  ].join('\n'),
  setup: (home, sqlFile) => [[...mysqld(home), '--initialize-insecure', `--init-file=${sqlFile}`]],
  serve: (home) => [
    ...mysqld(home),
    `--socket=${home}/socket`,
    '--skip-networking',
    '--mysqlx=OFF',
    '--performance-schema=OFF',
    '--local-infile=OFF',
    '--max-connections=300',
  ],
  ready: /ready for connections/,
  stopSignal: 'KILL',
  url: (home) => `mysql://plangate@localhost?socket=${encodeURIComponent(`${home}/socket`)}`,
};
