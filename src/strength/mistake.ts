import type { Span } from '../diagnostics/diagnostic.js';
import type { MistakeKind } from '../results/strength.js';

export interface Wording {
  readonly kind: MistakeKind;
  /** As in "`>` to `>=`". */
  readonly change: string;
  /** As in "no case tells `>` from `>=` at amount 100". */
  readonly sentence: string;
}

/** What a part of a plan would be if its author had slipped. */
export interface Mistake<Part> extends Wording {
  readonly at: Span;
  readonly wrong: Part;
}

/** The same mistakes, as mistakes of what holds the part. */
export function within<Part, Whole>(mistakes: readonly Mistake<Part>[], put: (wrong: Part) => Whole): Mistake<Whole>[] {
  return mistakes.map((mistake) => ({ ...mistake, wrong: put(mistake.wrong) }));
}

const LONGEST_CODE = 60;

export function code(text: string): string {
  const line = text.replaceAll('`', '').replace(/\s*\n\s*/g, ' ');
  return `\`${line.length > LONGEST_CODE ? `${line.slice(0, LONGEST_CODE)}…` : line}\``;
}

/** `where` follows the sentence, as in "at amount 100". */
export function swapped(kind: MistakeKind, right: string, wrong: string, where = ''): Wording {
  return {
    kind,
    change: `${code(right)} to ${code(wrong)}`,
    sentence: `no case tells ${code(right)} from ${code(wrong)} ${where}`.trim(),
  };
}

export function leftOut(kind: MistakeKind, what: string, where = ''): Wording {
  return { kind, change: `without ${what}`, sentence: `no case needs ${what} ${where}`.trim() };
}
