import { count } from '../diagnostics/wording.js';
import { cellOf, type Dataset, type Field, type Row } from './dataset.js';
import {
  type Aim,
  another,
  because,
  type Material,
  type Proposal,
  sibling,
  startOf,
  unused,
  withCell,
  withNumber,
} from './edits.js';
import { aimAt } from './value-aims.js';

/** The most rows that are made to pass a count. */
const LARGEST_GROUP = 120;
/** Of a wide table, so many columns are varied one at a time. */
const WIDEST = 12;

/** The next letter or digit. */
const shifted = (character: string): string =>
  String.fromCharCode(character.charCodeAt(0) + (/[z9]/i.test(character) ? -1 : 1));

const namesOf = (fields: readonly Field[]): string => fields.map(({ name }) => name).join(' and ');

/** Rows are grouped by `keys`, and `measures` are computed, compared or sorted within a group. */
export interface Grouping {
  readonly keys: readonly Field[];
  readonly measures: readonly Field[];
}

function inTable(data: Dataset, table: number, { keys, measures }: Grouping): { kept: Field[]; varied: Field[] } {
  // A key from another table stays the same if the row is joined to the same one.
  const isJoined = keys.some((key) => key.table !== table);
  const kept = data.fields[table]!.filter((one) => keys.includes(one) || (isJoined && data.linksOf(one).length > 0));
  return { kept, varied: measures.filter((one) => one.table === table && !kept.includes(one)).slice(0, WIDEST) };
}

function tablesOf(data: Dataset, { keys, measures }: Grouping): number[] {
  const tables = [...new Set([...measures, ...keys].map(({ table }) => table))];
  return tables.length > 0 ? tables : [...data.tables.keys()];
}

function groupsOf(material: Material, kept: readonly Field[], varied: readonly Field[]): Proposal[] {
  const { seed, donors } = material;
  const same = kept.length > 0 ? `the same ${namesOf(kept)}` : 'other values';
  const [second, third] = [0, 1].map((serial) => sibling(material, kept, varied, serial)) as [Row, Row];
  const scaled = (base: Row, factor: number): Row =>
    varied
      .filter(({ spelling }) => spelling?.kind === 'number')
      .reduce((row, field) => withNumber(row, field, Math.round((startOf(seed, field) + 2) * factor)), base);
  const [skewed, lowered] = [scaled(third, 3), scaled(sibling(material, kept, varied, 2), 0.4)];
  const apart = (field: Field, base: Row): Row => withCell(base, field, another(field, material));
  const twin = sibling(material, [...kept, ...varied], []);
  const sharing = kept.length > 0 ? `rows with ${same}` : 'rows';
  return [
    because(`rows have ${same}`, seed, second),
    because(`rows have ${same}`, second, seed),
    because('a row is there twice', seed, donors[0] ?? second, seed),
    because(`${sharing} have uneven values`, seed, skewed, second, seed),
    ...(varied.length > 0
      ? [because(`${sharing} tie on ${namesOf(varied)}`, second, seed, twin, skewed, lowered)]
      : []),
    because('rows are exactly alike', seed, seed),
    ...kept.flatMap((key) => [
      because(`rows differ only in ${key.name}`, seed, apart(key, seed)),
      because(`rows differ in ${key.name}`, apart(key, second), seed),
      because(`rows have a blank ${key.name}`, withCell(seed, key, null), withCell(second, key, null)),
    ]),
    ...varied.flatMap((field) => [
      because(`rows differ only in ${field.name}`, apart(field, seed), seed),
      because(`${sharing} tie on ${field.name}`, seed, withCell(second, field, cellOf(seed, field)), third),
      because(`one of the ${sharing} has a blank ${field.name}`, seed, withCell(third, field, null), second),
      because(`the first of the ${sharing} has a blank ${field.name}`, withCell(second, field, null), seed),
    ]),
  ];
}

/** Duplicates, ties and near misses within a group. */
export function groupAims(data: Dataset, grouping: Grouping): Aim[] {
  return tablesOf(data, grouping).map((table) => {
    const { kept, varied } = inTable(data, table, grouping);
    return { table, fields: varied, make: (material) => groupsOf(material, kept, varied) };
  });
}

/** A group with that many rows, one more and one less; and as many groups, since it may be those that are counted. */
export function sizeAims(data: Dataset, grouping: Grouping, size: number): Aim[] {
  const sizes = [size + 1, size, size - 1].filter((one) => Number.isInteger(one) && one > 0 && one <= LARGEST_GROUP);
  return tablesOf(data, grouping).map((table): Aim => {
    const { kept, varied } = inTable(data, table, grouping);
    const free = data.fields[table]!.filter((one) => !kept.includes(one) && data.linksOf(one).length === 0);
    const distinct = free.filter((one) => varied.includes(one) || one.isUnique);
    const rowsOf = (seed: Row, fields: readonly Field[], length: number): Row[] =>
      Array.from({ length }, (_, serial) =>
        fields.reduce((row, field) => (serial ? withCell(row, field, unused(data, field, serial - 1)) : row), seed),
      );
    const same = kept.length > 0 ? ` with the same ${namesOf(kept)}` : '';
    const labels = free.filter(({ spelling }) => !spelling);
    const make = (material: Material): Proposal[] =>
      sizes.flatMap((length) => {
        const { seed } = material;
        const others = Array.from({ length: length - 1 }, (_, serial) => sibling(material, kept, varied, serial));
        const ways = [
          rowsOf(seed, distinct, length),
          [seed, ...others],
          rowsOf(seed, [...distinct, ...labels], length),
        ];
        return ways.map((rows) => because((size) => `one of ${count(size, 'row')}${same}`, ...rows));
      });
    return { table, fields: [], make };
  });
}

/** Groups whose mean, or whose first row's share of the total, lies half-way between two values with so many places. */
export function halfwayAims(data: Dataset, grouping: Grouping, places: number): Aim[] {
  const size = 2 ** (places + 1);
  return grouping.measures
    .filter(({ spelling }) => spelling?.kind === 'number' && places >= 0 && size * 4 <= LARGEST_GROUP)
    .map((field) =>
      aimAt(field, (material) => {
        const { kept } = inTable(data, field.table, grouping);
        const group = (...values: number[]): Proposal =>
          because(
            `rows put a mean or a share of ${field.name} half-way`,
            ...values.map((value, serial) =>
              withNumber(serial ? sibling(material, kept, [], serial - 1) : material.seed, field, value),
            ),
          );
        const start = Math.round(startOf(material.seed, field) / 2) * 2;
        return [group(1, size - 1), group(1, size * 4 - 1), group(start + 1, ...Array<number>(size - 1).fill(start))];
      }),
    );
}

/** A key that the other side lacks, has in another case, or has as a blank too. */
export function joinAims(data: Dataset, ours: Field, theirs?: Field): Aim[] {
  const other = theirs ? data.tables[theirs.table]!.name : 'the other table';
  return [
    aimAt(ours, ({ seed, pick }) => {
      const partner = data.familyOf(seed).find(({ table }) => table === theirs?.table);
      const key = cellOf(seed, ours);
      const stray = withCell(seed, ours, unused(data, ours, 0), `${ours.name} has no match in ${other}`);
      const recased = key === key?.toLowerCase() || pick(2) ? key?.toUpperCase() : key?.toLowerCase();
      return [
        [stray],
        // Where the key is only a part of the cell, it may lie anywhere in it.
        ...(key && !ours.spelling ? [[withCell(seed, ours, key.replace(/[a-z\d]/gi, shifted))]] : []),
        [
          withCell(seed, ours, null),
          ...(theirs && partner && partner !== seed ? [withCell(partner, theirs, null)] : []),
        ],
        ...(recased && recased !== key
          ? [[withCell(seed, ours, recased, `${ours.name} matches only if case is ignored`)]]
          : []),
      ];
    }),
  ];
}
