import { UsageError } from '../diagnostics/usage-error.js';
import { quote, suggest } from '../diagnostics/wording.js';
import { looksPersonal, mentionsIn } from '../personal/personal-columns.js';
import { type Cell, rewritten } from './cells.js';
import type { Column, ColumnUses } from './column-uses.js';
import { Masker } from './masker.js';

export interface Choices {
  readonly mask: readonly string[];
  readonly keep: readonly string[];
}

export type Blanks = string[] | Record<string, string[]>;

export interface Chosen {
  readonly name: string;
  readonly columns: readonly string[];
  readonly rows: readonly Cell[];
  /** Its reader's `blanks`. */
  readonly blanks?: Blanks;
}

export interface Treatment extends Column {
  /** `partly` is for text in which only what looks personal is masked. */
  masked: 'wholly' | 'partly' | 'no';
  reason?: string;
  readonly values: string[];
}

const UNREAD = 'the plan does not read it';
const isUnder = (path: string, outer: string): boolean => `${path}.`.startsWith(`${outer}.`);

/** A spelling of a blank stands in the plan, so it tells nothing. Masked, it would be a value. */
function spellsBlank(blanks: Blanks = [], path: string, text: string): boolean {
  const spellings = Array.isArray(blanks) ? blanks : Object.hasOwn(blanks, path) ? blanks[path]! : [];
  // A stored number is compared by its value.
  return spellings.some((one) => one.trim() === text.trim() || `${one}.0` === text || one === `${text}.0`);
}

export function requireColumns({ mask, keep }: Choices, names: readonly string[]): void {
  for (const [flag, wanted] of [
    ['--mask', mask],
    ['--keep', keep],
  ] as const) {
    const unknown = wanted.find((one) => !names.some((name) => isUnder(name, one)));
    if (unknown !== undefined)
      throw new UsageError(
        `${flag}: no input has the column ${quote(unknown)}. ${suggest(unknown, new Set(names), 'columns') ?? ''}`.trim(),
      );
  }
  const both = mask.find((name) => keep.includes(name));
  if (both !== undefined) throw new UsageError(`${quote(both)} is given to both --mask and --keep.`);
}

function withMentionsMasked(text: string, masker: Masker): string {
  return mentionsIn(text).reduceRight(
    (all, { start, end }) => all.slice(0, start) + masker.mask(all.slice(start, end)) + all.slice(end),
    text,
  );
}

/** Decides what becomes of each column of the chosen rows, and does it. */
export class Masking {
  readonly treatments: Treatment[];
  private readonly masker: Masker;
  private readonly key = (name: string): string => withMentionsMasked(name, this.masker);

  constructor(
    private readonly tables: readonly Chosen[],
    private readonly uses: ColumnUses,
    private readonly choices: Choices,
  ) {
    const texts: string[] = [];
    for (const { rows } of tables)
      for (const row of rows) rewritten(row, { key: (name) => name, value: (text) => (texts.push(text), text) });
    this.masker = new Masker(texts);
    this.treatments = tables.flatMap((one, table) => this.columnsOf(one, table));
    requireColumns(
      choices,
      this.treatments.map(({ name }) => name),
    );
    for (const one of this.treatments) one.reason = this.reasonFor(one);
    this.followJoins();
    for (const one of this.treatments) {
      if (!one.reason && !this.isKept(one) && !uses.isRead(one)) one.reason = UNREAD;
      if (one.reason) one.masked = 'wholly';
    }
  }

  private columnsOf({ columns, rows, blanks }: Chosen, table: number): Treatment[] {
    const values = new Map<string, string[]>(columns.map((name) => [name, []]));
    const note = (text: string, path: string): string => {
      if (!values.has(path)) values.set(path, []);
      if (!spellsBlank(blanks, path, text)) values.get(path)!.push(text);
      return text;
    };
    for (const row of rows) rewritten(row, { key: this.key, value: note });
    const names = [...values.keys()];
    return [...values]
      .filter(([name, found]) => found.length > 0 || !names.some((one) => one.startsWith(`${name}.`)))
      .map(([name, found]) => ({ table, name, values: found, masked: 'no' }));
  }

  /** The flag with the longer path wins, as in `--mask customer --keep customer.tier`. */
  private flagOf({ name }: Column): 'mask' | 'keep' | undefined {
    const longest = (names: readonly string[]): number =>
      Math.max(-1, ...names.filter((one) => isUnder(name, one)).map((one) => one.length));
    const [mask, keep] = [longest(this.choices.mask), longest(this.choices.keep)];
    return mask > keep ? 'mask' : keep > mask ? 'keep' : undefined;
  }

  private isKept(column: Column): boolean {
    return this.flagOf(column) === 'keep';
  }

  private reasonFor(column: Treatment): string | undefined {
    if (this.flagOf(column)) return this.isKept(column) ? undefined : '--mask';
    const { name, values } = column;
    return (looksPersonal(name, values) ?? looksPersonal(name.split('.').at(-1)!, values))?.kind;
  }

  of({ table, name }: Column): Treatment[] {
    return this.treatments.filter((one) => one.table === table && isUnder(one.name, name));
  }

  /** Both sides of a join are masked, or neither. */
  private followJoins(): void {
    const joined = this.uses.joins.flat().map((pair) => pair.flat().flatMap((column) => this.of(column)));
    const masked = this.treatments.filter(({ reason }) => reason);
    for (const one of masked) {
      for (const other of joined.filter((group) => group.includes(one)).flat()) {
        if (other.reason) continue;
        if (this.isKept(other))
          throw new UsageError(
            `${quote(other.name)} is joined to ${quote(one.name)}, which is masked (${one.reason}). Keep both or neither.`,
          );
        other.reason = `joined to ${quote(one.name)}`;
        masked.push(other);
      }
    }
  }

  /** Finds in other text what has been masked as a person's name or address. */
  private knownValues(): RegExp | undefined {
    const values = this.treatments
      .filter(({ reason }) => reason && ["person's name", 'street address', '--mask'].includes(reason))
      .flatMap((one) => one.values.map((value) => value.trim()))
      .filter((value) => /\p{L}{2}.* \p{L}/u.test(value))
      .sort((one, other) => other.length - one.length);
    const choices = [...new Set(values)].map((value) => value.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
    return values.length > 0 ? new RegExp(`(?<!\\p{L})(?:${choices.join('|')})(?!\\p{L})`, 'giu') : undefined;
  }

  rows(): Cell[][] {
    const known = this.knownValues();
    // By value, so that the other side of a join takes 19800229 for a day too.
    const days = new Set(
      this.treatments.flatMap(({ name, values }) => (/birth|dob|born|date|day/i.test(name) ? values : [])),
    );
    return this.tables.map(({ rows, blanks }, table) => {
      const columns = new Map(this.treatments.filter((one) => one.table === table).map((one) => [one.name, one]));
      const value = (text: string, path: string): string | null => {
        const column = columns.get(path)!;
        if (spellsBlank(blanks, path, text)) return text;
        // Two values hide nothing by changing places.
        if (column.reason === UNREAD && (this.uses.isTruth(column) || /^(true|false|yes|no)$/i.test(text))) return null;
        if (column.masked === 'wholly') return this.masker.mask(text, days.has(text));
        if (this.isKept(column)) return text;
        const rest = withMentionsMasked(text, this.masker);
        const masked = known ? rest.replace(known, (found) => this.masker.mask(found)) : rest;
        if (masked !== text) column.masked = 'partly';
        return masked;
      };
      return rows.map((row) => rewritten(row, { key: this.key, value }));
    });
  }
}
