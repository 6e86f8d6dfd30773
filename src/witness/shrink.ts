import { isMade, type Row } from './dataset.js';

/**
 * Delta debugging: drops ever smaller runs of each table's rows for as long as `holds`, in at most `tries` questions.
 * A table keeps one row, since a case with an empty file shows no types.
 */
export async function shrink(
  rows: readonly Row[],
  holds: (rows: readonly Row[]) => Promise<boolean>,
  tries: number,
): Promise<readonly Row[]> {
  let kept = rows;
  const drop = async (dropped: readonly number[]): Promise<boolean> => {
    const gone = new Set(dropped);
    const rest = kept.filter((_, index) => !gone.has(index));
    if (tries-- <= 0 || !(await holds(rest))) return false;
    kept = rest;
    return true;
  };
  const placesIn = (table: number): number[] => [...kept.keys()].filter((index) => kept[index]!.table === table);
  // The made rows are the point. Once they are few, most rows of the other tables can go at once.
  const tables = [...new Set([...rows.filter(isMade), ...rows].map(({ table }) => table))];
  const pass = async (table: number): Promise<void> => {
    for (let size = placesIn(table).length; size > 1 && tries > 0;) {
      size = Math.ceil(Math.min(size, placesIn(table).length) / 2);
      // From the end, so that the likeliest rows, which come first, are the ones that stay.
      for (let end = placesIn(table).length; end > 0; end -= size) {
        const places = placesIn(table);
        const run = places.slice(Math.max(0, end - size), end);
        if (run.length < places.length) await drop(run);
      }
    }
  };
  for (const table of tables) await pass(table);
  // A row may have been needed only for the sake of another table's.
  for (const table of tables.slice(0, -1)) await pass(table);
  return kept;
}
