import type { Alias, ColumnRef, CommonTableExpr, JoinExpr, Node, ResTarget, SelectStmt } from 'libpg-query';
import type { Body, Operation, Part, Query, Selected, Source, WithTable } from '../query.js';
import type { PostgresText } from './postgres-text.js';
import { aggregationOf, columnNameOf, postgresType, wordsOf } from './postgres-types.js';

/** A node of PostgreSQL's tree, which writes it as `{ Tag: fields }`. */
export type Tagged = readonly [tag: string, fields: object];

const POSITION = /location$|^rexpr_list_|^list_(start|end)$/;
/** The parts of a node that are neither values nor queries. */
const WORDS = ['String', 'Integer', 'A_Star'];

/** The outermost nodes among some fields. The two sides of a UNION come without their tag. */
export function nodesIn(fields: object): Tagged[] {
  return Object.entries(fields).flatMap(([key, value]: [string, unknown]): Tagged[] => {
    if (typeof value !== 'object' || value === null) return [];
    if (/^[lr]arg$/.test(key) && 'op' in value) return [['SelectStmt', value]];
    return /^[A-Z]/.test(key) ? [[key, value]] : nodesIn(value);
  });
}

const isStar = (fields: readonly Node[] = []): boolean => fields.some((one) => 'A_Star' in one);

/** Reads PostgreSQL's syntax tree as a query. */
export class PostgresTree {
  constructor(private readonly text: PostgresText) {}

  private column({ fields = [], location }: ColumnRef): Part {
    const [name, table] = wordsOf(fields).reverse();
    const at = this.text.span(location, 2 * fields.length - 1);
    // Inside an expression, `orders.*` is the whole row, as `orders` is.
    return isStar(fields) ? { kind: 'column', name: name ?? '*', at } : { kind: 'column', name: name!, table, at };
  }

  private operation(node: Node): Operation {
    const [tag, fields] = nodesIn(node)[0]!;
    const inner = nodesIn(fields).filter(([kind]) => !WORDS.includes(kind));
    const own = (key: string, value: unknown): unknown =>
      POSITION.test(key) || (value !== fields && /^[A-Z]/.test(key) && !WORDS.includes(key)) ? undefined : value;
    return {
      kind: 'operation',
      at: this.text.span((fields as { location?: number }).location),
      label: tag + JSON.stringify(fields, own),
      operands: inner.flatMap(([kind, one]) => (kind === 'SelectStmt' ? [] : [this.part({ [kind]: one } as Node)])),
      queries: inner.flatMap(([kind, one]) => (kind === 'SelectStmt' ? [this.query(one)] : [])),
      aggregates: aggregationOf(node),
      position: 'A_Const' in node ? node.A_Const.ival?.ival : undefined,
      typeOf: (operands) => postgresType(node, operands),
    };
  }

  private readonly part = (node: Node): Part => {
    if ('ColumnRef' in node) return this.column(node.ColumnRef);
    if (!('ParamRef' in node)) return this.operation(node);
    const { start } = this.text.span(node.ParamRef.location);
    const name = this.text.placeholderAt(start);
    return { kind: 'placeholder', name, at: { start, end: start + name.length } };
  };

  /** A plain DISTINCT is a list with one empty node. */
  private parts(...nodes: (Node | undefined)[]): Part[] {
    return nodes.flatMap((node) => (node && Object.keys(node).length > 0 ? [this.part(node)] : []));
  }

  private join({ larg, rarg, quals, usingClause, isNatural = false, join_using_alias, alias }: JoinExpr): Source {
    const [left, right] = [this.source(larg!), this.source(rarg!)];
    const at = right.kind === 'table' ? right.at : this.text.span(-1);
    const using = wordsOf(usingClause).map((name) => ({ name, at }));
    const usingAlias = join_using_alias?.aliasname;
    return { kind: 'join', left, right, on: quals && this.part(quals), using, usingAlias, isNatural, ...named(alias) };
  }

  private source(node: Node): Source {
    if ('JoinExpr' in node) return this.join(node.JoinExpr);
    if ('RangeTableSample' in node) return this.source(node.RangeTableSample.relation!);
    if ('RangeVar' in node) {
      const { schemaname, relname, location, alias } = node.RangeVar;
      const [name, at] = [
        schemaname ? `${schemaname}.${relname}` : relname!,
        this.text.span(location, schemaname ? 3 : 1),
      ];
      return { kind: 'table', name, at, ...named(alias, relname) };
    }
    if ('RangeSubselect' in node) {
      const { subquery, lateral, alias } = node.RangeSubselect;
      return { kind: 'query', query: this.query(nodesIn(subquery!)[0]![1]), isLateral: lateral, ...named(alias) };
    }
    // A function, XMLTABLE or JSON_TABLE.
    const call = 'RangeFunction' in node ? nodesIn(nodesIn(node.RangeFunction.functions!)[0]![1])[0]! : undefined;
    const { alias } = nodesIn(node)[0]![1] as { alias?: Alias };
    const fallback = call
      ? columnNameOf({ [call[0]]: call[1] } as Node)
      : 'JsonTable' in node
        ? 'json_table'
        : 'xmltable';
    return { kind: 'function', operands: [this.part(node)], ...named(alias, fallback) };
  }

  private selected({ val, name, location }: ResTarget): Selected {
    const part = this.part(val!);
    if (part.kind === 'column' && 'ColumnRef' in val! && isStar(val.ColumnRef.fields))
      return { kind: 'all', table: val.ColumnRef.fields!.length > 1 ? part : undefined };
    if ('A_Indirection' in val! && isStar(val.A_Indirection.indirection)) return { kind: 'unknown', part };
    return { kind: 'one', part, at: this.text.column(location), name: name ?? columnNameOf(val!) };
  }

  private groups(nodes: readonly Node[] = []): Part[] {
    return nodes.flatMap((node) => {
      if ('GroupingSet' in node) return this.groups(node.GroupingSet.content);
      const isList = 'RowExpr' in node && node.RowExpr.row_format === 'COERCE_IMPLICIT_CAST';
      return isList ? this.groups(node.RowExpr.args) : [this.part(node)];
    });
  }

  private body(select: SelectStmt): Body {
    const { larg, rarg, valuesLists, targetList = [], fromClause = [], windowClause = [], havingClause } = select;
    if (larg && rarg) return { kind: 'combined', queries: [this.query(larg), this.query(rarg)] };
    if (valuesLists) return { kind: 'values', rows: valuesLists.map((row) => this.operation(row).operands) };
    return {
      kind: 'select',
      at: this.startOf(select),
      selected: nodesIn(targetList).map(([, target]) => this.selected(target)),
      from: fromClause.map((node) => this.source(node)),
      clauses: this.parts(select.whereClause, ...windowClause),
      groupBy: select.groupClause && this.groups(select.groupClause),
      having: havingClause && this.part(havingClause),
    };
  }

  private startOf({ targetList = [] }: SelectStmt): Query['at'] {
    return this.text.span((nodesIn(targetList)[0]?.[1] as ResTarget | undefined)?.location ?? -1);
  }

  private withTable(table: CommonTableExpr, mayRecur: boolean): WithTable {
    const { ctename, aliascolnames, ctequery, search_clause: search, cycle_clause: cycle } = table;
    return {
      name: ctename!,
      columns: wordsOf(aliascolnames),
      added: [search?.search_seq_column, cycle?.cycle_mark_column, cycle?.cycle_path_column].flatMap(
        (one) => one ?? [],
      ),
      query: this.query(nodesIn(ctequery!)[0]![1]),
      mayRecur,
    };
  }

  query(select: SelectStmt): Query {
    const { withClause, sortClause = [], distinctClause = [] } = select;
    return {
      at: this.startOf(select),
      withTables: nodesIn(withClause?.ctes ?? []).map(([, table]) => this.withTable(table, !!withClause!.recursive)),
      body: this.body(select),
      ordering: this.parts(...distinctClause, ...sortClause.map((one) => ('SortBy' in one ? one.SortBy.node : one))),
      limits: this.parts(select.limitCount, select.limitOffset),
    };
  }
}

function named(alias: Alias | undefined, fallback?: string): Pick<Source, 'alias' | 'columns'> {
  return { alias: alias?.aliasname ?? fallback, columns: alias?.colnames && wordsOf(alias.colnames) };
}
