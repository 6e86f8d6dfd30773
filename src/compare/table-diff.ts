import type { Table } from '../plan/table.js';
import type { RowChange, TableDiff } from '../results/comparison.js';

type Row = readonly string[];

const SAMPLE_ROWS = 6;
const KEY_CANDIDATES = 8;

/** The rows of one side, each with its cells in the shared columns. */
interface Side {
  readonly rows: readonly Row[];
  readonly left: number[];
}

/** Pairs the rows that are the same, and leaves each side the rest. Tells whether the pairs kept their order. */
function pairEqual(before: Side, after: Side): boolean {
  const waiting = new Map<string, number[]>();
  for (let index = before.rows.length - 1; index >= 0; index -= 1) {
    const key = JSON.stringify(before.rows[index]);
    (waiting.get(key) ?? waiting.set(key, []).get(key)!).push(index);
  }
  let [last, isOrdered] = [-1, true];
  after.rows.forEach((row, index) => {
    const twin = waiting.get(JSON.stringify(row))?.pop();
    if (twin === undefined) return void after.left.push(index);
    isOrdered &&= twin > last;
    last = twin;
  });
  for (const index of [...waiting.values()].flat().sort((a, b) => a - b)) before.left.push(index);
  return isOrdered;
}

/** Pairs the remaining rows by the leading columns, or the one column, that identify rows on both sides and pair the most. */
function pairByKey(before: Side, after: Side, width: number): { key: number[]; pairs: Map<number, number> } {
  let best = { key: [] as number[], pairs: new Map<number, number>() };
  if (before.left.length === 0 || after.left.length === 0) return best;
  if (before.rows.length === 1 && after.rows.length === 1) return { key: [], pairs: new Map([[0, 0]]) };
  const columns = [...Array(Math.min(width, KEY_CANDIDATES)).keys()];
  for (const key of [...columns.map((last) => columns.slice(0, last + 1)), ...columns.slice(1).map((one) => [one])]) {
    const keyOf = (row: Row): string => JSON.stringify(key.map((index) => row[index]));
    if ([before, after].some(({ rows }) => new Set(rows.map(keyOf)).size < rows.length)) continue;
    const places = new Map(before.left.map((index) => [keyOf(before.rows[index]!), index]));
    const pairs = new Map(
      after.left
        .map((index) => [index, places.get(keyOf(after.rows[index]!))] as const)
        .filter((pair): pair is [number, number] => pair[1] !== undefined),
    );
    if (pairs.size > best.pairs.size) best = { key, pairs };
    // A key that leads the table is the real one; a later column may be unique only by chance.
    if (key[0] === 0 && pairs.size > 0) break;
  }
  return best;
}

/** What changed between two versions of an output. Undefined when nothing did. */
export function diffTables(file: string, old: Table, now: Table): TableDiff | undefined {
  const [oldPlaces, newPlaces] = [old, now].map(
    ({ columns }) => new Map(columns.map((name, index) => [name, index])),
  ) as [Map<string, number>, Map<string, number>];
  const shared = now.columns.filter((name) => oldPlaces.has(name));
  const sideOf = ({ rows }: Table, places: Map<string, number>): Side => ({
    rows: rows.map((row) => shared.map((name) => row[places.get(name)!]!)),
    left: [],
  });
  const [before, after] = [sideOf(old, oldPlaces), sideOf(now, newPlaces)];
  const isOrdered = pairEqual(before, after);
  const { key, pairs } = pairByKey(before, after, shared.length);

  const paired = new Set(pairs.values());
  const removed = before.left.filter((index) => !paired.has(index));
  const added = after.left.filter((index) => !pairs.has(index));
  const changedCells = new Map<string, number>();
  for (const [index, twin] of pairs) {
    shared.forEach(
      (name, column) =>
        after.rows[index]![column] !== before.rows[twin]![column] &&
        changedCells.set(name, (changedCells.get(name) ?? 0) + 1),
    );
  }

  const oldRow = (index: number): (string | null)[] =>
    now.columns.map((name) => old.rows[index]![oldPlaces.get(name)!] ?? null);
  const columnsAdded = now.columns.filter((name) => !oldPlaces.has(name));
  const kinds: RowChange[][] = [
    [...pairs].slice(0, SAMPLE_ROWS).map(([index, twin]) => ({ before: oldRow(twin), after: now.rows[index]! })),
    added.slice(0, SAMPLE_ROWS).map((index) => ({ after: now.rows[index]! })),
    removed.slice(0, SAMPLE_ROWS).map((index) => ({ before: oldRow(index) })),
  ];
  const share = Math.ceil(SAMPLE_ROWS / (kinds.filter((rows) => rows.length > 0).length || 1));
  const sample = kinds.flatMap((rows) => rows.slice(0, share));
  if (sample.length === 0 && columnsAdded.length > 0)
    sample.push(...now.rows.slice(0, 3).map((row) => ({ before: row, after: row })));

  const diff: TableDiff = {
    file,
    columns: now.columns,
    columnsAdded,
    columnsRemoved: old.columns.filter((name) => !newPlaces.has(name)),
    columnsMoved: old.columns.filter((name) => newPlaces.has(name)).some((name, index) => name !== shared[index]),
    key: key.map((index) => shared[index]!),
    rows: {
      before: old.rows.length,
      after: now.rows.length,
      added: added.length,
      removed: removed.length,
      changed: pairs.size,
      moved: !isOrdered,
    },
    cellsChanged: [...changedCells],
    sample,
  };
  return sample.length + columnsAdded.length + diff.columnsRemoved.length > 0 || diff.columnsMoved || !isOrdered
    ? diff
    : undefined;
}
