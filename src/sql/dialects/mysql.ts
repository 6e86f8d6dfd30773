import { UNKNOWN } from '../../plan/shape.js';
import type { Dialect } from '../dialect.js';
import { parseWithSqlite, SQLITE_DIALECT } from './sqlite.js';
import { UNKNOWN_DIALECT } from './unknown.js';

const UNIT = '(?:microsecond|second|minute|hour|day|week|month|quarter|year)';
const TOKEN = /'(?:[^'\\]|\\[^])*'|"[^"]*"|`[^`]*`|(?:--(?=\s|$)|#).*|\/\*[^]*?\*\//g;
/** Words that say only what type a value has, or how it is compared. */
const TYPE_WORDS = new RegExp(
  String.raw`\b(?:date|time|timestamp|_utf8mb4)(?=\s*')|\bbinary(?=\s+[\w'"\`])|\binterval(?=\s+[-:'\w]+\s+${UNIT}\b)|(?<=\binterval\s+[-:'\w]+\s+)${UNIT}\b|(?<=\bextract\(\s*)${UNIT}\s+from\b`,
  'gi',
);

const spaces = (text: string): string => ' '.repeat(text.length);

/** The same names at the same places, without what only MySQL spells so. */
function inCommonSql(sql: string): string {
  return sql
    .replace(TOKEN, (token) => {
      if (token.startsWith("'")) return `'${'x'.repeat(token.length - 2)}'`;
      return /^["`]/.test(token) ? token : spaces(token);
    })
    .replace(/"[^"]*"|`[^`]*`|[^"`]+/g, (part) =>
      /^["`]/.test(part) ? part : part.replace(TYPE_WORDS, spaces).replace(/<=>|\bdiv\b/gi, ' * '),
    );
}

/** Most queries read alike in SQLite's grammar, which gives their names. The rest, and all types, are left to the cases. */
export const MYSQL_DIALECT: Dialect = {
  ...SQLITE_DIALECT,
  parse(sql, placeholders) {
    const common = inCommonSql(sql);
    if (/(?<![.:@])\binto\b/i.test(common.replace(TOKEN, ' '))) return { kind: 'writes' };
    // In MySQL, two dashes with no space after them are two minus signs.
    const parsed = parseWithSqlite(common.replaceAll('--', '+ '), { typeOf: () => UNKNOWN, namesDatabases: true });
    return parsed.kind === 'invalid' ? UNKNOWN_DIALECT.parse(common, placeholders) : parsed;
  },
  isBare: () => false,
  quoted: (name) => `\`${name.replaceAll('`', '``')}\``,
  builtInNames: new RegExp(
    `^(true|false|unknown|(current|utc)_\\w+|localtime(stamp)?|${UNIT}|(un)?signed|char|binary|date(time)?|time|decimal|double|json)$`,
    'i',
  ),
  putsJoinedFirst: true,
  checksGrouping: true,
};
