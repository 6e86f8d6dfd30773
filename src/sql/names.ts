import type { Expr, Id, Name, Span as SqlSpan } from 'sqlite3-parser';
import type { Code } from '../diagnostics/codes.js';
import type { Fault, Span } from '../diagnostics/diagnostic.js';
import { quote, suggest } from '../diagnostics/wording.js';
import type { TextArgument } from '../plan/checked-plan.js';
import { UNKNOWN } from '../plan/shape.js';
import type { Lowering } from '../lower/lowering.js';
import { spanWithin } from '../diagnostics/spans.js';
import { type Catalog, columnOf, type Resolved, type Scope } from './scope.js';

const BUILT_IN = /^(true|false|rowid|oid|_rowid_|ctid|(current|session)_\w+|localtime(stamp)?)$/i;

/** Finds what the names of one query mean, and reports on places in it. */
export class Names {
  private readonly resolved = new Map<Expr, Resolved>();

  constructor(
    readonly check: Lowering,
    readonly query: TextArgument,
    readonly catalog: Catalog,
  ) {}

  written({ offset, length }: SqlSpan): string {
    return this.query.text.slice(offset, offset + length);
  }

  place({ offset, length }: SqlSpan): Span {
    return spanWithin(this.check.context.source, this.query, { start: offset, end: offset + length });
  }

  fault(code: Code, problem: string, span: SqlSpan, more?: Partial<Fault>): void {
    this.check.fault(code, problem, this.place(span), more);
  }

  name(name: Name | Id): string {
    const text = 'text' in name ? name.text : name.name;
    return this.catalog.dialect === 'postgres' && !this.written(name.span).startsWith('"') ? text.toLowerCase() : text;
  }

  /** The column that a part names, if it is a name. It is reported only once. */
  column(part: Expr, scope: Scope): Resolved | undefined {
    const [table, column] =
      part.type === 'QualifiedExpr'
        ? [part.table, part.column]
        : [undefined, part.type === 'Id' ? part : part.type === 'NameExpr' ? part.name : undefined];
    if (column && !this.resolved.has(part))
      this.resolved.set(
        part,
        this.resolve(this.name(column), table && this.name(table).toLowerCase(), part.span, scope),
      );
    return this.resolved.get(part);
  }

  private resolve(name: string, table: string | undefined, span: SqlSpan, start: Scope): Resolved {
    const searched = [];
    for (let scope: Scope | undefined = start; scope; scope = scope.outer) {
      const tables = scope.tables.filter(({ alias }) => table === undefined || alias === table);
      const matches = tables.flatMap((from) => {
        const found = columnOf(from.shape, name, this.catalog.dialect);
        return found === undefined || (table === undefined && from.merged.has(found))
          ? []
          : [{ name: found, type: from.shape.columns.get(found)!, from }];
      });
      if (matches.length > 1)
        this.fault('SQL_INVALID', `uses ${quote(name)}, which several of its tables have`, span, {
          hint: 'Put the table before it, as in orders.id.',
        });
      const alias = table === undefined ? scope.aliases.get(name.toLowerCase()) : undefined;
      if (matches[0] || alias) return matches[0] ?? { name, type: alias! };
      const open = tables.find(({ shape }) => shape.openSince !== undefined);
      if (open && BUILT_IN.test(name)) return { name, type: UNKNOWN };
      // With one table in reach, the name can only be its column.
      const isOnly = table !== undefined || (scope.tables.length === 1 && !scope.outer?.tables.length);
      if (open)
        return { name, type: this.check.lookUp(name, this.place(span), open.shape), from: isOnly ? open : undefined };
      searched.push(...tables);
    }
    if (table !== undefined && searched.length === 0)
      this.fault('SQL_UNKNOWN_TABLE', `uses ${quote(table)}, which is not in its FROM clause`, span);
    else if (!BUILT_IN.test(name)) {
      const hint =
        searched.map(({ shape }) => shape.explain?.(name)).find(Boolean) ??
        suggest(
          name,
          searched.flatMap(({ shape }) => [...shape.columns.keys()]),
          'columns',
        );
      const quoting = this.written(span).startsWith('"') ? ' Text goes in single quotes.' : '';
      this.fault('UNKNOWN_COLUMN', `queries the column ${quote(name)}, which its tables do not have`, span, {
        hint: `${hint ?? ''}${quoting}`.trim() || undefined,
      });
    }
    return { name, type: UNKNOWN };
  }
}

/** The nodes directly inside a node of the syntax tree. */
export function nodesIn(node: object): { readonly type: string }[] {
  return Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === 'string' && 'span' in value);
}

/** The outermost expressions inside a node, apart from a function's name and from subqueries. */
export function expressionsIn(node: { readonly type: string; readonly name?: unknown }): Expr[] {
  return nodesIn(node)
    .filter((inner) => inner !== node.name && inner.type !== 'Select')
    .flatMap((inner) => (/^Id$|Expr$|Literal$/.test(inner.type) ? [inner as Expr] : expressionsIn(inner)));
}
