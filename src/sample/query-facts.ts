import type { ColumnName, Operation, Part, Query, Select, Source } from '../sql/query.js';

type Node = Query | Select | Source | Part;

function childrenOf(node: Node): readonly (Node | undefined)[] {
  if (!('kind' in node)) {
    const { body, withTables, ordering } = node;
    const inner = body.kind === 'select' ? [body] : body.kind === 'values' ? body.rows.flat() : body.queries;
    return [...withTables.map(({ query }) => query), ...inner, ...ordering];
  }
  switch (node.kind) {
    case 'select': {
      const selected = node.selected.map((one) => ('part' in one ? one.part : undefined));
      return [...selected, ...node.from, ...node.clauses, ...(node.groupBy ?? []), node.having];
    }
    case 'join':
      return [node.left, node.right, node.on];
    case 'query':
      return [node.query];
    case 'function':
      return node.operands;
    case 'operation':
      return [...node.operands, ...node.queries];
    default:
      return [];
  }
}

function nodesIn(root: Node): Node[] {
  const all = [root];
  for (const node of all) all.push(...childrenOf(node).filter((one) => !!one));
  return all;
}

type Tagged = Exclude<Node, Query>;
const allOf = <Kind extends Tagged['kind']>(root: Node, kind: Kind): Extract<Tagged, { kind: Kind }>[] =>
  nodesIn(root).filter((node): node is Extract<Tagged, { kind: Kind }> => 'kind' in node && node.kind === kind);

export function tableNamesIn(query: Query): string[] {
  const defined = nodesIn(query).flatMap((node) => ('withTables' in node ? node.withTables : []));
  // In `WITH orders AS (SELECT * FROM orders)` the inner name is the real table.
  const isDefined = (table: Source & { name: string }): boolean =>
    defined.some(
      ({ name, query: own, mayRecur }) =>
        name.toLowerCase() === table.name.toLowerCase() && (mayRecur || !nodesIn(own).includes(table)),
    );
  return [...new Set(allOf(query, 'table').flatMap((table) => (isDefined(table) ? [] : [table.name])))];
}

/** A column's name, and the tables that it may be of. */
export interface Mentioned {
  readonly tables: readonly string[];
  readonly name: string;
}

export interface QueryFacts {
  readonly columns: readonly Mentioned[];
  /** The tables of which it takes `*`. */
  readonly whole: readonly string[];
  /** For each join, the pairs of columns that it sets equal. */
  readonly joins: readonly (readonly (readonly [Mentioned, Mentioned])[])[];
  readonly groups: readonly (readonly Mentioned[])[];
  readonly comparedWithConstants: readonly Mentioned[];
}

/** The column under casts and functions of one argument. */
function plainColumn(part: Part | undefined): ColumnName | undefined {
  if (part?.kind === 'operation') return part.operands.length === 1 ? plainColumn(part.operands[0]) : undefined;
  return part?.kind === 'column' ? part : undefined;
}

export function factsOf(query: Query): QueryFacts {
  const real = tableNamesIn(query);
  const selects = allOf(query, 'select');
  const tablesUnder = (sources: readonly Node[]): string[] => {
    const names = sources.flatMap((source) => allOf(source, 'table')).map(({ name }) => name);
    return names.every((name) => real.includes(name)) ? names : real;
  };
  const named = (alias: string): string[] => {
    const sources = allOf(query, 'table').filter(
      (one) => (one.alias ?? one.name).toLowerCase() === alias.toLowerCase(),
    );
    return sources.length > 0 ? tablesUnder(sources) : real;
  };
  const mentioned = ({ table, name }: ColumnName): Mentioned => ({ name, tables: table ? named(table) : real });

  const equated = ({ label, operands, queries: [inner] }: Operation): [Mentioned, Mentioned][] => {
    const [listed] = inner?.body.kind === 'select' ? inner.body.selected : [];
    const [one, other] = [operands[0], listed && 'part' in listed ? listed.part : operands[1]].map(plainColumn);
    const isEquality = inner ? operands.length === 1 : operands.length === 2 && /=/.test(label) && !/[<>!]/.test(label);
    return one && other && isEquality ? [[mentioned(one), mentioned(other)]] : [];
  };
  const joins = allOf(query, 'join');
  const conditions = [...joins.flatMap(({ on }) => on ?? []), ...selects.flatMap(({ clauses }) => clauses)];
  const used = joins.map(({ left, right, using }) =>
    using.map(
      ({ name }) =>
        [
          { name, tables: tablesUnder([left]) },
          { name, tables: tablesUnder([right]) },
        ] as const,
    ),
  );
  const isConstant = (part: Part): boolean => part.kind !== 'column' && allOf(part, 'column').length === 0;
  const tests = [...conditions, ...selects.flatMap(({ having }) => having ?? [])].flatMap((one) =>
    allOf(one, 'operation'),
  );
  const stars = selects.flatMap(({ selected, from }) =>
    selected.flatMap((one) =>
      one.kind === 'one' ? [] : 'table' in one && one.table ? named(one.table.name) : tablesUnder(from),
    ),
  );
  return {
    columns: [...allOf(query, 'column').map(mentioned), ...used.flat(2)],
    whole: [...stars, ...tablesUnder(joins.filter(({ isNatural }) => isNatural))],
    joins: [...conditions.map((one) => allOf(one, 'operation').flatMap(equated)), ...used],
    groups: selects.flatMap(({ groupBy, having }) =>
      groupBy && having ? [groupBy.flatMap((part) => allOf(part, 'column')).map(mentioned)] : [],
    ),
    comparedWithConstants: tests
      .filter(({ operands }) => operands.some(isConstant))
      .flatMap(({ operands }) => operands.flatMap((one) => allOf(one, 'column')).map(mentioned)),
  };
}
