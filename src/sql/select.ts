import { count, quote } from '../diagnostics/wording.js';
import { UNKNOWN } from '../plan/shape.js';
import type { Origin, QueryReads } from '../relations/relation.js';
import { checkGrouping } from './grouping.js';
import type { Names } from './names.js';
import type { Body, Join, Part, Query, Select, Selected, Source, WithTable } from './query.js';
import { allOf, originsIn, type Result, type ResultColumn, sideBySide, stacked, tableOf } from './result.js';
import { columnOf, distinctOrigins, innerScope, type Scope, type Table, type Value } from './scope.js';

/** Walks a query, checks each name in it, and works out the columns of its result. */
export class SelectCheck {
  private readonly choosing: (readonly Origin[])[] = [];
  private takesAll = false;

  constructor(private readonly names: Names) {}

  /** Of all that has been checked. */
  get reads(): Omit<QueryReads, 'tables'> {
    const stored = (origins: Origin[]): Origin[] =>
      distinctOrigins(origins.filter(({ table }) => !table.startsWith(itself(''))));
    return {
      named: stored(this.names.mentioned.flatMap(({ origins }) => origins)),
      choosing: stored(this.choosing.flat()),
      takesAll: this.takesAll,
    };
  }

  /** Checks a part that filters, joins, groups or orders rows. */
  private choose(part: Part, scope: Scope): void {
    this.choosing.push(this.value(part, scope).origins);
  }

  private chooseByPosition(parts: readonly Part[], { columns }: Result): void {
    for (const part of parts)
      if (part.kind === 'operation' && part.position) this.choosing.push(columns[part.position - 1]?.origins ?? []);
  }

  private value(part: Part, scope: Scope): Value {
    if (part.kind === 'column') return this.names.column(part, scope)!;
    if (part.kind === 'placeholder') {
      const problem = `has the placeholder ${quote(part.name)}, and \`parameters\` gives no value for it`;
      if (!this.names.placeholders.includes(part.name))
        this.names.fault('MISSING_PARAM', problem, part.at, { hint: 'Placeholders are written :name.' });
      return { type: UNKNOWN, origins: [] };
    }
    const inQueries = part.queries.flatMap((query) => originsIn(this.query(query, scope)));
    const operands = part.operands.map((operand) => this.value(operand, scope));
    const clock = operands.find(({ type }) => type.spells === 'time' || type.spells === 'duration');
    // SQLite would take 37:30:00 for 37.
    if (clock && /^(sum|total|avg)\(/.test(part.label))
      this.names.fault('WRONG_TYPE', `adds up a ${clock.type.spells}, which its database holds as text`, part.at, {
        hint: 'Store a number, such as total_seconds(), or add it up in an Aggregator.',
      });
    return {
      type: part.typeOf(operands.map(({ type }) => type)),
      origins: distinctOrigins([...operands.flatMap(({ origins }) => origins), ...inQueries]).map((one) => ({
        ...one,
        isComputed: true,
      })),
    };
  }

  /** Columns that only the database knows, all made of these parts. */
  private madeOf(parts: readonly Part[], scope: Scope): Table {
    const origins = parts.flatMap((part) => this.value(part, scope).origins);
    return { shape: this.names.check.open(), originsOf: () => origins };
  }

  private tableFor(source: Source, scope: Scope): Table {
    const { names } = this;
    if (source.kind === 'function') return this.madeOf(source.operands, scope);
    if (source.kind === 'query')
      return tableOf(this.query(source.query, source.isLateral ? scope : { ...scope, tables: [] }));
    if (source.kind === 'join') return tableOf(this.join(source, innerScope(scope)));
    return scope.withTables.get(names.key(source.name)) ?? names.catalog.table(source.name, names.place(source.at));
  }

  /** Adds an item of FROM to the scope, and gives what `*` makes of it. */
  private add(source: Source, scope: Scope): Result {
    if (source.kind === 'join' && source.alias === undefined) return this.join(source, scope);
    const alias = source.alias && this.names.key(source.alias);
    const found = { ...this.tableFor(source, scope), alias, merged: new Set<string>() };
    const from = source.columns ? { ...found, ...tableOf(allOf(found), source.columns) } : found;
    scope.tables.push(from);
    return allOf(from);
  }

  private join(join: Join, scope: Scope): Result {
    const { names } = this;
    const start = scope.tables.length;
    const left = this.add(join.left, scope);
    const middle = scope.tables.length;
    const right = this.add(join.right, scope);
    const sides = [scope.tables.slice(start, middle), scope.tables.slice(middle)];
    for (const name of join.using)
      for (const tables of sides) this.choose({ kind: 'column', ...name }, { ...scope, tables, outer: undefined });
    if (join.on) this.choose(join.on, scope);

    const find = ({ columns }: Result, name: string): ResultColumn | undefined =>
      columns.find((one) => names.key(one.name) === names.key(name));
    const shared = (join.isNatural ? left.columns.filter(({ name }) => find(right, name)) : join.using).map(
      ({ name }) => name,
    );
    for (const name of shared) this.choosing.push(find(left, name)?.origins ?? [], find(right, name)?.origins ?? []);
    for (const from of sides[1]!)
      for (const name of shared) from.merged.add(columnOf(from.shape, name, names.dialect) ?? name);
    const merged: Result = {
      columns: shared.flatMap((name) => {
        const [first, second] = [find(left, name), find(right, name)];
        return first ? [{ ...first, origins: [...first.origins, ...(second?.origins ?? [])] }] : [];
      }),
      open: [],
    };
    if (join.usingAlias)
      scope.tables.push({
        ...tableOf({ ...merged, open: left.open }),
        alias: join.usingAlias,
        merged: new Set(shared),
      });
    const isOwn = ({ name }: ResultColumn): boolean => !shared.some((one) => names.key(one) === names.key(name));
    const columns = names.dialect.putsJoinedFirst
      ? [...merged.columns, ...left.columns.filter(isOwn)]
      : left.columns.map((one) => (isOwn(one) ? one : find(merged, one.name)!));
    return { columns: [...columns, ...right.columns.filter(isOwn)], open: [...left.open, ...right.open] };
  }

  private selected(item: Selected, everything: Result, scope: Scope): Result {
    const { names } = this;
    if (item.kind === 'unknown') return { columns: [], open: [this.madeOf([item.part], scope)] };
    if (item.kind === 'all') {
      this.takesAll = true;
      if (!item.table) return everything;
      const alias = names.key(item.table.name);
      for (let near: Scope | undefined = scope; near; near = near.outer) {
        const from = near.tables.find((one) => one.alias === alias);
        if (from) return allOf(from);
      }
      names.notInFrom(item.table.name, item.table.at);
      return sideBySide([]);
    }
    const { part, at } = item;
    const { type, origins } = this.value(part, scope);
    const name = item.name ?? names.column(part, scope)?.name;
    const unnamedAt = name === undefined ? at : undefined;
    return { columns: [{ name: name ?? names.written(at), type, origins, part, unnamedAt }], open: [] };
  }

  private select(select: Select, scope: Scope): Result {
    const { names } = this;
    const everything = sideBySide(select.from.map((source) => this.add(source, scope)));
    const result = sideBySide(select.selected.map((item) => this.selected(item, everything, scope)));
    const aliases = new Map(result.columns.filter(({ part }) => part).map((one) => [names.key(one.name), one]));
    if (names.dialect.hasAliasesEverywhere) aliases.forEach((one, name) => scope.aliases.set(name, one));
    for (const part of [...select.clauses, ...(select.having ? [select.having] : [])]) this.choose(part, scope);
    for (const part of select.groupBy ?? []) this.choose(part, part.kind === 'column' ? { ...scope, aliases } : scope);
    this.chooseByPosition(select.groupBy ?? [], result);
    checkGrouping(select, result.columns, scope, names);
    return result;
  }

  private body(body: Body, scope: Scope): Result {
    if (body.kind === 'select') return this.select(body, scope);
    if (body.kind === 'values') {
      const rows = body.rows.map((row) => row.map((part) => this.value(part, scope).origins));
      const columns = rows[0]!.map((_, index) => ({
        name: `column${index + 1}`,
        type: UNKNOWN,
        origins: rows.flatMap((row) => row[index] ?? []),
      }));
      return { columns, open: [] };
    }
    return body.queries
      .map((query) => this.query(query, scope.outer!))
      .reduce((first, next, index) => {
        const [wanted, given] = [first.columns.length, next.columns.length];
        const problem = `combines a result of ${count(wanted, 'column')} with one of ${given}`;
        if (first.open.length + next.open.length === 0 && wanted !== given)
          this.names.fault('SQL_INVALID', problem, body.queries[index]!.at);
        return stacked(first, next);
      });
  }

  /** While its own body is checked, a table that refers to itself has unknown columns, which stand for themselves. */
  private withTable({ name, columns, added = [], query }: WithTable, scope: Scope): Table {
    const result = this.query(query, scope);
    const extra = added.map((one) => ({ name: one, type: UNKNOWN, origins: [] }));
    const table = tableOf({ ...result, columns: [...result.columns, ...extra] }, columns);
    const originsOf = (column: string): Origin[] => {
      const reached = new Set([columnOf(table.shape, column, this.names.dialect) ?? column]);
      const origins: Origin[] = [];
      for (const one of reached)
        for (const origin of table.originsOf(one)) {
          if (origin.table !== itself(name)) origins.push(origin);
          else reached.add(columnOf(table.shape, origin.column, this.names.dialect) ?? origin.column);
        }
      return distinctOrigins(origins);
    };
    return { shape: table.shape, originsOf };
  }

  query(query: Query, outer: Scope): Result {
    const { names } = this;
    const withTables = new Map(outer.withTables);
    const around = { ...outer, withTables };
    for (const { name } of query.withTables.filter(({ mayRecur }) => mayRecur))
      withTables.set(names.key(name), {
        shape: { columns: new Map(), openSince: '' },
        originsOf: (column) => [{ table: itself(name), column }],
      });
    for (const one of query.withTables) withTables.set(names.key(one.name), this.withTable(one, around));

    const scope = innerScope(around);
    const result = this.body(query.body, scope);
    const isResult = (part: Part): boolean =>
      part.kind === 'column' &&
      !part.table &&
      result.columns.some(({ name }) => names.key(name) === names.key(part.name));
    const sortedBy = new Set(
      query.ordering.flatMap((part) => (part.kind === 'column' && isResult(part) ? [names.key(part.name)] : [])),
    );
    for (const { name, origins } of result.columns) if (sortedBy.has(names.key(name))) this.choosing.push(origins);
    this.chooseByPosition(query.ordering, result);
    const ordering = query.body.kind === 'select' ? query.ordering.filter((part) => !isResult(part)) : [];
    for (const part of [...ordering, ...query.limits]) this.choose(part, scope);
    return result;
  }
}

/** No table of a database has this name. */
const itself = (withTable: string): string => `\0${withTable}`;
