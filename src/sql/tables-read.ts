import type { Dialect } from './dialect.js';
import type { Body, Name, Part, Query, Source } from './query.js';

/** The database's tables that a query names, wherever they stand. A name that WITH has given is none of them. */
export function tablesRead(root: Query, { ignoresCase }: Dialect): Name[] {
  const key = (name: string): string => (ignoresCase ? name.toLowerCase() : name);
  type Hidden = ReadonlySet<string>;

  function inParts(parts: readonly (Part | undefined)[], hidden: Hidden): Name[] {
    return parts.flatMap((part) =>
      part?.kind === 'operation'
        ? [...inParts(part.operands, hidden), ...part.queries.flatMap((query) => inQuery(query, hidden))]
        : [],
    );
  }

  function inSource(source: Source, hidden: Hidden): Name[] {
    switch (source.kind) {
      case 'table':
        return hidden.has(key(source.name)) ? [] : [source];
      case 'query':
        return inQuery(source.query, hidden);
      case 'function':
        return inParts(source.operands, hidden);
      case 'join':
        return [...inSource(source.left, hidden), ...inSource(source.right, hidden), ...inParts([source.on], hidden)];
    }
  }

  function inBody(body: Body, hidden: Hidden): Name[] {
    if (body.kind === 'values') return inParts(body.rows.flat(), hidden);
    if (body.kind === 'combined') return body.queries.flatMap((query) => inQuery(query, hidden));
    const selected = body.selected.map((one) => (one.kind === 'all' ? undefined : one.part));
    return [
      ...body.from.flatMap((source) => inSource(source, hidden)),
      ...inParts([...selected, ...body.clauses, ...(body.groupBy ?? []), body.having], hidden),
    ];
  }

  function inQuery({ withTables, body, ordering, limits }: Query, outer: Hidden): Name[] {
    const hidden = new Set(outer);
    for (const { name, mayRecur } of withTables) if (mayRecur) hidden.add(key(name));
    const first = withTables.flatMap(({ name, query }) => {
      const found = inQuery(query, hidden);
      hidden.add(key(name));
      return found;
    });
    return [...first, ...inBody(body, hidden), ...inParts([...ordering, ...limits], hidden)];
  }

  return inQuery(root, new Set());
}
