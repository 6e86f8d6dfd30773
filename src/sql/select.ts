import type { Expr, FromClause, OneSelect, Select, SelectFrom, SelectTable } from 'sqlite3-parser';
import { count, quote } from '../diagnostics/wording.js';
import { entriesOf } from '../plan/checked-plan.js';
import { type Shape, type Typed, UNKNOWN } from '../plan/shape.js';
import { checkGrouping } from './grouping.js';
import { expressionsIn, type Names, nodesIn } from './names.js';
import { columnOf, type From, innerScope, type Resolved, type Scope } from './scope.js';
import { sqliteType } from './sql-types.js';

const NATURAL_JOIN = 4;

export interface ResultColumn extends Resolved {
  /** Undefined for a column that `*` stands for. */
  readonly part?: Expr;
  readonly isUnnamed?: boolean;
}

export interface Result {
  readonly columns: readonly ResultColumn[];
  readonly openSince?: string;
}

function shapeOf({ columns, openSince }: Result): Shape {
  return { columns: new Map(columns.map(({ name, type }) => [name, type])), openSince };
}

/** Walks a SELECT, checks each name in it, and works out the columns of its result. */
export class SelectCheck {
  constructor(private readonly names: Names) {}

  private typeOf(part: Expr, scope: Scope): Typed {
    if (part.type === 'ParenthesizedExpr' && part.exprs.length === 1) return this.typeOf(part.exprs[0]!, scope);
    const column = this.names.column(part, scope);
    // A PostgreSQL cast such as ::date was blanked out for the parser.
    if (this.names.catalog.dialect === 'postgres')
      return column && !this.names.query.text.includes('::') ? column.type : UNKNOWN;
    return column?.type ?? sqliteType(part, (inner) => this.typeOf(inner, scope));
  }

  private visit(part: Expr, scope: Scope): void {
    if (this.names.column(part, scope)) return;
    if (
      part.type === 'VariableExpr' &&
      !entriesOf(this.names.check.argument('parameters')).some(({ key }) => `:${key}` === part.name)
    ) {
      this.names.fault(
        'MISSING_PARAM',
        `has the placeholder ${quote(part.name)}, and \`parameters\` gives no value for it`,
        part.span,
        { hint: 'Placeholders are written :name.' },
      );
    }
    for (const inner of nodesIn(part)) if (inner.type === 'Select') this.select(inner as Select, scope);
    for (const inner of expressionsIn(part)) this.visit(inner, scope);
  }

  private addTable(table: SelectTable, scope: Scope): void {
    if (table.type === 'SubSelectTable') return this.addFrom(table.from, scope);
    const alias = table.alias?.name ?? (table.type === 'SelectSelectTable' ? undefined : table.tblName.objName);
    let shape = this.names.check.open();
    if (table.type === 'SelectSelectTable') shape = shapeOf(this.select(table.select, { ...scope, tables: [] }));
    else if (table.type === 'TableCallSelectTable') table.args?.forEach((part) => this.visit(part, scope));
    else {
      const { dbName, objName, span } = table.tblName;
      const name =
        (dbName && this.names.catalog.dialect === 'postgres' ? `${this.names.name(dbName)}.` : '') +
        this.names.name(objName);
      shape = scope.withTables.get(name.toLowerCase()) ?? this.names.catalog.table(name, this.names.place(span));
    }
    scope.tables.push({ alias: alias?.text.toLowerCase(), shape, merged: new Set() });
  }

  private addFrom({ select, joins = [] }: FromClause, scope: Scope): void {
    const { dialect } = this.names.catalog;
    if (select) this.addTable(select, scope);
    for (const { operator, table, constraint } of joins) {
      const earlier = [...scope.tables];
      this.addTable(table, scope);
      const added = scope.tables.at(-1)!;
      const isNatural = operator.type === 'TypedJoinJoinOperator' && (operator.joinType ?? 0) & NATURAL_JOIN;
      for (const name of isNatural ? added.shape.columns.keys() : []) {
        if (earlier.some(({ shape }) => columnOf(shape, name, dialect))) added.merged.add(name);
      }
      if (constraint?.type === 'OnJoinConstraint') this.visit(constraint.expr, scope);
      for (const name of constraint?.type === 'UsingJoinConstraint' ? constraint.columns : []) {
        const [, merged] = [earlier, [added]].map((tables) =>
          this.names.column({ type: 'NameExpr', name, span: name.span }, { ...scope, tables, outer: undefined }),
        );
        added.merged.add(merged!.name);
      }
    }
  }

  private results(select: SelectFrom, scope: Scope): Result {
    let openSince: string | undefined;
    const all = (from: From, skipsMerged: boolean): ResultColumn[] => {
      openSince ??= from.shape.openSince;
      return [...from.shape.columns]
        .filter(([name]) => !(skipsMerged && from.merged.has(name)))
        .map(([name, type]) => ({ name, type, from }));
    };
    const columns = select.columns.flatMap((column): ResultColumn[] => {
      if (column.type === 'StarResultColumn') return scope.tables.flatMap((from) => all(from, true));
      if (column.type === 'TableStarResultColumn') {
        const from = scope.tables.find(({ alias }) => alias === column.table.text.toLowerCase());
        if (!from)
          this.names.fault(
            'SQL_UNKNOWN_TABLE',
            `uses ${quote(column.table.text)}, which is not in its FROM clause`,
            column.table.span,
          );
        return from ? all(from, false) : [];
      }
      const { expr: part, alias } = column;
      this.visit(part, scope);
      const bare = part.type === 'ParenthesizedExpr' && part.exprs.length === 1 ? part.exprs[0]! : part;
      const name = alias ? this.names.name(alias.name) : this.names.column(bare, scope)?.name;
      return [
        {
          name: name ?? this.names.written(part.span),
          type: this.typeOf(part, scope),
          part,
          isUnnamed: name === undefined,
        },
      ];
    });
    return { columns, openSince };
  }

  private core(select: OneSelect, scope: Scope): Result {
    if (select.type === 'SelectValues') {
      expressionsIn(select).forEach((part) => this.visit(part, scope));
      return { columns: select.values[0]!.values.map((_, index) => ({ name: `column${index + 1}`, type: UNKNOWN })) };
    }
    if (select.from) this.addFrom(select.from, scope);
    const result = this.results(select, scope);
    for (const { name, type, part } of result.columns) if (part) scope.aliases.set(name.toLowerCase(), type);
    const clauses = [
      select.whereClause,
      select.having,
      ...(select.groupBy ?? []),
      ...(select.windowClause ?? []).flatMap(expressionsIn),
    ];
    for (const part of clauses) if (part) this.visit(part, scope);
    checkGrouping(select, result.columns, scope, this.names);
    return result;
  }

  select(select: Select, outer: Scope): Result {
    const withTables = new Map(outer.withTables);
    const around = { ...outer, withTables };
    for (const { tblName, columns, select: body } of select.with?.ctes ?? []) {
      const name = tblName.text.toLowerCase();
      // While its own body is checked, a table that refers to itself has unknown columns.
      if (body.compounds) withTables.set(name, { columns: new Map(), openSince: '' });
      const result = this.select(body, around);
      withTables.set(
        name,
        columns
          ? { columns: new Map(columns.map(({ colName }) => [this.names.name(colName), UNKNOWN])) }
          : shapeOf(result),
      );
    }

    const scope = innerScope(around);
    let result = this.core(select.select, scope);
    for (const { select: other, span } of select.compounds ?? []) {
      const { columns, openSince } = this.core(other, innerScope(around));
      if (openSince === undefined && result.openSince === undefined && columns.length !== result.columns.length) {
        this.names.fault(
          'SQL_INVALID',
          `combines a result of ${count(result.columns.length, 'column')} with one of ${columns.length}`,
          span,
        );
      }
      result = {
        ...result,
        columns: result.columns.map((one, index) => ({
          ...one,
          type: columns[index]?.type.type === one.type.type ? { type: one.type.type } : UNKNOWN,
        })),
      };
    }
    // In ORDER BY, a column of the result wins over one of the tables.
    const isResult = (part: Expr): boolean =>
      part.type === 'Id' && result.columns.some(({ name }) => name.toLowerCase() === part.name.toLowerCase());
    const trailing = [
      ...(select.compounds ? [] : (select.orderBy ?? []).map(({ expr }) => expr)),
      ...(select.limit ? expressionsIn(select.limit) : []),
    ];
    for (const part of trailing) if (!isResult(part)) this.visit(part, scope);
    return result;
  }
}
