import type { SourceColumn } from '../lineage/origins.js';
import type { DayOrder, Typed } from '../plan/shape.js';
import type { Cell, InputTable } from '../run/inputs.js';
import { type Spelling, spellingOf } from './spelling.js';

/** A row of one of a case's inputs, or one that was made for it. */
export interface Row {
  readonly table: number;
  readonly cells: readonly Cell[];
  /** Of a made row: what is special about each cell that was set. */
  readonly notes?: ReadonlyMap<Field, string>;
  /** What the last of them is meant to bring about. */
  readonly purpose?: string;
  /** The same object for rows that were made together. It says what so many of them are there for. */
  readonly group?: (size: number) => string;
  /** It puts a fraction into a column that has only shown whole numbers. */
  readonly isForced?: boolean;
}

/** A column of an input. */
export interface Field {
  readonly table: number;
  readonly index: number;
  readonly name: string;
  /** Each once, without blanks. */
  readonly values: readonly string[];
  readonly isUnique: boolean;
  readonly spelling?: Spelling;
  /** Its values or its declared type allow a fraction. */
  readonly takesFractions: boolean;
  readonly isDecimal: boolean;
}

/** What a row is there for, among these rows. Undefined for one that is as the case has it. */
export function reasonFor({ notes, purpose, group }: Row, rows: readonly Row[]): string | undefined {
  const size = rows.filter((other) => other.group === group).length;
  if (group && size > 1) return group(size);
  return notes?.size ? [[...notes.values()].join(' and '), purpose].filter(Boolean).join(', ') : undefined;
}

export const isMade = ({ notes, group }: Row): boolean => !!(notes ?? group);

export const cellOf = (row: Row, { index }: Field): Cell => row.cells[index] ?? null;

export function numberIn(row: Row, field: Field): number | undefined {
  const cell = cellOf(row, field);
  return cell === null ? undefined : field.spelling?.read(cell);
}

/** The inputs of one case, as rows and fields. */
export class Dataset {
  readonly rows: readonly Row[];
  readonly fields: readonly (readonly Field[])[];
  private readonly links = new Map<Field, Set<Field>>();

  /** `typeOf` gives the type that a step reads a column as. `order` is for dates that could be read either way. */
  constructor(
    readonly tables: readonly InputTable[],
    typeOf: (step: string, column: string) => Typed | undefined,
    order?: DayOrder,
    /** What now() gives in the case. */
    readonly now = '',
  ) {
    this.rows = tables.flatMap(({ rows }, table) => rows.map((cells) => ({ table, cells })));
    this.fields = tables.map(({ columns, rows, steps }, table) =>
      columns.map((name, index): Field => {
        const values = [...new Set(rows.map((cells) => cells[index] ?? ''))].filter((cell) => cell !== '');
        const type = steps.map((step) => typeOf(step, name)).find((one) => one);
        const spelling = spellingOf(values, type?.dates?.order ?? order);
        const isDeclared =
          !type?.isLoose && (type?.type === 'float' || (type?.type === 'decimal' && type.places !== 0));
        const takesFractions = isDeclared || (spelling?.unit ?? 1) < 1;
        const unit =
          isDeclared && spelling?.kind === 'number' && Math.min(spelling.unit, 10 ** -Math.min(type.places ?? 2, 2));
        const isUnique = values.length === rows.length;
        return {
          table,
          index,
          name,
          values,
          isUnique,
          takesFractions,
          isDecimal: type?.type === 'decimal',
          spelling: unit ? { ...spelling, unit } : spelling,
        };
      }),
    );
  }

  fieldsOf(sources: readonly SourceColumn[]): Field[] {
    const found = sources.flatMap(({ step, table, column }) => {
      const isRead = ({ name, steps }: InputTable): boolean =>
        table === undefined || table === '*'
          ? steps.includes(step)
          : name.toLowerCase().endsWith(`/${table.toLowerCase()}`);
      // The other plan may call its reader by another name.
      const isKnown = this.tables.some(isRead);
      return this.fields.flatMap((fields, index) => {
        if (isKnown && !isRead(this.tables[index]!)) return [];
        const field =
          fields.find(({ name }) => name === column) ??
          fields.find(({ name }) => name.toLowerCase() === column.toLowerCase());
        return column === '*' ? fields : (field ?? []);
      });
    });
    return [...new Set(found)];
  }

  /** Notes that rows of two tables are joined where these fields are equal. */
  link(one: Field, other: Field): void {
    if (one.table === other.table) return;
    this.links.set(one, (this.links.get(one) ?? new Set<Field>()).add(other));
    this.links.set(other, (this.links.get(other) ?? new Set<Field>()).add(one));
  }

  linksOf(field: Field): Field[] {
    return [...(this.links.get(field) ?? [])];
  }

  /** The row and, of each table that it is joined to in one or more hops, the first row that it meets. */
  familyOf(row: Row, among: readonly Row[] = this.rows): Row[] {
    const family = [row];
    for (const member of family) {
      const pairs = this.fields[member.table]!.flatMap((ours) =>
        this.linksOf(ours).map((theirs) => ({ ours, theirs })),
      );
      for (const [table, keys] of Map.groupBy(pairs, ({ theirs }) => theirs.table)) {
        if (family.some((one) => one.table === table)) continue;
        const partner = among.find(
          (one) =>
            one.table === table && keys.every(({ ours, theirs }) => cellOf(one, theirs) === cellOf(member, ours)),
        );
        if (partner) family.push(partner);
      }
    }
    return family;
  }

  tablesOf(rows: readonly Row[]): InputTable[] {
    const byTable = Map.groupBy(rows, ({ table }) => table);
    return this.tables.map((table, index) => ({
      ...table,
      rows: (byTable.get(index) ?? []).map(({ cells }) => [...cells]),
    }));
  }
}
