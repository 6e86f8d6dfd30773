import { stringify } from 'yaml';
import type { Edit, Span } from '../diagnostics/diagnostic.js';
import { yamlQuoted } from '../parse/yaml-quoting.js';
import { field, jsonOf, type List, type Mapping, textOf, type Tree } from '../plan/tree.js';
import { arrange, linePrefix, matchAt, type Members, newlineOf, startOfComments, type Wanted } from './members.js';

/** A new map that is longer than this has a line for each entry. */
const LONGEST_INLINE = 80;

/** An entry of a map, or with no key an item of a list. */
interface Member {
  readonly key?: string;
  readonly keyAt?: Span;
  readonly value: Tree;
}

const membersOf = (tree: List | Mapping): readonly Member[] =>
  tree.kind === 'map' ? tree.entries : tree.items.map((value) => ({ value }));

const identity = ({ key, value }: Member): string => key ?? jsonOf(field(value, 'id') ?? field(value, 'name') ?? value);

/** For each wanted member, the index of the one that it was. A changed item is known by its place, unless it has an id. */
function origins(old: readonly Member[], wanted: readonly Member[]): (number | undefined)[] {
  const free = Map.groupBy(old.keys(), (index) => identity(old[index]!));
  const found = wanted.map((member) => free.get(identity(member))?.shift());
  const left = new Set([...free.values()].flat());
  const isNameless = ({ key, value }: Member): boolean => key === undefined && !field(value, 'id');
  return found.map((index, place) => index ?? (left.has(place) && isNameless(old[place]!) ? place : undefined));
}

/** Finds the edits that turn a tree of JSON or YAML into another, and leave the text of all that is the same. */
export class TreeEditor {
  private readonly newline: string;
  private readonly indent: string;

  constructor(
    private readonly text: string,
    private readonly isYaml: boolean,
    /** Every YAML alias is written out, for when what it stands for changes or goes. */
    private readonly expandsAliases = false,
  ) {
    this.newline = newlineOf(text);
    this.indent = (!isYaml && /^[ \t]+/m.exec(text)?.[0]) || '  ';
  }

  private isAlias = ({ at }: Tree): boolean => this.isYaml && this.text[at.start] === '*';

  private isBlock = (tree: Tree): boolean => tree.kind !== 'scalar' && !'[{*'.includes(this.text[tree.at.start]!);

  /** A block in YAML takes in the comments and line breaks after it. */
  private endOf(tree: Tree): number {
    if (tree.kind !== 'scalar' && this.isBlock(tree)) return this.endOf(membersOf(tree).at(-1)!.value);
    return tree.at.start + this.text.slice(tree.at.start, tree.at.end).trimEnd().length;
  }

  private layout(tree: List | Mapping, isRoot: boolean): Members {
    const spans = membersOf(tree).map(({ keyAt, value }) => ({
      start: (keyAt ?? value.at).start,
      end: this.endOf(value),
    }));
    const prefix = linePrefix(this.text, spans.at(-1)!.start);
    if (!this.isBlock(tree)) {
      const start = tree.at.start + matchAt(this.text, tree.at.start, /.([ \t]*#.*)?/y).length;
      return { spans, start, hasCommas: true, margin: prefix.trim() ? undefined : prefix };
    }
    const margin = ' '.repeat(linePrefix(this.text, tree.at.start).length) + (tree.kind === 'list' ? '- ' : '');
    return {
      spans,
      start: isRoot ? tree.at.start : startOfComments(this.text, tree.at.start),
      hasCommas: false,
      margin,
    };
  }

  private word(text: string, inBrackets: boolean): string {
    if (!this.isYaml || /\p{Cc}/u.test(text)) return JSON.stringify(text);
    const plain = inBrackets
      ? stringify([text], { flow: true, lineWidth: 0 }).slice(2, -3)
      : stringify(text, { lineWidth: 0 }).trimEnd();
    return plain === text ? text : yamlQuoted(text);
  }

  private inline(tree: Tree, inBrackets: boolean): string {
    if (!this.isYaml) return jsonOf(tree);
    if (tree.kind === 'scalar') return typeof tree.value === 'string' ? this.word(tree.text, inBrackets) : jsonOf(tree);
    const members = membersOf(tree)
      .map((member) => this.member(member, undefined, true))
      .join(', ');
    return tree.kind === 'list' ? `[${members}]` : members ? `{ ${members} }` : '{}';
  }

  /** Text of several lines, such as a query, as a block of YAML. */
  private literalBlock(value: Tree, margin: string, comment = ''): string | undefined {
    const text = textOf(value) ?? '';
    if (!/^\S[^]*\S\n?$/.test(text) || /[^\P{Cc}\n]/u.test(text)) return undefined;
    const lines = text
      .trimEnd()
      .split('\n')
      .map((line) => line && margin + this.indent + line);
    return [(text.endsWith('\n') ? '|' : '|-') + comment, ...lines].join(this.newline);
  }

  /** A new member. It may take several lines if it has a margin, and does if it is to be `spread`. */
  private member({ key, value }: Member, margin: string | undefined, inBrackets: boolean, spread = false): string {
    const name = key === undefined ? '' : `${this.word(key, inBrackets)}: `;
    const oneLine = name + this.inline(value, inBrackets);
    if (margin === undefined || (this.isYaml && inBrackets)) return oneLine;
    if (this.isYaml && textOf(value)?.includes('\n')) return name + (this.literalBlock(value, margin) ?? jsonOf(value));
    const isSpread = spread || oneLine.length > LONGEST_INLINE || (this.isYaml && key === 'params');
    if (value.kind !== 'map' || value.entries.length === 0 || !isSpread) return oneLine;
    const inner = this.isYaml && key === undefined ? margin : margin + this.indent;
    const lines = value.entries.map((entry) => this.newline + inner + this.member(entry, inner, inBrackets));
    if (!this.isYaml) return `${name}{${lines.join(',')}${this.newline}${margin}}`;
    return (name.trimEnd() + lines.join('')).trimStart();
  }

  /** A scalar in the quotes of the one that it replaces. */
  private scalar(old: Tree, value: Tree, margin: string, inBrackets: boolean): string {
    const [text, sign] = [textOf(value), this.text[old.at.start]];
    if (!this.isYaml || text === undefined || sign === '"') return jsonOf(value);
    if (sign === '|' || sign === '>') {
      const comment = matchAt(this.text, old.at.start, /.*/y).replace(/^\S+/, '');
      return this.literalBlock(value, margin, comment) ?? jsonOf(value) + comment;
    }
    return sign === "'" && !/\p{Cc}/u.test(text) ? `'${text.replaceAll("'", "''")}'` : this.word(text, inBrackets);
  }

  /** `<<` stays while the map still has every key that it brings. */
  private withMerge(old: Mapping, wanted: Mapping): readonly Member[] {
    const place = old.entries.findIndex(({ key }) => key === '<<');
    const merge = old.entries[place];
    if (merge?.value.kind !== 'map' || this.expandsAliases) return wanted.entries;
    if (!merge.value.entries.every(({ key }) => field(wanted, key))) return wanted.entries;
    const isBrought = ({ key, value }: Mapping['entries'][number]): boolean =>
      !field(old, key) && !!field(merge.value, key) && jsonOf(field(merge.value, key)!) === jsonOf(value);
    return wanted.entries.filter((entry) => !isBrought(entry)).toSpliced(place, 0, merge);
  }

  edits(old: List | Mapping, wanted: List | Mapping, isRoot = false): Edit[] {
    const before = membersOf(old);
    const after = old.kind === 'map' && wanted.kind === 'map' ? this.withMerge(old, wanted) : membersOf(wanted);
    const layout = this.layout(old, isRoot);
    const { spans, hasCommas } = layout;
    const margin = layout.margin?.replace('-', ' ');
    const spread = before.some(
      ({ value }, index) =>
        value.kind === 'map' && this.text.slice(spans[index]!.start, spans[index]!.end).includes('\n'),
    );

    const changes = (was: Tree, member: Member, span: Span): Edit[] => {
      const { value } = member;
      const isAlias = this.isAlias(was);
      if (jsonOf(was) === jsonOf(value) && !(this.expandsAliases && (isAlias || was.kind !== 'scalar'))) return [];
      if (was.kind === 'scalar' && value.kind === 'scalar' && was.at.end > was.at.start)
        return [{ start: was.at.start, end: span.end, text: this.scalar(was, value, margin ?? '', hasCommas) }];
      if (
        !isAlias &&
        was.kind !== 'scalar' &&
        value.kind === was.kind &&
        membersOf(was).length > 0 &&
        membersOf(value).length > 0
      )
        return this.edits(was, value);
      // A comment beside the value would become part of a block of text.
      const hasComment = !!matchAt(this.text, span.end, /[ \t]*#/y);
      return [{ ...span, text: this.member(member, hasComment ? undefined : margin, hasCommas) }];
    };
    const members = origins(before, after).map((index, place): Wanted => {
      const member = after[place]!;
      return index === undefined
        ? this.member(member, margin, hasCommas, spread)
        : { index, edits: changes(before[index]!.value, member, spans[index]!) };
    });
    return arrange(this.text, layout, members);
  }
}
