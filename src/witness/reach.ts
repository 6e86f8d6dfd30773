import { originsOf } from '../lineage/origins.js';
import type { Table } from '../plan/table.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import { type Relation, relationsIn } from '../relations/relation.js';
import { cellOf, type Dataset, type Field, numberIn, type Row } from './dataset.js';
import { quantityOf } from './spelling.js';

/** A trial shows no more of a step's table. */
const MOST_OBSERVED = 1000;

const dropsRows = (relation: Relation): boolean =>
  ['filter', 'join', 'distinct', 'limit', 'blanks'].includes(relation.kind) ||
  (relation.kind === 'scan' && !!relation.origins);

/** How far rows get in a plan. It finds them again in the steps' tables, by the columns that are copies of theirs. */
export class Reach {
  /** The steps whose tables it needs to see. */
  readonly steps: readonly string[];
  private readonly origins;
  private readonly places;
  /** For each row, the places in the plan of the steps whose tables lack it. */
  private readonly lacking = new Map<Row, number[]>();

  constructor(
    private readonly data: Dataset,
    plan: LoweredPlan,
  ) {
    this.origins = originsOf(plan);
    this.places = new Map(plan.lowered.map(({ step }, place) => [step.id, place]));
    this.steps = plan.lowered
      .filter(({ relation }) => relationsIn(relation).some(dropsRows))
      .map(({ step }) => step.id);
  }

  private copiesIn(step: string, { columns }: Table): { at: number; field: Field }[] {
    return columns.flatMap((name, at) => {
      const { sources, isCopy } = this.origins(step, name);
      const byTable = Map.groupBy(isCopy ? this.data.fieldsOf(sources) : [], ({ table }) => table);
      return [...byTable.values()].flatMap(([field, other]) => (other ? [] : [{ at, field: field! }]));
    });
  }

  note(rows: readonly Row[], observed: ReadonlyMap<string, Table>): void {
    const fresh = [...new Set(rows)].filter((row) => !this.lacking.has(row));
    for (const row of fresh) this.lacking.set(row, []);
    for (const [step, seen] of observed) {
      if (seen.rows.length >= MOST_OBSERVED) continue;
      for (const [table, copies] of Map.groupBy(this.copiesIn(step, seen), ({ field }) => field.table)) {
        const plain = (field: Field, cell: string, number?: number): string | number =>
          number ?? (field.spelling ? '' : cell.trim().toLowerCase());
        const keyOf = (cells: readonly string[]): string =>
          copies
            .map(({ at, field }) =>
              plain(field, cells[at]!, field.spelling && (quantityOf(cells[at]!) ?? field.spelling.read(cells[at]!))),
            )
            .join('\0');
        const there = new Set(seen.rows.map(keyOf));
        for (const row of fresh.filter((one) => one.table === table)) {
          const key = copies
            .map(({ field }) => plain(field, cellOf(row, field) ?? '', numberIn(row, field)))
            .join('\0');
          if (!there.has(key)) this.lacking.get(row)!.push(this.places.get(step)!);
        }
      }
    }
  }

  /** Those that get furthest come first, and of them the ones with the fewest blanks. With `step`, only the way there counts. */
  ranked(rows: readonly Row[], step?: string): Row[][] {
    const end = this.places.get(step ?? '') ?? Infinity;
    const losses = (row: Row): number => (this.lacking.get(row) ?? []).filter((place) => place < end).length;
    const blanks = ({ cells }: Row): number => cells.filter((cell) => !cell).length;
    const inOrder = rows.toSorted((a, b) => losses(a) - losses(b) || blanks(a) - blanks(b));
    return [...Map.groupBy(inOrder, losses).values()];
  }
}
