import {
  type Expr,
  type FromClause,
  type OneSelect,
  parse,
  type ResultColumn,
  type Select,
  type SelectTable,
  type Span as SqliteSpan,
} from 'sqlite3-parser';
import type { Span } from '../../diagnostics/diagnostic.js';
import { type Dialect, inDoubleQuotes, isTooDeep, type ParsedQuery } from '../dialect.js';
import type { Body, Part, Query, Selected, Source } from '../query.js';
import { isAggregate, sqliteType } from './sqlite-types.js';

const NATURAL_JOIN = 4;

const spanOf = ({ offset, length }: SqliteSpan): Span => ({ start: offset, end: offset + length });

/** The nodes directly inside a node of the syntax tree. */
function nodesIn(node: object): { readonly type: string }[] {
  return Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === 'string' && 'span' in value);
}

/** The outermost expressions inside a node, apart from a function's name and from subqueries. */
function expressionsIn(node: { readonly type: string; readonly name?: unknown }): Expr[] {
  return nodesIn(node)
    .filter((inner) => inner !== node.name && inner.type !== 'Select')
    .flatMap((inner) => (/^Id$|Expr$|Literal$/.test(inner.type) ? [inner as Expr] : expressionsIn(inner)));
}

/** Where the databases that share this grammar differ. */
interface Reading {
  readonly typeOf: typeof sqliteType;
  /** Whether `other.orders` is another table than `orders`. */
  readonly namesDatabases: boolean;
}

/** Reads SQLite's syntax tree as a query. */
class Reader {
  constructor(
    private readonly sql: string,
    private readonly reading: Reading,
  ) {}

  private readonly part = (part: Expr): Part => {
    const at = spanOf(part.span);
    if (part.type === 'Id') return { kind: 'column', name: part.name, at };
    if (part.type === 'NameExpr') return { kind: 'column', name: part.name.text, at };
    if (part.type === 'QualifiedExpr') return { kind: 'column', name: part.column.text, table: part.table.text, at };
    if (part.type === 'VariableExpr') return { kind: 'placeholder', name: part.name, at };
    if (part.type === 'ParenthesizedExpr' && part.exprs.length === 1) return this.part(part.exprs[0]!);
    return {
      kind: 'operation',
      at,
      label: this.sql.slice(at.start, at.end).toLowerCase().replace(/\s+/g, ''),
      operands: expressionsIn(part).map(this.part),
      queries: nodesIn(part).flatMap((inner) => (inner.type === 'Select' ? [this.query(inner as Select)] : [])),
      aggregates: isAggregate(part) ? 'surely' : undefined,
      countsRows: part.type === 'FunctionCallStarExpr' && part.name.name.toLowerCase() === 'count' && !part.filterOver,
      position: part.type === 'NumericLiteral' ? Number(part.value) : undefined,
      typeOf: (operands) => this.reading.typeOf(part, operands),
    };
  };

  private table(table: SelectTable): Source {
    if (table.type === 'SubSelectTable') return this.from(table.from);
    const alias = table.alias?.name.text;
    if (table.type === 'SelectSelectTable') return { kind: 'query', query: this.query(table.select), alias };
    const name = table.tblName.objName.text;
    const database = this.reading.namesDatabases ? table.tblName.dbName?.text : undefined;
    return table.type === 'TableCallSelectTable'
      ? { kind: 'function', operands: (table.args ?? []).map(this.part), alias: alias ?? name }
      : {
          kind: 'table',
          name: database ? `${database}.${name}` : name,
          at: spanOf(table.tblName.span),
          alias: alias ?? name,
        };
  }

  /** In SQLite a comma is a join like any other. */
  private from({ select, joins = [] }: FromClause): Source {
    return joins.reduce<Source>(
      (left, { operator, table, constraint }) => ({
        kind: 'join',
        left,
        right: this.table(table),
        on: constraint?.type === 'OnJoinConstraint' ? this.part(constraint.expr) : undefined,
        using: (constraint?.type === 'UsingJoinConstraint' ? constraint.columns : []).map(({ text, span }) => ({
          name: text,
          at: spanOf(span),
        })),
        isNatural: operator.type === 'TypedJoinJoinOperator' && ((operator.joinType ?? 0) & NATURAL_JOIN) !== 0,
      }),
      this.table(select!),
    );
  }

  private selected(column: ResultColumn): Selected {
    if (column.type === 'StarResultColumn') return { kind: 'all' };
    if (column.type === 'TableStarResultColumn')
      return { kind: 'all', table: { name: column.table.text, at: spanOf(column.table.span) } };
    return { kind: 'one', part: this.part(column.expr), at: spanOf(column.expr.span), name: column.alias?.name.text };
  }

  private body(select: OneSelect): Body {
    if (select.type === 'SelectValues')
      return { kind: 'values', rows: select.values.map(({ values }) => values.map(this.part)) };
    const { whereClause, windowClause = [], having } = select;
    return {
      kind: 'select',
      at: spanOf(select.span),
      selected: select.columns.map((column) => this.selected(column)),
      from: select.from?.select ? [this.from(select.from)] : [],
      clauses: [...(whereClause ? [whereClause] : []), ...windowClause.flatMap(expressionsIn)].map(this.part),
      groupBy: select.groupBy?.map(this.part),
      having: having && this.part(having),
    };
  }

  query(select: Select): Query {
    const queries = [select, ...(select.compounds ?? [])].map((one): Query => ({
      at: spanOf(one.span),
      withTables: [],
      body: this.body(one.select),
      ordering: [],
      limits: [],
    }));
    return {
      at: spanOf(select.span),
      withTables: (select.with?.ctes ?? []).map(({ tblName, columns, select: body }) => ({
        name: tblName.text,
        columns: columns?.map(({ colName }) => colName.text),
        query: this.query(body),
        mayRecur: !!body.compounds,
      })),
      body: queries.length > 1 ? { kind: 'combined', queries } : queries[0]!.body,
      ordering: (select.orderBy ?? []).map(({ expr }) => this.part(expr)),
      limits: (select.limit ? expressionsIn(select.limit) : []).map(this.part),
    };
  }
}

export function parseWithSqlite(sql: string, reading: Reading): ParsedQuery {
  const parsed = parse(sql);
  if (parsed.status === 'error')
    return { kind: 'invalid', message: parsed.errors[0]!.message, at: spanOf(parsed.errors[0]!.span) };
  const [statement, second] = parsed.root.cmds;
  if (statement?.type !== 'SelectStmt' || second) return { kind: 'writes' };
  if (isTooDeep<object>(statement, nodesIn)) return { kind: 'tooDeep' };
  return { kind: 'query', query: new Reader(sql, reading).query(statement.body) };
}

export const SQLITE_DIALECT: Dialect = {
  parse: (sql) => parseWithSqlite(sql, { typeOf: sqliteType, namesDatabases: false }),
  isBare: (name) => parse(`SELECT * FROM ${name}`).status === 'ok',
  quoted: inDoubleQuotes,
  ignoresCase: true,
  builtInNames: /^(true|false|rowid|oid|_rowid_|current_\w+)$/i,
  hasAliasesEverywhere: true,
  hasRowValues: false,
  putsJoinedFirst: false,
  checksGrouping: false,
};
