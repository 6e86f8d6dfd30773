import { count } from '../diagnostics/wording.js';
import { looksPersonal, mentionsIn, type PersonalKind } from '../personal/personal-columns.js';

/** A profile is of a table's first rows, so that its cost is bounded. */
export const PROFILED_ROWS = 2000;
const PROFILED_COLUMNS = 40;
const NAMED_COLUMNS = 200;
const SHOWN_ROWS = 3;
const MOST_LISTED = 8;
const LONGEST_CELL = 60;
/** In characters. The cells of a narrow table may be longer, and a table that fits, such as a lookup, is shown whole. */
const ROW_ROOM = 600;
/** The columns among which a key of two is looked for. */
const KEY_COLUMNS = 6;
/** Enough to tell what a column holds. */
const JUDGED_CELLS = 100;

type Cell = string | null;

/** A table, or its first rows. A blank is null or empty. */
export interface Excerpt {
  /** `holds` is for a column that is known to be personal from other tables. */
  readonly columns: readonly { readonly name: string; readonly type?: string; readonly holds?: PersonalKind }[];
  readonly rows: readonly (readonly Cell[])[];
  /** Of the whole table, if it has more rows than these. */
  readonly height?: number;
  /** It has at least `height` rows. */
  readonly isCut?: boolean;
}

const cellsOf = ({ rows }: Excerpt, index: number): string[] =>
  rows.slice(0, PROFILED_ROWS).map((row) => row[index] ?? '');

function personalKind(table: Excerpt, index: number): PersonalKind | undefined {
  const filled = cellsOf(table, index).filter(Boolean).slice(0, JUDGED_CELLS);
  const { name, holds } = table.columns[index]!;
  return (
    holds ??
    looksPersonal(
      name,
      filled.map((cell) => searched(cell)),
    )?.kind
  );
}

/** The cells of these tables' personal columns, each with its kind. */
export function personalCells(tables: readonly Excerpt[]): Map<string, PersonalKind> {
  const kinds = new Map<string, PersonalKind>();
  for (const table of tables)
    for (const index of table.columns.slice(0, NAMED_COLUMNS).keys()) {
      const kind = personalKind(table, index);
      for (const cell of kind ? cellsOf(table, index).map((one) => one.trim()) : [])
        if (cell && cell !== table.columns[index]!.name) kinds.set(cell, kind!);
    }
  return kinds;
}

/** Marks the columns that mostly repeat personal cells, as a key does under another name. Numbers agree by chance. */
export function knowing(personal: ReadonlyMap<string, PersonalKind>, table: Excerpt): Excerpt {
  const columns = table.columns.map((column, index) => {
    const cells = index < PROFILED_COLUMNS ? [...new Set(cellsOf(table, index).map((cell) => cell.trim()))] : [];
    const texts = cells.filter((cell) => /\p{L}/u.test(cell));
    const known = texts.filter((cell) => personal.has(cell));
    return known.length > 0 && 3 * known.length >= texts.length
      ? { ...column, holds: personal.get(known[0]!) }
      : column;
  });
  return { ...table, columns };
}

/** Far more than is shown, so that a mention is found even where the cut goes through it. */
const searched = (cell: string, shown = LONGEST_CELL): string => cell.slice(0, shown + 4 * LONGEST_CELL);

function withoutMentions(text: string): string {
  return mentionsIn(text).reduceRight(
    (rest, { kind, start, end }) => `${rest.slice(0, start)}<${kind}>${rest.slice(end)}`,
    text,
  );
}

function shownCell(cell: string, kind?: PersonalKind, longest = LONGEST_CELL): string {
  if (cell && kind) return `<${kind}>`;
  const masked = withoutMentions(searched(cell, longest));
  const text = masked.length > longest ? `${masked.slice(0, longest)}…` : masked;
  return /[",|\r\n]|^\s|\s$/.test(text) ? JSON.stringify(text) : text;
}

/** Rows as CSV, with what looks personal masked. */
export function describeRows(table: Excerpt, most: number): string {
  const columns = table.columns.slice(0, PROFILED_COLUMNS);
  const kinds = columns.map((_, index) => personalKind(table, index));
  const longest = Math.max(LONGEST_CELL, Math.floor(ROW_ROOM / columns.length));
  const rows = table.rows
    .slice(0, most)
    .map((row) => kinds.map((kind, index) => shownCell(row[index] ?? '', kind, longest)));
  return [columns.map(({ name }) => shownCell(name)), ...rows].map((row) => row.join(',')).join('\n');
}

/** Masks a message that may quote cells of these tables. */
export function maskText(text: string, tables: readonly Excerpt[]): string {
  const kinds = new Map([...personalCells(tables)].filter(([cell]) => text.includes(cell)));
  if (kinds.size === 0) return withoutMentions(text);
  const cells = [...kinds.keys()].sort((one, other) => other.length - one.length);
  const choices = cells.map((cell) => cell.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|');
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${choices})(?![\\p{L}\\p{N}])`, 'gu');
  return withoutMentions(text.replace(pattern, (cell) => `<${kinds.get(cell)}>`));
}

function rangeOf(distinct: readonly string[]): string | undefined {
  const isNumeric = distinct.every((cell) => /^-?\d+(\.\d+)?(e[-+]?\d+)?$/i.test(cell));
  if (!isNumeric && !distinct.every((cell) => /^\d{4}-\d\d-\d\d/.test(cell))) return undefined;
  const sorted = isNumeric ? distinct.toSorted((one, other) => Number(one) - Number(other)) : distinct.toSorted();
  return `${shownCell(sorted[0]!)} to ${shownCell(sorted.at(-1)!)}`;
}

/** The first value of each of the commonest spellings, so that the odd ones of a column show. */
function spellings(distinct: readonly string[]): string[] {
  const shapes = Map.groupBy(distinct, (cell) =>
    searched(cell)
      .replace(/\d+/g, '9')
      .replace(/\p{L}+( \p{L}+)*/gu, 'a'),
  );
  const commonest = [...shapes.values()].sort((one, other) => other.length - one.length);
  return commonest.length > 1 ? commonest.slice(0, 4).map(([first]) => shownCell(first!)) : [];
}

function columnFacts(table: Excerpt, index: number, values: boolean): string[] {
  const cells = cellsOf(table, index);
  const filled = cells.filter(Boolean);
  const distinct = [...new Set(filled)];
  const blanks = filled.length < cells.length ? [`${cells.length - filled.length} blank`] : [];
  if (filled.length === 0) return blanks;
  const counts = [...blanks, `${distinct.length} distinct`];
  if (!values) return counts;
  const kind = personalKind(table, index);
  if (kind) return [...counts, `masked as <${kind}>`];
  const range = rangeOf(distinct);
  if (range) return [...counts, range];
  if (distinct.length <= MOST_LISTED) return [...blanks, distinct.map((cell) => shownCell(cell)).join('|')];
  const examples = spellings(distinct);
  return examples.length > 0 ? [...counts, `such as ${examples.join('|')}`] : counts;
}

const columnName = (name: string): string => (/\W|^$/.test(name) ? `\`${withoutMentions(name)}\`` : name);

/** Columns, or else pairs of them, that are never blank and never repeat. */
function likelyKeys(table: Excerpt): string[] {
  const candidates = table.columns
    .slice(0, PROFILED_COLUMNS)
    .map(({ name, type }, index) => ({ name: columnName(name), type, cells: cellsOf(table, index) }))
    .filter(({ type = '', cells }) => !/^(float|decimal|bool|list)/i.test(type) && cells.length > 1)
    .filter(({ cells }) => cells.every(Boolean));
  const isUnique = (cells: readonly string[]): boolean => new Set(cells).size === cells.length;
  const alone = candidates.filter(({ cells }) => isUnique(cells)).map(({ name }) => name);
  if (alone.length > 0) return alone;
  return candidates.slice(0, KEY_COLUMNS).flatMap((one, place, few) =>
    few
      .slice(place + 1)
      .filter((other) => isUnique(one.cells.map((cell, row) => `${cell}\0${other.cells[row]}`)))
      .map((other) => `${one.name} with ${other.name}`),
  );
}

/** Names and types, each with what `factsOf` says of it. */
export function columnList(columns: Excerpt['columns'], factsOf?: (index: number) => string[]): string {
  const described = columns.slice(0, NAMED_COLUMNS).map(({ name, type }, index) => {
    const facts = factsOf?.(index) ?? [];
    return [columnName(name), type, facts.length > 0 && `(${facts.join(', ')})`].filter(Boolean).join(' ');
  });
  if (columns.length > NAMED_COLUMNS) described.push(`and ${count(columns.length - NAMED_COLUMNS, 'more column')}`);
  return described.join(', ');
}

const isSmall = ({ rows }: Excerpt): boolean => rows.length < ROW_ROOM && rows.join('\n').length <= ROW_ROOM;

/** All that a model may see of a table. Without `values` it has only names, types and counts. */
export function describeTable(name: string, table: Excerpt, values: boolean, shownRows = SHOWN_ROWS): string {
  const { columns, rows, height = rows.length } = table;
  const described = columnList(columns, (index) => (index < PROFILED_COLUMNS ? columnFacts(table, index, values) : []));
  const profiled = Math.min(rows.length, PROFILED_ROWS);
  const part = profiled > 0 && profiled < height ? `, profiled on the first ${count(profiled, 'row')}` : '';
  const keys = likelyKeys(table).slice(0, 2);
  return [
    `${name}, ${table.isCut ? 'at least ' : ''}${count(height, 'row')}${part}: ${described}`,
    keys.length > 0 && `Likely key: ${keys.join(', or ')}`,
    values && rows.length > 0 && describeRows(table, isSmall(table) ? rows.length : shownRows),
  ]
    .filter(Boolean)
    .join('\n');
}
