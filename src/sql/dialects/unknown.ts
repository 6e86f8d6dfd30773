import type { Dialect } from '../dialect.js';
import { SQLITE_DIALECT } from './sqlite.js';

const QUOTED = /'(?:[^']|'')*'|"(?:[^"]|"")*"|--.*|\/\*[^]*?\*\//g;

/** For a database whose grammar is not at hand, such as one that an own node opens. It holds a query only to reading. */
export const UNKNOWN_DIALECT: Dialect = {
  ...SQLITE_DIALECT,
  parse(sql) {
    const bare = sql.replace(QUOTED, ' ').trim();
    const onlyReads =
      /^[(\s]*(select|with|values|table)\b/i.test(bare) &&
      !/;\s*\S|\b(insert\s+into|delete\s+from|update\s+\S+\s+set)\b/i.test(bare);
    return onlyReads ? { kind: 'unchecked', at: { start: 0, end: sql.length } } : { kind: 'writes' };
  },
  isBare: () => false,
};
