import type { Fix } from '../diagnostics/diagnostic.js';
import { LIMITS } from '../diagnostics/limits.js';
import { exactSpan } from '../diagnostics/spans.js';
import { count, quote } from '../diagnostics/wording.js';
import type { Lowering } from '../lower/lowering.js';
import { textArgument } from '../plan/checked-plan.js';
import type { QueryReads } from '../relations/relation.js';
import { DEEPEST } from './dialect.js';
import { Names } from './names.js';
import type { Query } from './query.js';
import { type Result, type ResultColumn, tableOf } from './result.js';
import type { Catalog, Table } from './scope.js';
import { SelectCheck } from './select.js';

function parseQuery(names: Names): Query | undefined {
  const { query, check } = names;
  const tooMuch = (limit: string): undefined =>
    void check.fault('LIMIT_EXCEEDED', `has a query that is past the limit of ${limit}`, query.at);
  if (query.text.length > LIMITS.queryCharacters) return tooMuch(count(LIMITS.queryCharacters, 'character'));
  const parsed = names.dialect.parse(query.text, names.placeholders);
  switch (parsed.kind) {
    case 'query':
      return parsed.query;
    case 'tooDeep':
      return tooMuch(count(DEEPEST, 'nested level'));
    case 'writes':
      return void check.fault('SQL_INVALID', 'may only read, with one SELECT statement', query.at, {
        hint: "Write tables with the database's connector.",
      });
    case 'invalid': {
      const problem = `has a query that is not one valid SELECT, which may only read: ${parsed.message.slice(0, 200)}`;
      return void names.fault('SQL_INVALID', problem, parsed.at);
    }
    case 'unchecked':
      return void names.fault(
        'SQL_UNCHECKED',
        'has a query that only its database can check, when a case runs',
        parsed.at,
        {
          severity: 'warning',
        },
      );
  }
}

function countFix({ part }: ResultColumn, { columns }: Result, { check, query }: Names): Fix | undefined {
  if (part?.kind !== 'operation' || !part.countsRows || columns.some(({ name }) => name.toLowerCase() === 'count'))
    return undefined;
  const end = exactSpan(check.context.source, query, part.at)?.end;
  return end === undefined ? undefined : { title: 'name it count', edits: [{ start: end, end, text: ' AS count' }] };
}

export interface CheckedQuery extends Table {
  readonly reads: Omit<QueryReads, 'tables'>;
}

/** Checks that a query is one read-only statement over known tables and columns, and gives its result. */
export function checkQuery(check: Lowering, catalog: Catalog): CheckedQuery {
  const names = new Names(check, textArgument(check.step, 'query')!, catalog);
  const query = parseQuery(names);
  if (!query) {
    const unknown = [{ table: '*', column: '*' }];
    return { shape: check.open(), originsOf: () => unknown, reads: { named: [], choosing: unknown, takesAll: true } };
  }
  const select = new SelectCheck(names);
  const result = select.query(query, { tables: [], aliases: new Map(), withTables: new Map() });
  const columns = result.columns.map((column) => {
    if (!column.unnamedAt) return column;
    const fix = countFix(column, result, names);
    names.fault('SQL_UNNAMED_COLUMN', `gives the column ${quote(column.name)} no name`, column.unnamedAt, {
      hint: fix ? undefined : 'Add AS and a name after it.',
      fix,
    });
    return fix ? { ...column, name: 'count', unnamedAt: undefined } : column;
  });
  // An outer join or an aggregate of no rows makes blanks where the table had none.
  const typed = columns.map(({ name, type }) => [name, { ...type, isNeverBlank: undefined }] as const);
  const shape = check.only(typed, names.query.at, 'List the columns, and name one of them with AS.');
  const table = tableOf({ ...result, columns });
  const openSince = table.shape.openSince ?? (columns.some(({ unnamedAt }) => unnamedAt) ? check.step.id : undefined);
  return { ...table, shape: { ...shape, openSince }, reads: select.reads };
}
