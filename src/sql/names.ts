import type { Code } from '../diagnostics/codes.js';
import type { Fault, Span } from '../diagnostics/diagnostic.js';
import { spanWithin } from '../diagnostics/spans.js';
import { quote, suggest } from '../diagnostics/wording.js';
import type { Lowering } from '../lower/lowering.js';
import { entriesOf, type TextArgument } from '../plan/checked-plan.js';
import { UNKNOWN } from '../plan/shape.js';
import type { Dialect } from './dialect.js';
import type { ColumnName, Part } from './query.js';
import { type Catalog, columnOf, type From, isOpen, type Resolved, type Scope } from './scope.js';

/** Finds what the names of one query mean, and reports on places in it. */
export class Names {
  readonly dialect: Dialect;
  readonly placeholders: readonly string[];
  private readonly resolved = new Map<Part, Resolved>();

  constructor(
    readonly check: Lowering,
    readonly query: TextArgument,
    readonly catalog: Catalog,
  ) {
    this.dialect = catalog.dialect;
    this.placeholders = entriesOf(check.argument('parameters')).map(({ key }) => `:${key}`);
  }

  written({ start, end }: Span): string {
    return this.query.text.slice(start, end);
  }

  place(at: Span): Span {
    return spanWithin(this.check.context.source, this.query, at);
  }

  fault(code: Code, problem: string, at: Span, more?: Partial<Fault>): void {
    this.check.fault(code, problem, this.place(at), more);
  }

  /** Names with the same key are the same to the database. */
  key(name: string): string {
    return this.dialect.ignoresCase ? name.toLowerCase() : name;
  }

  notInFrom(table: string, at: Span): void {
    this.fault('SQL_UNKNOWN_TABLE', `uses ${quote(table)}, which is not in its FROM clause`, at);
  }

  /** What each name so far has stood for. */
  get mentioned(): Resolved[] {
    return [...this.resolved.values()];
  }

  /** The column that a part names, if it is a name. It is reported only once. */
  column(part: Part, scope: Scope): Resolved | undefined {
    if (part.kind === 'column' && !this.resolved.has(part)) this.resolved.set(part, this.resolve(part, scope));
    return this.resolved.get(part);
  }

  private resolve(part: ColumnName, start: Scope): Resolved {
    const { name, at } = part;
    const table = part.table && this.key(part.table);
    const isBuiltIn = this.dialect.builtInNames.test(name);
    const searched: From[] = [];
    for (let scope: Scope | undefined = start; scope; scope = scope.outer) {
      const tables = scope.tables.filter(({ alias }) => table === undefined || alias === table);
      const known = this.among(tables, part);
      const alias = table === undefined ? scope.aliases.get(this.key(name)) : undefined;
      if (known || alias) return known ?? { ...alias!, name };
      const row = this.dialect.hasRowValues && !table && tables.find((from) => from.alias === name);
      if (row && !isOpen(row))
        return { name, type: UNKNOWN, origins: [...row.shape.columns.keys()].flatMap((one) => row.originsOf(one)) };
      const open = tables.filter(isOpen);
      if (open[0] && (isBuiltIn || row)) return { name, type: UNKNOWN, origins: row ? row.originsOf(name) : [] };
      // With one table in reach, the name can only be its column.
      const isOnly = table !== undefined || (scope.tables.length === 1 && !scope.outer?.tables.length);
      if (open[0]) {
        const type = this.check.lookUp(name, this.place(at), open[0].shape);
        return { name, type, origins: open.flatMap((one) => one.originsOf(name)), from: isOnly ? open[0] : undefined };
      }
      searched.push(...tables);
    }
    if (table !== undefined && searched.length === 0) this.notInFrom(table, at);
    else if (!isBuiltIn) this.unknown(part, searched);
    return { name, type: UNKNOWN, origins: [] };
  }

  private among(tables: readonly From[], { name, table, at }: ColumnName): Resolved | undefined {
    const all = tables.flatMap((from) => {
      const found = columnOf(from.shape, name, this.dialect);
      return found === undefined ? [] : [{ name: found, type: from.shape.columns.get(found)!, from }];
    });
    const matches = all.filter((one) => table !== undefined || !one.from.merged.has(one.name));
    if (matches.length > 1)
      this.fault('SQL_INVALID', `uses ${quote(name)}, which several of its tables have`, at, {
        hint: 'Put the table before it, as in orders.id.',
      });
    return matches[0] && { ...matches[0], origins: all.flatMap((one) => one.from.originsOf(one.name)) };
  }

  private unknown({ name, at }: ColumnName, searched: readonly From[]): void {
    const columns = searched.flatMap(({ shape }) => [...shape.columns.keys()]);
    const hint = searched.map(({ shape }) => shape.explain?.(name)).find(Boolean) ?? suggest(name, columns, 'columns');
    const quoting = this.written(at).startsWith('"')
      ? ' Text goes in single quotes.'
      : columns.some((one) => one.toLowerCase() === name)
        ? ' A name with capitals goes in double quotes.'
        : '';
    this.fault('UNKNOWN_COLUMN', `queries the column ${quote(name)}, which its tables do not have`, at, {
      hint: `${hint ?? ''}${quoting}`.trim() || undefined,
    });
  }
}
