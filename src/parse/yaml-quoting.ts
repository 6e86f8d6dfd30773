import { parse } from 'yaml';
import type { Span } from '../diagnostics/diagnostic.js';

/** A longer line is no help in a hint, and has too many ways to be quoted. */
const LONGEST_LINE = 300;
const MOST_TRIES = 100;

function lineAround(text: string, offset: number): Span {
  const end = text.indexOf('\n', offset);
  return { start: text.slice(0, offset).lastIndexOf('\n') + 1, end: end === -1 ? text.length : end };
}

/** The line of a span, with something else in its place. */
export function lineWith(text: string, at: Span, replacement: string): string {
  const { start, end } = lineAround(text, at.start);
  return (text.slice(start, at.start) + replacement + text.slice(at.end, end)).trim();
}

/** In double quotes, unless that would need escapes. */
export const yamlQuoted = (value: string): string =>
  /["\\]/.test(value) ? `'${value.replaceAll("'", "''")}'` : `"${value}"`;

function isYaml(line: string): boolean {
  try {
    parse(line.trim().replace(/,$/, ''), { logLevel: 'error' });
    return true;
  } catch {
    return false;
  }
}

/** Its quotes and brackets are closed. An apostrophe inside a word opens nothing. */
export function isWhole(value: string): boolean {
  const bare = value.replace(/`[^`]*`|"[^"]*"|(?<!\w)'[^']*'|(?<=\w)'/g, '');
  const count = (sign: string): number => bare.split(sign).length;
  return !/[`"']/.test(bare) && ['()', '[]', '{}'].every(([open, close]) => count(open!) === count(close!));
}

/** The line at an offset, with quotes round the shortest value there that makes it valid YAML. */
function mendedLine(text: string, offset: number): string | undefined {
  const { start, end } = lineAround(text, offset);
  const [line, column] = [text.slice(start, end).trimEnd(), offset - start];
  if (line.length > LONGEST_LINE || isYaml(line)) return undefined;
  const starts = [...line.matchAll(/^ *(?:- +)*|: +|[[{,] */g)].map((found) => found.index + found[0].length);
  const ends = [...line.matchAll(/ *[,\]}]|: | +#|$/g)].map(({ index }) => index);
  return starts
    .filter((from) => from <= column)
    .toReversed()
    .flatMap((from) => ends.filter((to) => to > from && to >= column).map((to) => ({ start: from, end: to })))
    .filter((at) => isWhole(line.slice(at.start, at.end)))
    .slice(0, MOST_TRIES)
    .map((at) => lineWith(line, at, yamlQuoted(line.slice(at.start, at.end))))
    .find(isYaml);
}

/** For a syntax error that quotes would mend. A `#` that hides a closing bracket shows only further down. */
export function quotingHint(text: string, offset: number): string | undefined {
  const hash = text.lastIndexOf(' #', offset) + 1;
  const hidesBracket = hash > 0 && /[\]}]/.test(text.slice(hash, lineAround(text, hash).end));
  const line = (hidesBracket ? mendedLine(text, hash) : undefined) ?? mendedLine(text, offset);
  return line && `Put the value in quotes: ${line}`;
}
