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

/** Where a part of a string is in the file, if that can be told. */
export function exactSpan(source: Source, string: Written, part: Span): Span | undefined {
  const places = visibleCharacters(source, string);
  const before = (offset: number): number => string.text.slice(0, offset).replace(/\s/g, '').length;
  if (places.length !== before(Infinity) || places.length === 0) return undefined;
  const first = places[Math.min(before(part.start), places.length - 1)]!;
  return { start: first.start, end: (places[before(part.end) - 1] ?? first).end };
}

export function spanWithin(source: Source, string: Written, part: Span): Span {
  return exactSpan(source, string, part) ?? string.at;
}
