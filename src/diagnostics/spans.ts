import type { Source, Span } from './diagnostic.js';

type Written = { readonly text: string; readonly at: Span };

/** The place in the file of each character of a string that is not white space, through quotes, escapes and folds. */
function visibleCharacters(source: Source, { at }: Written): Span[] {
  const raw = source.text.slice(at.start, at.end);
  const units = raw[0] === '"' ? /\\u.{4}|\\[^]|[^\s"]/g : raw[0] === "'" ? /(?<!^)''(?!$)|[^\s']/g : /^[|>].*|\S/g;
  return [...raw.matchAll(units)]
    .filter(([unit], index) => !/^\\[\snrtf]$/.test(unit) && !(index === 0 && /^[|>]/.test(raw)))
    .map(({ 0: unit, index }) => ({ start: at.start + index, end: at.start + index + unit.length }));
}

interface Layout {
  readonly text: string;
  readonly places: readonly Span[];
  /** For each offset in the string, how many visible characters come before it. */
  readonly counts: readonly number[];
}

/** Every part of a formula asks for its place, and to go through the formula for each would take quadratic time. */
const layouts = new WeakMap<Span, Layout>();

function layoutOf(source: Source, string: Written): Layout {
  const known = layouts.get(string.at);
  if (known?.text === string.text) return known;
  let count = 0;
  const counts = [0, ...string.text.split('').map((character) => (/\s/.test(character) ? count : ++count))];
  const layout = { text: string.text, places: visibleCharacters(source, string), counts };
  layouts.set(string.at, layout);
  return layout;
}

/** Where a part of a string is in the file, if that can be told. */
export function exactSpan(source: Source, string: Written, part: Span): Span | undefined {
  if (string.at.declared) return undefined; // its text is not in this file
  const { places, counts } = layoutOf(source, string);
  const before = (offset: number): number => counts.at(Math.min(offset, counts.length - 1))!;
  if (places.length !== before(Infinity) || places.length === 0) return undefined;
  const first = places[Math.min(before(part.start), places.length - 1)]!;
  return { start: first.start, end: (places[before(part.end) - 1] ?? first).end };
}

export function spanWithin(source: Source, string: Written, part: Span): Span {
  return exactSpan(source, string, part) ?? string.at;
}
