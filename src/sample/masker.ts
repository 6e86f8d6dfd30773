import { randomInt } from 'node:crypto';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const BLANK = /^\s*(|n\/?a|#n\/a|null|none|nan|nat|-?inf(inity)?)\s*$/i;
const TRUTHS = ['true false', 'yes no'].map((pair) => pair.split(' '));
/** A number stays on its side of each, so that it still fits its type, or an IP address. */
const BOUNDS = [7, 8, 15, 16, 31, 32, 53, 63, 64].map((bits) => 2n ** BigInt(bits));
const TIME = String.raw`(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d))?`;
const AFTER_DAY = String.raw`(?:[T ]${TIME}[\d.:+\-Z APM]*)?\s*$`;
const DATES = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`,
  String.raw`(?<day>\d\d?)[-/.](?<month>\d\d?)[-/.](?<year>\d{4}|\d\d)`,
  String.raw`(?<month>\d\d?)[-/.](?<day>\d\d?)[-/.](?<year>\d{4}|\d\d)`,
  String.raw`(?<day>\d\d?)[- ](?<month>[A-Za-z]{3,9})[- ,]+(?<year>\d{4}|\d\d)`,
  String.raw`(?<month>[A-Za-z]{3,9}) (?<day>\d\d?),? (?<year>\d{4})`,
  String.raw`(?<year>(?:19|20)\d\d)(?<month>\d\d)(?<day>\d\d)`,
].map((day) => new RegExp(String.raw`^\s*${day}${AFTER_DAY}`, 'd'));
const CLOCK = new RegExp(String.raw`^${TIME}(?:\.\d+)?$`, 'd');
const HEX = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{0,4}(?::[\da-f]{0,4}){2,7}|\\x[\da-f]*)$/i;

const drawn = (alphabet: string, length: number): string =>
  Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');

const inCaseOf = (model: string, text: string): string => {
  const letters = [...model];
  const isUpper = (letter = letters.at(-1)!): boolean => letter !== letter.toLowerCase();
  return [...text].map((letter, index) => (isUpper(letters[index]) ? letter.toUpperCase() : letter)).join('');
};

function monthNumber(month: string): number {
  return /\d/.test(month)
    ? Number(month)
    : 1 + MONTHS.findIndex((one) => one.toLowerCase().startsWith(month.toLowerCase()));
}

/**
 * Replaces words, numbers and dates by random ones of the same shape, each always by the same and no two alike. It goes
 * word by word and ignores case and leading zeros, so that keys still match where a plan trims, casts or cuts them.
 * Its key is the table of what it has drawn, which is nowhere but in this object.
 */
export class Masker {
  readonly #key = new Map<string, string>();
  readonly #taken = new Set<string>();
  readonly #real: ReadonlySet<string>;

  /** No word or number of `real` is used as a replacement while there are others. */
  constructor(real: readonly string[]) {
    this.#real = new Set(real.flatMap((text) => text.toLowerCase().match(/[\p{L}\p{M}]+|[1-9]\d*/gu) ?? []));
  }

  #replaced(kind: string, text: string, draw: (tries: number) => string | undefined): string {
    for (let tries = 0; !this.#key.has(`${kind} ${text}`); tries += 1) {
      const next = draw(tries);
      if (next === undefined || this.#taken.has(`${kind} ${next}`)) continue;
      if ((tries < 50 && this.#real.has(next)) || (tries < 5000 && next === text)) continue;
      this.#taken.add(`${kind} ${next}`);
      this.#key.set(`${kind} ${text}`, next);
    }
    return this.#key.get(`${kind} ${text}`)!;
  }

  #digits(text: string): string {
    return text.replace(/[1-9]\d*/, (digits) =>
      this.#replaced('number', digits, () => {
        const next = drawn('123456789', 1) + drawn('0123456789', digits.length - 1);
        return BOUNDS.every((bound) => BigInt(next) < bound === BigInt(digits) < bound) ? next : undefined;
      }),
    );
  }

  #word(text: string): string {
    // Other alphabets have more short words than this one.
    const draw = (tries: number): string | undefined => {
      const next = drawn(LETTERS, [...text].length + Math.floor(tries / 500));
      return BLANK.test(next) || TRUTHS.flat().includes(next) ? undefined : next;
    };
    return inCaseOf(text, this.#replaced('word', text.toLowerCase(), draw));
  }

  #words(text: string): string {
    return text.replace(/\d+|[[\p{L}\p{M}\p{N}]--\d]+/gv, (one) =>
      /\d/.test(one) ? this.#digits(one) : this.#word(one),
    );
  }

  /** A day past the 12th stays one, so that the order of day and month shows as it did. */
  #day(year: number, month: number, day: number): number[] {
    const draw = (tries: number): string =>
      [
        Math.max(1, year - randomInt(3 + Math.floor(tries / 20))),
        randomInt(1, 13),
        day > 12 ? randomInt(13, 29) : randomInt(1, 13),
      ].join();
    return this.#replaced('day', [year, month, day].join(), draw).split(',').map(Number);
  }

  #moment(text: string, { groups, indices }: RegExpExecArray): string {
    const { year, month = '', day = '', hour, minute, second } = groups!;
    const parts = new Map<string, string>();
    if (year) {
      const [y, m, d] = this.#day(Number(year.padStart(4, '20')), monthNumber(month), Number(day));
      const width = month.length === 1 || day.length === 1 ? 1 : 2;
      const named = inCaseOf(month, MONTHS[m! - 1]!.toLowerCase().slice(0, month.length > 3 ? undefined : 3));
      parts.set('year', String(y).padStart(4, '0').slice(-year.length));
      parts.set('month', /\d/.test(month) ? String(m).padStart(width, '0') : named);
      parts.set('day', String(d).padStart(width, '0'));
    }
    for (const [name, value] of Object.entries({ hour, minute, second })) {
      const [least, most] = name !== 'hour' ? [1, 60] : Number(value) > 12 ? [13, 24] : [1, 13];
      if (!value || Number(value) < least || Number(value) >= most) continue;
      const next = this.#replaced(name, String(Number(value)), () => String(randomInt(least, most)));
      parts.set(name, next.padStart(value.length, '0'));
    }
    return [...parts]
      .map(([name, part]) => [...indices!.groups![name]!, part] as const)
      .sort(([one], [other]) => other - one)
      .reduce((all, [start, end, part]) => all.slice(0, start) + part + all.slice(end), text);
  }

  /** With `mayBeDate`, eight digits that spell a day are taken for one. */
  mask(text: string, mayBeDate = false): string {
    if (BLANK.test(text)) return text;
    const pair = TRUTHS.find((words) => words.includes(text.toLowerCase()));
    if (pair)
      return inCaseOf(
        text,
        this.#replaced('truth', text.toLowerCase(), () => pair[randomInt(2)]),
      );

    const isDay = ({ month = '', day }: Record<string, string>): boolean =>
      monthNumber(month) >= 1 && monthNumber(month) <= 12 && Number(day) >= 1 && Number(day) <= 31;
    const dates = (mayBeDate ? DATES : DATES.slice(0, -1)).map((pattern) => pattern.exec(text));
    const moment = dates.find((found) => found && isDay(found.groups!)) ?? CLOCK.exec(text);
    if (moment) return this.#moment(text, moment);

    if (HEX.test(text)) {
      const draw = (): string => text.toLowerCase().replace(/[\da-f]/g, () => drawn('0123456789abcdef', 1));
      const next = this.#replaced('hex', text.toLowerCase(), draw);
      return /[A-F]/.test(text) ? next.toUpperCase() : next;
    }
    const [, whole, fraction, exponent = ''] = /^(\s*[-+]?\d*)\.(\d+)(e[-+]?\d+)?\s*$/i.exec(text) ?? [];
    // Backwards, the zeros that do not count in a fraction are leading ones.
    const backwards = (digits: string): string => [...digits].reverse().join('');
    if (fraction) return `${this.#digits(whole!)}.${backwards(this.#digits(backwards(fraction)))}${exponent}`;

    const [, kept = ''] = /^[^@\s]+@[^@\s]+(\.[a-z]{2,3})$/i.exec(text.trim()) ?? /^\d(e[-+]\d+)$/.exec(text) ?? [];
    const end = text.trimEnd().length - kept.length;
    return this.#words(text.slice(0, end)) + text.slice(end);
  }
}
