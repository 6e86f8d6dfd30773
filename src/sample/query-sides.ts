/** A query that has a row when some row is on one side of a WHERE or a HAVING. */
export interface QuerySide {
  readonly clause: 'WHERE' | 'HAVING';
  readonly keeps: boolean;
  readonly sql: string;
  /** It is inside another query, whose columns it may need. */
  readonly isInner: boolean;
}

const TOKEN =
  /'(?:[^']|'')*'|"(?:[^"]|"")*"|`[^`]*`|--[^\n]*|\/\*[^]*?\*\/|\$(\w*)\$[^]*?\$\1\$|\bdistinct\s+from\b|\bwithin\s+group\b|[.:]?\w+|[();]/gi;
const CLAUSES = ['from', 'where', 'group', 'having'];
const ENDS = ['window', 'order', 'limit', 'offset', 'fetch', 'union', 'intersect', 'except', ')', ';'];

/** Cuts the text, since PostgreSQL's tree does not tell where a clause ends. */
export function sidesOf(sql: string): QuerySide[] {
  let depth = 0;
  const tokens = [...sql.matchAll(TOKEN)].map(({ 0: text, index }) => ({
    word: text.toLowerCase(),
    index,
    depth: text === '(' ? depth++ : text === ')' ? depth-- : depth,
  }));
  const main = tokens.find((one) => one.word === 'select' && one.depth === 0);
  const withTables = sql.slice(0, main?.index ?? 0);

  return tokens.flatMap((select, position) => {
    if (select.word !== 'select') return [];
    const own = tokens.slice(position).filter((one) => one.depth === select.depth);
    const end = own.find(({ word }) => ENDS.includes(word))?.index ?? sql.length;
    const marks = own.filter(({ word, index }) => index < end && CLAUSES.includes(word));
    const from = marks.find(({ word }) => word === 'from');
    return marks.flatMap(({ word, index }, place): QuerySide[] => {
      if (!from || (word !== 'where' && word !== 'having')) return [];
      const test = `(${sql.slice(index + word.length, marks[place + 1]?.index ?? end)}\n)`;
      const start =
        word === 'where' ? `SELECT 1 AS one ${sql.slice(from.index, index)}` : sql.slice(select.index, index);
      return [true, false].map((keeps) => ({
        clause: word === 'where' ? 'WHERE' : 'HAVING',
        keeps,
        sql: `${withTables}${start}\n${word} ${keeps ? test : `${test} IS NOT TRUE`} LIMIT 1`,
        isInner: select.depth > 0,
      }));
    });
  });
}
