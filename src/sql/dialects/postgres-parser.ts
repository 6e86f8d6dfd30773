import { hasSqlDetails, loadModule, parseSync, scanSync } from 'libpg-query';
import { type Dialect, isTooDeep, type ParsedQuery } from '../dialect.js';
import { PostgresText } from './postgres-text.js';
import { nodesIn, PostgresTree, type Tagged } from './postgres-tree.js';

/** A WITH may hold any statement, SELECT INTO makes a table, and FOR UPDATE takes locks. */
function writes([tag, fields]: Tagged): boolean {
  if (tag === 'SelectStmt' ? 'intoClause' in fields : /Stmt$|^LockingClause$/.test(tag)) return true;
  return nodesIn(fields).some(writes);
}

function parse(sql: string, placeholders: readonly string[]): ParsedQuery {
  try {
    // The scanner does not say where it failed. The parser then fails too, and does.
    const text = new PostgresText(sql, tokensOf(sql), placeholders);
    const [statement, second] = parseSync(text.forParser).stmts ?? [];
    if (!statement?.stmt || !('SelectStmt' in statement.stmt) || second) return { kind: 'writes' };
    const root: Tagged = ['SelectStmt', statement.stmt.SelectStmt];
    if (isTooDeep(root, ([, fields]) => nodesIn(fields))) return { kind: 'tooDeep' };
    if (writes(root)) return { kind: 'writes' };
    return { kind: 'query', query: new PostgresTree(text).query(statement.stmt.SelectStmt) };
  } catch (error) {
    if (!hasSqlDetails(error)) throw error;
    if (/^(stack depth|memory exhausted)/.test(error.message)) return { kind: 'tooDeep' };
    const start = [...sql].slice(0, error.sqlDetails!.cursorPosition).join('').length;
    const end = start + /^\S*/.exec(sql.slice(start))![0].length;
    return { kind: 'invalid', message: error.message, at: { start, end } };
  }
}

function tokensOf(sql: string): ReturnType<typeof scanSync>['tokens'] {
  try {
    return scanSync(sql).tokens;
  } catch {
    return [];
  }
}

/** PostgreSQL's own parser, as WebAssembly. */
export async function loadParser(): Promise<Dialect['parse']> {
  await loadModule();
  return (sql, placeholders) => {
    // To a parser in C, the query would end there.
    const start = sql.indexOf('\0');
    if (start >= 0) return { kind: 'invalid', message: 'it has a NUL character', at: { start, end: start + 1 } };
    return sql.trim() ? parse(sql, placeholders) : { kind: 'writes' };
  };
}
