import { type Dialect, inDoubleQuotes } from '../dialect.js';
import { SQLITE_DIALECT } from './sqlite.js';
import { UNKNOWN_DIALECT } from './unknown.js';

let parse: Dialect['parse'] | undefined;
/** The words that PostgreSQL reserves and SQLite does not. */
const RESERVED =
  /^(analy[sz]e|any|array|asc|a?symmetric|authorization|binary|both|cast|collation|column|concurrently|cross|current_\w+|desc|do|end|false|fetch|for|freeze|full|grant|i?like|initially|inner|lateral|leading|left|localtime(stamp)?|natural|offset|only|outer|overlaps|placing|right|(session_|system_)?user|similar|some|tablesample|trailing|true|variadic|verbose|window|with)$/;

export const POSTGRES_DIALECT: Dialect = {
  async load() {
    parse ??= await (await import('./postgres-parser.js')).loadParser();
  },
  parse: (sql, placeholders) => (parse ?? UNKNOWN_DIALECT.parse)(sql, placeholders),
  isBare: (name) => !RESERVED.test(name) && SQLITE_DIALECT.isBare(name),
  quoted: inDoubleQuotes,
  ignoresCase: false,
  builtInNames: /^(ctid|tableoid|[xc](min|max))$/,
  hasAliasesEverywhere: false,
  hasRowValues: true,
  putsJoinedFirst: true,
  checksGrouping: true,
};
