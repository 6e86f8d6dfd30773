/** Floats are quarters and decimals have two places, so both are exact. `inexact` is a float that no later step uses. */
export type Kind = 'int' | 'float' | 'decimal' | 'str' | 'date' | 'bool' | 'inexact';
export type Kinds = Record<string, Kind>;
export type Cell = number | string | boolean | null;
export type Row = Record<string, Cell>;
export interface Table {
  columns: string[];
  rows: Row[];
}

export class Dice {
  constructor(readonly below: (limit: number) => number) {}

  oneIn = (times: number) => this.below(times) === 0;
  pick = <Item>(items: readonly Item[]) => items[this.below(items.length)];
  either = <Result>(...ways: (() => Result)[]) => this.pick(ways)();

  /** Up to `most` different items, and one at least if there is any. */
  some<Item>(items: readonly Item[], most: number) {
    return items.length ? [...new Set(Array.from({ length: 1 + this.below(most) }, () => this.pick(items)))] : [];
  }
}

/** Few values of each kind, so that ties and matches are common. */
export const VALUES: Record<Exclude<Kind, 'inexact'>, Cell[]> = {
  int: [-3, -2, -1, 0, 1, 2, 3, 4, 10],
  float: [-1.5, -0.25, 0, 0.5, 1, 2, 2.5, 10.75],
  decimal: [-19.99, -0.5, 0, 0.1, 0.2, 0.3, 1, 2.5, 2.65],
  str: ['NA', 'b', 'B', 'é', 'a,"b', 'ab c'],
  date: ['2023-12-31', '2024-01-01', '2024-01-31', '2024-02-29', '2024-03-02', '2025-02-28'],
  bool: [true, false],
};

export const INPUT: Kinds = { id: 'int', k: 'str', a: 'int', b: 'int', x: 'float', p: 'decimal', d: 'date', f: 'bool' };

/** Most tables are small. Some are empty, some are long, and some have a column of only blanks. */
export function tableFrom(dice: Dice): Table {
  const columns = Object.keys(INPUT);
  const height = dice.oneIn(15) ? dice.below(2) : dice.oneIn(15) ? 60 : 3 + dice.below(10);
  const empty = dice.oneIn(8) ? dice.pick(columns) : undefined;
  const cell = (name: string) =>
    name !== 'b' && (name === empty || dice.oneIn(5)) ? null : dice.pick(VALUES[INPUT[name] as 'int']);
  const rows = Array.from({ length: height }, (_, index) =>
    Object.fromEntries(columns.map((name) => [name, name === 'id' ? index + 1 : cell(name)])),
  );
  return { columns, rows };
}

/** A table with a value in every cell, and perhaps a whole number where other days have fractions. */
export function sampleFrom(dice: Dice): Table {
  const row = { id: 1, k: 'b', a: 1, b: 2, x: dice.pick([1, 2.5]), p: 1, d: '2024-01-01', f: true };
  return { columns: Object.keys(INPUT), rows: [row] };
}

export function csvText(lines: (readonly string[])[]) {
  const quoted = (text: string) => (/[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return lines.map((line) => `${line.map(quoted).join(',') || '""'}\n`).join('');
}

export const csvOf = ({ columns, rows }: Table) =>
  csvText([columns, ...rows.map((row) => columns.map((name) => String(row[name] ?? '')))]);
