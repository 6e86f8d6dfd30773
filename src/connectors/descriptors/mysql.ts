import { MYSQL_DIALECT } from '../../sql/dialects/mysql.js';
import type { DatabaseServer } from '../connector.js';
import { MYSQL_SERVER } from './mysql-server.js';

export const MYSQL: DatabaseServer = {
  kind: 'database server',
  name: 'mysql',
  title: 'MySQL',
  driver: 'pymysql',
  reader: 'MySQLReader',
  writer: 'MySQLConnector',
  fixtureVariable: 'PLANGATE_FIXTURE_MYSQL_URL',
  fixtureInput: 'fixture-mysql-url',
  throwaway: MYSQL_SERVER,
  dialect: MYSQL_DIALECT,
  storedAs: { time: 'str', duration: 'str', list: 'str', blank: 'any' },
};
