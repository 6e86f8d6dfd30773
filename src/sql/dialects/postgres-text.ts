import type { ScanToken } from 'libpg-query';
import type { Span } from '../../diagnostics/diagnostic.js';

const AFTER_A_COLUMN = /^([,;)]|from|where|group|having|window|order|limit|offset|fetch|union|intersect|except)$/i;

const nesting = (text: string): number => (/^[([]$/.test(text) ? 1 : /^[)\]]$/.test(text) ? -1 : 0);

/** A query's text. PostgreSQL's tree tells only at which byte a node starts, so its end is found from the tokens. */
export class PostgresText {
  /** With each `:name` as a parameter of the same length, so that every position stays. */
  readonly forParser: string;
  private readonly tokens: readonly (Span & { readonly text: string })[];
  private readonly byByte: ReadonlyMap<number, number>;

  constructor(
    private readonly sql: string,
    scanned: readonly ScanToken[],
    placeholders: readonly string[],
  ) {
    const [bytes, kept] = [Buffer.from(sql), scanned.filter(({ tokenName }) => !tokenName.endsWith('_COMMENT'))];
    let [byte, position] = [0, 0];
    const reach = (next: number): number => (position += bytes.toString('utf8', byte, (byte = next)).length);
    this.tokens = kept.map(({ start, end, text }) => ({ start: reach(start), end: reach(end), text }));
    this.byByte = new Map(kept.map(({ start }, index) => [start, index]));

    let brackets = 0;
    kept.forEach(({ start, text }, index) => {
      brackets += text === '[' ? 1 : text === ']' ? -1 : 0;
      const name = text === ':' ? this.placeholderAt(this.tokens[index]!.start) : '';
      // In brackets, a colon may as well make a slice.
      if (name.length > 1 && (brackets === 0 || placeholders.includes(name)))
        bytes.write('$1'.padEnd(Buffer.byteLength(name)), start);
    });
    this.forParser = bytes.toString();
  }

  placeholderAt(start: number): string {
    return /^.[\p{L}\p{N}_]*/u.exec(this.sql.slice(start))![0];
  }

  /** The tokens from a byte on. A node that the parser made up has no place, and gets the whole query. */
  span(location = 0, tokens = 1): Span {
    const first = this.byByte.get(location);
    if (first === undefined) return { start: 0, end: this.sql.length };
    return { start: this.tokens[first]!.start, end: (this.tokens[first + tokens - 1] ?? this.tokens.at(-1)!).end };
  }

  /** The whole of the result column that starts at a byte. */
  column(location = 0): Span {
    const first = this.byByte.get(location) ?? 0;
    let [next, depth] = [first, 0];
    for (; next < this.tokens.length; next += 1) {
      const { text } = this.tokens[next]!;
      const isContinued = /^(distinct|within)$/i.test(this.tokens[next - 1]?.text ?? '');
      if (depth === 0 && next > first && !isContinued && AFTER_A_COLUMN.test(text)) break;
      depth += nesting(text);
    }
    return this.span(location, next - first);
  }
}
