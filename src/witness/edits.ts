import { quote } from '../diagnostics/wording.js';
import type { Cell } from '../run/inputs.js';
import { cellOf, type Dataset, type Field, numberIn, type Row } from './dataset.js';

/** Rows that are tried together, since each is of use only beside the others. */
export type Proposal = readonly Row[];

/** What an aim builds on. */
export interface Material {
  /** A row that reaches the step, if any does. */
  readonly seed: Row;
  /** The table's other rows, with those that get furthest first. */
  readonly donors: readonly Row[];
  /** A whole number below `limit`, from a seeded sequence. */
  readonly pick: (limit: number) => number;
}

/** One kind of row that might tell two plans apart. */
export interface Aim {
  readonly table: number;
  /** The fields whose values are the point, and must stay as they are made. */
  readonly fields: readonly Field[];
  make(material: Material): Proposal[];
}

export const shown = (field: Field, cell: Cell): string =>
  cell === null ? 'blank' : field.spelling ? cell : quote(cell);

export function withCell(row: Row, field: Field, cell: Cell, note = `${field.name} is ${shown(field, cell)}`): Row {
  const number = cell === null || field.spelling?.kind !== 'number' ? 0 : (field.spelling.read(cell) ?? 0);
  const isForced = row.isForced || (!field.takesFractions && !Number.isInteger(number));
  const notes = new Map(row.notes).set(field, note);
  return { table: row.table, cells: row.cells.with(field.index, cell), notes, isForced };
}

export function withNumber(row: Row, field: Field, value: number, note?: (cell: string) => string): Row {
  const cell = field.spelling?.write(value) ?? String(value);
  return withCell(row, field, cell, note?.(cell));
}

export function because(reason: string | ((size: number) => string), ...rows: Row[]): Proposal {
  const group = (size: number): string => (typeof reason === 'string' ? reason : reason(size));
  return rows.map((row) => ({ ...row, group }));
}

/** The value that comes so many places after this one, in the same shape: the next number, day or code. */
export function following(field: Field, cell: Cell, places: number): Cell {
  const text = cell ?? field.values[0];
  if (text === undefined || /^[[{]/.test(text)) return text ?? null;
  if (/^(true|false)$/i.test(text)) return field.values.find((other) => other !== text) ?? String(!/^t/i.test(text));
  const number = field.spelling?.read(text);
  if (number !== undefined) return field.spelling!.write(number + places);
  const next = text.replace(/\d{1,9}(?=\D*$)/, (digits) =>
    String(Number(digits) + places).padStart(digits.length, '0'),
  );
  return next === text ? text.replace(/(?=@)|$/, String(places + 1)) : next;
}

const taken = new WeakMap<Field, ReadonlySet<string>>();

/** A value that neither the field nor those that it is joined to have. Each `serial` gives another. */
export function unused(data: Dataset, field: Field, serial: number): Cell {
  if (!taken.has(field)) taken.set(field, new Set([field, ...data.linksOf(field)].flatMap(({ values }) => values)));
  const values = taken.get(field)!;
  const last = field.values.at(-1) ?? null;
  let free = 0;
  for (let places = 1; places <= values.size + serial + 1; places++) {
    const cell = following(field, last, places);
    if (cell === null || (!values.has(cell) && free++ === serial)) return cell;
  }
  return last;
}

/** A value for the field that is not the seed's: one of another row if there is one. */
export function another(field: Field, { seed, donors }: Material, serial = 0): Cell {
  const own = cellOf(seed, field);
  const others = [...new Set(donors.map((row) => cellOf(row, field)))].filter((cell) => cell && cell !== own);
  return others[serial] ?? following(field, own, serial + 1);
}

/** A row with the seed's `kept` fields. The rest are a donor's, and the `varied` ones surely differ from the seed's. */
export function sibling(material: Material, kept: readonly Field[], varied: readonly Field[], serial = 0): Row {
  const { seed, donors } = material;
  let row = donors[serial % Math.max(donors.length, 1)] ?? seed;
  for (const field of varied)
    if (serial >= donors.length || [null, cellOf(seed, field)].includes(cellOf(row, field)))
      row = withCell(row, field, another(field, material, serial));
  const differing = kept.filter((field) => cellOf(row, field) !== cellOf(seed, field));
  return differing.reduce((made, field) => withCell(made, field, cellOf(seed, field)), row);
}

/** The seed's number, or any of the field's if it has none. */
export const startOf = (row: Row, field: Field): number =>
  numberIn(row, field) ?? field.values.map((cell) => field.spelling?.read(cell)).find((one) => one !== undefined) ?? 0;

/** Gives made rows keys of their own, so that they can stand beside the rows that they were made from. */
export class Renewal {
  private readonly serials = new Map<Field, number>();

  constructor(
    private readonly data: Dataset,
    private readonly keys: ReadonlySet<Field>,
  ) {}

  /** Rows that shared a key still do, and the rows that they were joined to are copied with the new key. */
  of(proposal: Proposal, kept: readonly Field[]): Proposal {
    const renewed = new Map<Field, Map<Cell, Cell>>();
    const family = proposal[0] ? this.data.familyOf(proposal[0]).slice(1) : [];
    const renew = (row: Row, field: Field): Row => {
      const cell = cellOf(row, field);
      const cells = renewed.get(field) ?? new Map<Cell, Cell>();
      if (!cells.has(cell)) {
        if (cell === null || !this.keys.has(field) || kept.includes(field)) return row;
        const group = [field, ...this.data.linksOf(field)];
        const serial = this.serials.get(field) ?? 0;
        cells.set(cell, unused(this.data, field, serial));
        for (const one of group) {
          this.serials.set(one, serial + 1);
          renewed.set(one, cells);
        }
      }
      const notes = row.notes && new Map([...row.notes].filter(([one]) => one !== field));
      return { ...row, notes, cells: row.cells.with(field.index, cells.get(cell)!) };
    };
    const copy = (row: Row): Row => this.data.fields[row.table]!.reduce(renew, row);
    const rows = proposal.map(copy);
    for (const partner of family)
      if (this.data.fields[partner.table]!.some((field) => renewed.get(field)?.has(cellOf(partner, field))))
        rows.push(copy(partner));
    return rows;
  }
}
