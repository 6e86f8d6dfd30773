import { parse, type Select } from 'sqlite3-parser';
import type { Fix } from '../diagnostics/diagnostic.js';
import { count, quote } from '../diagnostics/wording.js';
import { textArgument } from '../plan/checked-plan.js';
import { LIMITS } from '../diagnostics/limits.js';
import type { Shape } from '../plan/shape.js';
import type { Lowering } from '../lower/lowering.js';
import { exactSpan } from '../diagnostics/spans.js';
import { Names, nodesIn } from './names.js';
import type { Catalog } from './scope.js';
import { type Result, type ResultColumn, SelectCheck } from './select.js';

const QUOTED = String.raw`'(?:[^']|'')*'|"(?:[^"]|"")*"|--.*|/\*[^]*?\*/`;
const POSTGRES_ONLY = new RegExp(String.raw`(${QUOTED})|::\s*\w+(?:\([\d, ]+\))?|\bi(?=like\b)`, 'gi');
const DEEPEST = 4 * LIMITS.expressionNesting;

/** PostgreSQL's commonest departures from SQLite's grammar are blanked out, so that every position stays. */
function forParser(sql: string, { dialect }: Catalog): string {
  return dialect === 'sqlite'
    ? sql
    : sql.replace(POSTGRES_ONLY, (match, quoted?: string) => quoted ?? ' '.repeat(match.length));
}

function isTooDeep(root: object): boolean {
  let level = nodesIn(root);
  for (let depth = 0; depth < DEEPEST && level.length > 0; depth += 1) level = level.flatMap(nodesIn);
  return level.length > 0;
}

function parseSelect(names: Names): Select | undefined {
  const { query, catalog, check } = names;
  const tooMuch = (limit: string): undefined =>
    void check.fault('LIMIT_EXCEEDED', `has a query that is past the limit of ${limit}`, query.at);
  if (query.text.length > LIMITS.queryCharacters) return tooMuch(count(LIMITS.queryCharacters, 'character'));
  const parsed = parse(forParser(query.text, catalog));
  const bare = query.text.replace(new RegExp(QUOTED, 'g'), ' ').trim();
  const onlyReads =
    /^[(\s]*(select|with|values|table)\b/i.test(bare) &&
    !/;\s*\S|\b(insert\s+into|delete\s+from|update\s+\S+\s+set)\b/i.test(bare);
  if (parsed.status === 'error' && catalog.dialect === 'postgres' && onlyReads) {
    return void names.fault(
      'SQL_UNCHECKED',
      'has a query that only PostgreSQL can check, when a case runs',
      parsed.errors[0]!.span,
      { severity: 'warning' },
    );
  }
  if (parsed.status === 'error')
    return void names.fault(
      'SQL_INVALID',
      `has a query that is not one valid SELECT, which may only read: ${parsed.errors[0]!.message.slice(0, 200)}`,
      parsed.errors[0]!.span,
    );
  const [statement, second] = parsed.root.cmds;
  if (statement?.type !== 'SelectStmt' || second) {
    return void check.fault('SQL_INVALID', 'may only read, with one SELECT statement', query.at, {
      hint: 'Write tables with SQLiteConnector or PostgresConnector.',
    });
  }
  return isTooDeep(statement) ? tooMuch(count(DEEPEST, 'nested level')) : statement.body;
}

function countFix({ part }: ResultColumn, { columns }: Result, { check, query }: Names): Fix | undefined {
  const isCount = part?.type === 'FunctionCallStarExpr' && part.name.name.toLowerCase() === 'count' && !part.filterOver;
  if (!isCount || columns.some(({ name }) => name.toLowerCase() === 'count')) return undefined;
  const end = exactSpan(check.context.source, query, {
    start: part.span.offset,
    end: part.span.offset + part.span.length,
  })?.end;
  return end === undefined ? undefined : { title: 'name it count', edits: [{ start: end, end, text: ' AS count' }] };
}

/** Checks that a query is one read-only statement over known tables and columns, and gives its result's columns. */
export function checkQuery(check: Lowering, catalog: Catalog): Shape {
  const names = new Names(check, textArgument(check.step, 'query')!, catalog);
  const select = parseSelect(names);
  if (!select) return check.open();
  const result = new SelectCheck(names).select(select, { tables: [], aliases: new Map(), withTables: new Map() });
  const columns = result.columns.map((column) => {
    const fix = column.isUnnamed ? countFix(column, result, names) : undefined;
    if (column.isUnnamed)
      names.fault('SQL_UNNAMED_COLUMN', `gives the column ${quote(column.name)} no name`, column.part!.span, {
        hint: fix ? undefined : 'Add AS and a name after it.',
        fix,
      });
    return [fix ? 'count' : column.name, column.type] as const;
  });
  const shape = check.only(columns, names.query.at, 'List the columns, and name one of them with AS.');
  return {
    ...shape,
    openSince:
      result.openSince ??
      (result.columns.some(({ isUnnamed }, index) => isUnnamed && columns[index]![0] !== 'count')
        ? check.step.id
        : undefined),
  };
}
