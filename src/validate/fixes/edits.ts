import type { Edit, Source, Span } from '../../diagnostics/diagnostic.js';
import { syntaxOf } from '../../plan/syntax.js';
import type { List, Mapping } from '../../plan/tree.js';

type Collection = List | Mapping;

/** Edits lists and maps of JSON and YAML in the style that the file has, and touches nothing else. */
export class Editor {
  private readonly text: string;
  private readonly newline: string;

  constructor(private readonly source: Source) {
    this.text = source.text;
    this.newline = this.text.includes('\r\n') ? '\r\n' : '\n';
  }

  written({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** Text as a key or a value: bare where YAML allows it. */
  word(text: string): string {
    const isBare =
      syntaxOf(this.source.file) === 'yaml' && /^[a-z_][\w.]*$/i.test(text) && !/^(true|false|null)$/i.test(text);
    return isBare ? text : JSON.stringify(text);
  }

  map(entries: readonly (readonly [key: string, written: string])[]): string {
    return `{ ${entries.map(([key, value]) => `${this.word(key)}: ${value}`).join(', ')} }`;
  }

  private members(collection: Collection): Span[] {
    const spans =
      collection.kind === 'list'
        ? collection.items.map(({ at }) => at)
        : collection.entries.map(({ keyAt, value }) => ({ start: keyAt.start, end: value.at.end }));
    // A block in YAML takes in the line break after it.
    return spans.map((span) => ({ start: span.start, end: span.start + this.written(span).trimEnd().length }));
  }

  private isBracketed({ at }: Collection): boolean {
    return '[{'.includes(this.text[at.start]!);
  }

  private lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf('\n', offset - 1) + 1;
  }

  private lineEnd(offset: number): number {
    return offset + this.text.slice(offset).search(/\r?\n|$/);
  }

  /** What stands before a member on its line, if it starts one. */
  margin(collection: Collection, index: number): string | undefined {
    const { start } = this.members(collection).at(index)!;
    const before = this.text.slice(this.lineStart(start), start);
    if (this.isBracketed(collection)) return before.trim() === '' ? before : undefined;
    return collection.kind === 'list' ? before : ' '.repeat(before.length);
  }

  /** Adds members, which may have several lines each, after the one at an index; -1 is the last. */
  insertAfter(collection: Collection, index: number, ...added: string[]): Edit {
    const member = this.members(collection).at(index);
    if (!member) return { start: collection.at.start + 1, end: collection.at.start + 1, text: added.join(', ') };
    const margin = this.margin(collection, index);
    const comma = this.isBracketed(collection) ? ',' : '';
    const end = comma ? member.end : this.lineEnd(member.end);
    const gap = margin === undefined ? ' ' : this.newline + margin;
    return { start: end, end, text: added.map((one) => comma + gap + one).join('') };
  }

  remove(collection: Collection, index: number): Edit {
    const members = this.members(collection);
    const [before, member, after] = [members[index - 1], members[index]!, members[index + 1]];
    if (!this.isBracketed(collection)) {
      return {
        start: this.lineStart(member.start),
        end: Math.min(this.text.length, this.lineEnd(member.end) + this.newline.length),
        text: '',
      };
    }
    return { start: after || !before ? member.start : before.end, end: after?.start ?? member.end, text: '' };
  }

  /** A map for the value of a new last member: a line for each entry where the collection has one for each member. */
  nestedMap(collection: Mapping, entries: readonly (readonly [key: string, written: string])[]): string {
    const margin = collection.entries.length > 0 ? this.margin(collection, -1) : undefined;
    if (margin === undefined) return ` ${this.map(entries)}`;
    const lines = entries.map(
      ([key, value]) => `${this.newline}${margin}${margin.includes('\t') ? '\t' : '  '}${this.word(key)}: ${value}`,
    );
    return this.isBracketed(collection) ? ` {${lines.join(',')}${this.newline}${margin}}` : lines.join('');
  }
}
