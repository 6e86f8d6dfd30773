import { quote } from '../diagnostics/wording.js';
import { cellOf, type Field, type Row } from './dataset.js';
import { type Aim, because, type Material, type Proposal, startOf, withCell, withNumber } from './edits.js';
import { dateOf, daysOf, quantityOf } from './spelling.js';

/** The least whole number that no float is. */
const BEYOND_FLOATS = String(2n ** 53n + 1n);

export const aimAt = (field: Field, make: (material: Material) => Proposal[]): Aim => ({
  table: field.table,
  fields: [field],
  make,
});

const each = (rows: readonly Row[]): Proposal[] => rows.map((row) => [row]);

export const blankAim = (field: Field): Aim => aimAt(field, ({ seed }) => [[withCell(seed, field, null)]]);

function otherSpellings(text: string): string[] {
  const all = [
    text.toUpperCase(),
    text.toLowerCase(),
    ` ${text} `,
    text.replace(/\b\p{Ll}/gu, (one) => one.toUpperCase()),
  ];
  return [...new Set(all)].filter((one) => one !== text);
}

function awkwardNumbers(seed: Row, field: Field): Proposal[] {
  const start = startOf(seed, field);
  const set = (value: number): Row => withNumber(seed, field, value);
  const places = Math.max(2, Math.round(-Math.log10(field.spelling!.unit)));
  return [
    ...each([0, -Math.abs(start) || -1, Math.round(Math.abs(start) * 10 + 7), 1].map(set)),
    ...each([Math.trunc(start) + 0.5, Math.trunc(start) + 1 - 10 ** -places].map(set)),
    because(`${field.name} has amounts whose sum a float gets wrong`, set(0.1), set(0.2)),
    ...(field.isDecimal
      ? [[withCell(seed, field, BEYOND_FLOATS, `${field.name} has more digits than a float holds`)]]
      : []),
  ];
}

function awkwardDates(seed: Row, field: Field): Proposal[] {
  const start = startOf(seed, field);
  const year = dateOf(start).getUTCFullYear();
  const days = [daysOf(year + 1, 1, 1) - field.spelling!.unit, daysOf(year, 1, 1), daysOf(year - (year % 4), 2, 29)];
  return each([...days, start + 1, start - 1, start + 31, start - 366].map((one) => withNumber(seed, field, one)));
}

/** Values at which formulas tend to go wrong, whatever their constants: zero, a sign, a year's end, case and padding. */
export const awkwardAim = (field: Field): Aim =>
  aimAt(field, ({ seed, pick }) => {
    if (field.spelling) return (field.spelling.kind === 'date' ? awkwardDates : awkwardNumbers)(seed, field);
    const text = cellOf(seed, field) ?? field.values[0];
    if (text === undefined || /^[[{]/.test(text)) return [];
    if (/^(true|false)$/i.test(text)) return each(['true', 'false'].map((one) => withCell(seed, field, one)));
    // One space at a time, since another may belong to a separator.
    const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
    const gaps = spaces.slice(0, 6).map(() => spaces[pick(spaces.length)]);
    const spaced = gaps.length > 0 ? gaps.map((at) => `${text.slice(0, at)} ${text.slice(at)}`) : [`${text}  ${text}`];
    return each([...otherSpellings(text), ...new Set(spaced)].map((one) => withCell(seed, field, one)));
  });

/** The field on a constant and on either side of it. */
export const constantAim = (field: Field, constant: string): Aim =>
  aimAt(field, ({ seed }) => {
    const value = quantityOf(constant);
    const exactly = (cell: string): string => `${field.name} is exactly ${cell}`;
    if (!field.spelling || value === undefined) {
      const beside = value === undefined || field.values.length > 0 ? otherSpellings(constant) : [];
      if (field.spelling && !field.values.includes(constant)) return [];
      return [
        [withCell(seed, field, constant, exactly(quote(constant)))],
        ...each(
          beside.map((one) => withCell(seed, field, one, `${field.name} is ${quote(constant)} in another spelling`)),
        ),
      ];
    }
    const { unit } = field.spelling;
    const side = (word: string) => (cell: string) => `${field.name} is ${cell}, just ${word} ${constant}`;
    const near = Math.round((value / unit) * 1e6) / 1e6;
    const steps = [
      [Math.floor(near) + 1, Math.ceil(near) - 1],
      ...(field.spelling.kind === 'number' && !field.takesFractions ? [[near + 0.5, near - 0.5]] : []),
    ];
    return each([
      withNumber(seed, field, value, exactly),
      ...steps.flatMap(([above, below]) => [
        withNumber(seed, field, above! * unit, side('above')),
        withNumber(seed, field, below! * unit, side('below')),
      ]),
    ]);
  });

/** Text with a constant at its start, at its end and within it, for functions that look at a part of it. */
export const fragmentAim = (field: Field, fragment: string): Aim =>
  aimAt(field, ({ seed }) => {
    const text = cellOf(seed, field) ?? field.values[0] ?? '';
    if (fragment === '') return [];
    const middle = Math.ceil(text.length / 2);
    const made = [
      ['starts with', fragment + text.slice(fragment.length)],
      ['ends with', text.slice(0, -fragment.length) + fragment],
      ['has', text.slice(0, middle) + fragment + text.slice(middle)],
      ['repeats', [text, text, text].join(fragment)],
    ] as const;
    // A column of nothing but numbers or dates stays one.
    const isRead = (cell: string): boolean => field.spelling?.read(cell) !== undefined;
    const fitting = field.spelling && field.values.every(isRead) ? made.filter(([, cell]) => isRead(cell)) : made;
    return each(fitting.map(([verb, cell]) => withCell(seed, field, cell, `${field.name} ${verb} ${quote(fragment)}`)));
  });

/** Text with a constant in place of one of its words or numbers, for what is split off or extracted. */
export const wordAim = (field: Field, constant: string): Aim =>
  aimAt(field, ({ seed }) => {
    const text = field.spelling ? '' : (cellOf(seed, field) ?? '');
    const number = quantityOf(constant);
    const isWhole = /^\d+$/.test(constant);
    const words = [...text.matchAll(number === undefined ? /[\p{L}\d]+/gu : /\d+(\.\d+)?/g)].slice(0, 4);
    const choices = isWhole ? [constant, String(number! + 1), String(Math.abs(number! - 1))] : [constant];
    return choices.flatMap((choice) =>
      words.map(({ 0: word, index }) => {
        const cell = text.slice(0, index) + choice + text.slice(index + word.length);
        return [withCell(seed, field, cell, `${field.name} has ${quote(choice)}`)];
      }),
    );
  });

export const lengthAim = (field: Field, length: number): Aim =>
  aimAt(field, ({ seed }) =>
    [length, length + 1, length - 1]
      .filter((size) => size > 0)
      .map((size) => {
        const cell = (cellOf(seed, field) ?? '').padEnd(size, field.spelling ? '1' : 'x').slice(0, size);
        return [withCell(seed, field, cell, `${field.name} has a length of ${size}`)];
      }),
  );
