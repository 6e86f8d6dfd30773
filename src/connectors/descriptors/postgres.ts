import { POSTGRES_DIALECT } from '../../sql/dialects/postgres.js';
import type { DatabaseServer } from '../connector.js';
import { POSTGRES_SERVER } from './postgres-server.js';

export const POSTGRES: DatabaseServer = {
  kind: 'database server',
  name: 'postgres',
  title: 'PostgreSQL',
  driver: 'psycopg',
  reader: 'PostgresReader',
  writer: 'PostgresConnector',
  fixtureVariable: 'PLANGATE_FIXTURE_DATABASE_URL',
  fixtureInput: 'fixture-database-url',
  throwaway: POSTGRES_SERVER,
  dialect: POSTGRES_DIALECT,
  storedAs: { time: 'str', duration: 'str', list: 'str', blank: 'any' },
  defaultSchema: 'public',
};
