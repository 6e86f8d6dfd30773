import { SQLITE_DIALECT } from '../../sql/dialects/sqlite.js';
import type { FileDatabase } from '../connector.js';

export const SQLITE: FileDatabase = {
  kind: 'database file',
  name: 'sqlite',
  reader: 'SQLiteReader',
  writer: 'SQLiteConnector',
  endings: ['.db', '.sqlite', '.sqlite3'],
  signature: 'SQLite format 3\0',
  dialect: SQLITE_DIALECT,
  storedAs: { bool: 'int', decimal: 'float', date: 'str', datetime: 'str', time: 'str', duration: 'str', list: 'str' },
  systemTables: /^sqlite_/,
};
