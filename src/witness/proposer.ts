import { columnsIn } from '../relations/scalar.js';
import { aimsOf } from './aims.js';
import type { Dataset, Field, Row } from './dataset.js';
import { type Aim, type Proposal, Renewal } from './edits.js';
import type { Part } from './parts.js';
import type { Reach } from './reach.js';

/** A proposal, with what it takes to put it among other rows. */
export interface Candidate {
  readonly rows: Proposal;
  readonly aim: Aim;
  /** The row that it was made from. */
  readonly seed: Row;
  /** The same for those of one aim that differ only in their seed. */
  readonly serial: number;
}

const MOST_DONORS = 130;
const NAMES_A_KEY = /(^|[_ .])(id|ID|Id|key|Key)$|[a-z]I[dD]$/;

/** The Lehmer generator: a search is the same on every machine and every day. */
function sequence(state: number): (limit: number) => number {
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.floor((state / 2_147_483_647) * limit);
  };
}

/** Makes candidate rows for the parts of plans, out of the rows of one case. */
export class Proposer {
  readonly pick = sequence(20_240_229);
  private readonly aims = new Map<string, Aim[]>();
  private readonly refused = new Map<Aim, Set<number>>();
  /** The case's rows, and then made ones that the plan has finished on. */
  private readonly pool: Row[] = [];
  private readonly keys = new Set<Field>();
  private readonly tested = new Set<Field>();

  constructor(
    private readonly data: Dataset,
    private readonly reach: Reach,
    parts: readonly Part[],
  ) {
    // A table with no rows has only a blank one to build on.
    for (const [table, { rows, columns }] of data.tables.entries())
      if (rows.length === 0) this.pool.push({ table, cells: columns.map(() => null) });
    for (const part of parts) this.survey(part);
    // Finding the aims of joins and queries links their fields, which all other aims go by.
    for (const part of parts) if (['join', 'scan'].includes(part.relation.kind)) this.aimsOf(part);
  }

  private survey({ relation, scalar, origins }: Part): void {
    if (!('input' in relation)) return;
    const fieldsOf = (names: readonly string[]): Field[] =>
      this.data.fieldsOf(names.flatMap((name) => origins.within(relation.input, name).sources));
    const keys = 'keys' in relation ? (relation.keys ?? []).map((key) => (typeof key === 'string' ? key : key[0])) : [];
    const isUniqueness = scalar?.kind === 'call' && scalar.operation.polars.includes('is_first_distinct');
    for (const field of fieldsOf(isUniqueness ? columnsIn([scalar!]) : keys)) this.keys.add(field);
    if (relation.kind === 'filter' && scalar) for (const field of fieldsOf(columnsIn([scalar]))) this.tested.add(field);
    if (relation.kind === 'pivot') for (const field of fieldsOf([relation.namesFrom])) this.tested.add(field);
  }

  private aimsOf(part: Part): Aim[] {
    if (!this.aims.has(part.signature)) this.aims.set(part.signature, aimsOf(this.data, part));
    return this.aims.get(part.signature)!;
  }

  /**
   * Round 0 builds on a row that gets to the end, and round 1 on one that gets to the step but no further, if there is
   * one. Later rounds choose at random, also among made rows, so that edits add up.
   */
  candidatesFor(part: Part, round: number): Candidate[] {
    const materials = new Map<number, { seed: Row; donors: Row[] } | undefined>();
    const materialFor = (table: number): { seed: Row; donors: Row[] } | undefined => {
      const rows = this.pool.filter((row) => row.table === table);
      const ranked = this.reach.ranked(rows);
      const [furthest = []] = ranked;
      const [arriving = []] = this.reach.ranked(rows, part.relation.step);
      const through = new Set(furthest);
      const stopped = arriving.filter((row) => !through.has(row));
      const choices = round === 1 && stopped.length > 0 ? stopped : round % 2 === 0 ? furthest : arriving;
      const seed = choices[round === 0 ? 0 : this.pick(choices.length)];
      const others = [furthest, ...ranked.slice(1)].flatMap((tier) => (round === 0 ? tier : this.shuffled(tier)));
      return seed && { seed, donors: others.filter((row) => row !== seed).slice(0, MOST_DONORS) };
    };
    return this.aimsOf(part).flatMap((aim) => {
      if (!materials.has(aim.table)) materials.set(aim.table, materialFor(aim.table));
      const material = materials.get(aim.table);
      if (!material) return [];
      return aim
        .make({ ...material, pick: this.pick })
        .map((rows, serial) => ({ rows, aim, serial, seed: material.seed }))
        .filter(({ serial }) => !this.refused.get(aim)?.has(serial));
    });
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => [this.pick(1e9), item] as const)
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  }

  /** The plan stops on it, so its like is not proposed again. */
  refuse({ aim, serial }: Candidate): void {
    this.refused.set(aim, (this.refused.get(aim) ?? new Set<number>()).add(serial));
  }

  /** Later candidates may build on these rows. */
  keep(rows: readonly Row[]): void {
    for (const row of rows) if (!row.isForced) this.pool.push(row);
  }

  /** Gives made rows ids of their own and, with `apart`, their own groups too, so that no other row masks them. */
  renewal(apart: boolean): Renewal {
    const isRenewed = (field: Field): boolean =>
      !this.tested.has(field) &&
      (this.keys.has(field) ? apart || field.isUnique : field.isUnique && NAMES_A_KEY.test(field.name));
    return new Renewal(this.data, new Set(this.data.fields.flat().filter(isRenewed)));
  }
}
