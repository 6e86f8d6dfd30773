import { applyEdits, type Edit, type Span } from '../diagnostics/diagnostic.js';

/** The entries of a map, the items of a list or the statements of a block, where they stand in a text. */
export interface Members {
  readonly spans: readonly Span[];
  /** Where the comments above the first one start. */
  readonly start: number;
  readonly hasCommas: boolean;
  /** What stands before a new member on its line. Without one, the members share a line. */
  readonly margin?: string;
}

/** A member that stays, by its index and with the edits inside it, or the text of a new one. */
export type Wanted = { readonly index: number; readonly edits: readonly Edit[] } | string;

export const newlineOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');

export function linePrefix(text: string, offset: number): string {
  return text.slice(offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1, offset);
}

/** What a sticky pattern matches at an offset. */
export function matchAt(text: string, offset: number, pattern: RegExp): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? '';
}

/** The end of the last line above an offset that is neither blank nor a comment, if the offset starts a line. */
export function startOfComments(text: string, offset: number): number {
  let start = offset;
  for (let line = linePrefix(text, start); /^\s*(#|$)/.test(line); line = linePrefix(text, start)) {
    if (start === line.length) return offset;
    start -= line.length + 1;
  }
  return text[start - 1] === '\r' ? start - 1 : start;
}

/** The edits that leave the wanted members. One that moves or goes takes along the comments above it and beside it. */
export function arrange(text: string, { spans, start, hasCommas, margin }: Members, wanted: readonly Wanted[]): Edit[] {
  const staying = wanted.filter((one) => typeof one !== 'string');
  if (wanted.length === spans.length && wanted.every((one, index) => typeof one !== 'string' && one.index === index))
    return staying.flatMap(({ edits }) => edits);

  // Comments below a member are its own while they are indented further than it is.
  const depth = (margin ?? '').search(/\S|$/) + 1;
  const own = new RegExp(String.raw`([ \t]*,)?([ \t]*#.*)?(\r?\n[ \t]{${depth},}#.*)*`, 'y');
  const tails = spans.map(({ end }) => matchAt(text, end, own));
  const ends = spans.map(({ end }, index) => end + tails[index]!.length);
  const heads = spans.map((span, index) => text.slice(ends[index - 1] ?? start, span.start));
  const newline = newlineOf(text);
  const blankLine = spans.length > 1 && /^[ \t]*\r?\n\r?\n/.test(heads.at(-1)!) ? newline : '';
  const gap = margin === undefined ? ' ' : blankLine + newline + margin;
  const space = (head: string): string => /^\s*/.exec(head)![0];

  const pieces = wanted.map((one, place) => {
    const comma = hasCommas && (place < wanted.length - 1 || /^\s*,/.test(tails.at(-1)!)) ? ',' : '';
    const head = typeof one === 'string' ? gap : heads[one.index]!;
    const wasFirst = typeof one !== 'string' && one.index === 0;
    const lead = (place === 0 ? space(heads[0]!) : space(wasFirst ? gap : head)) + head.trimStart();
    if (typeof one === 'string') return lead + one + comma;
    const { start: from, end } = spans[one.index]!;
    const edits = one.edits.map((edit) => ({ ...edit, start: edit.start - from, end: edit.end - from }));
    const body = applyEdits(text.slice(from, hasCommas ? end : ends[one.index]), edits);
    return lead + body + (hasCommas ? comma + tails[one.index]!.replace(/^\s*,/, '') : '');
  });
  return [{ start, end: ends.at(-1)!, text: pieces.join('') }];
}
