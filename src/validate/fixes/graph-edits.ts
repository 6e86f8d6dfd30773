import { applyEdits, type Edit, type Source } from '../../diagnostics/diagnostic.js';
import { parseDocument } from '../../parse/document.js';
import { edgeEnds } from '../../parse/graph-edges.js';
import { GraphNodes } from '../../parse/graph-nodes.js';
import type { Step } from '../../plan/plan.js';
import { field, type List, type Mapping, type Tree } from '../../plan/tree.js';
import { Editor } from './edits.js';

/** Adds and removes steps in a plan's text, whichever way it spells its nodes, edges and parameters. */
export class GraphEditor {
  private readonly editor: Editor;
  private readonly nodes: List;
  /** A chain has none. */
  private readonly edges?: List;
  private readonly parameters?: Mapping;
  private readonly steps: GraphNodes;

  constructor(source: Source) {
    const { tree } = parseDocument(source);
    const parameters = field(tree, 'parameters');
    this.editor = new Editor(source);
    this.nodes = field(tree, 'nodes') as List;
    const edges = field(tree, 'edges');
    this.edges = edges?.kind === 'list' ? edges : undefined;
    this.parameters = parameters?.kind === 'map' ? parameters : undefined;
    this.steps = new GraphNodes(this.nodes.items, []);
  }

  private idOf = ({ text }: { readonly text: string }): string | undefined => this.steps.find(text)?.id;

  private position(id: string): number {
    return this.nodes.items.findIndex(({ at }) => at === this.steps.find(id)!.at);
  }

  private parametersIndex(id: string): number {
    return this.parameters?.entries.findIndex(({ key }) => this.idOf({ text: key }) === id) ?? -1;
  }

  private isPositional(text: string): boolean {
    return /^\d+$/.test(text) && this.idOf({ text }) !== text;
  }

  /** An edge's text with other ends. One that is no chain has two. */
  private respelt(edge: Tree, ends: readonly string[]): string {
    const written = this.editor.written(edge.at).trimEnd();
    if (edge.kind === 'scalar') return /^["']/.test(written) ? JSON.stringify(ends.join(' -> ')) : ends.join(' -> ');
    const edits = edgeEnds(edge)!.map(({ text, at }, index) => {
      const end = ends[index]!;
      const spelling = end === text ? this.editor.written(at) : /^\d+$/.test(end) ? end : this.editor.word(end);
      return { start: at.start - edge.at.start, end: at.end - edge.at.start, text: spelling };
    });
    return applyEdits(written, edits);
  }

  private replaced(edge: Tree, ends: readonly string[]): Edit {
    return {
      start: edge.at.start,
      end: edge.at.start + this.editor.written(edge.at).trimEnd().length,
      text: this.respelt(edge, ends),
    };
  }

  private endsOf(edge: Tree): string[] {
    return edgeEnds(edge)?.map(({ text }) => text) ?? [];
  }

  /** Where the steps' `input` keys name an id, they name another. */
  private redirected(consumers: readonly Pick<Step, 'inputs'>[], from: string, to: string): Edit[] {
    const named = consumers.flatMap(({ inputs }) => inputs.filter(({ name }) => name === from));
    return named.map(({ at: { start, end } }) => ({ start, end, text: this.editor.word(to) }));
  }

  /** The keys of `parameters` that are positions, once the nodes have moved. */
  private rekeyed(renumbered: (text: string) => string): Edit[] {
    return (this.parameters?.entries ?? [])
      .filter(({ key }) => renumbered(key) !== key)
      .map(({ key, keyAt }) => ({ ...keyAt, text: this.editor.written(keyAt).replace(key, renumbered(key)) }));
  }

  private moving(after: number, by: number): (text: string) => string {
    return (text) => (this.isPositional(text) && Number(text) > after + 1 ? String(Number(text) + by) : text);
  }

  /** Puts a new step on the edge between two. */
  insert(from: string, to: string, type: string, params: Readonly<Record<string, string>>): Edit[] {
    const { editor } = this;
    const renamings = (name: string): Edit[] => this.redirected([this.steps.find(to)!], from, name);
    const isNamed = renamings(from).length > 0;
    const isNameOnly =
      !isNamed &&
      this.nodes.items[this.position(from)]!.kind === 'scalar' &&
      !this.steps.all.some(({ id, node }) => [id, node].includes(type));
    let id = isNameOnly ? type : `${from}_rows`;
    while (this.steps.find(id)) id += '_';

    const values = editor.map(Object.entries(params).map(([key, value]) => [key, editor.word(value)]));
    const entry = this.parametersIndex(from);
    const node =
      isNameOnly && entry !== -1
        ? editor.word(id)
        : editor.map([
            ['id', editor.word(id)],
            ['type', editor.word(type)],
            ...(isNamed ? [['input', editor.word(from)] as const] : []),
            ...(entry === -1 ? [['params', values] as const] : []),
          ]);
    const references = [
      ...(this.edges?.items ?? []).flatMap((edge) => this.endsOf(edge)),
      ...(this.parameters?.entries.map(({ key }) => key) ?? []),
    ];
    // At the end, a new node changes no other's position. In a chain, it has to come right before its consumer.
    const free = references.some((text) => this.isPositional(text)) ? -1 : this.position(from);
    const place = this.edges ? free : this.position(to) - 1;
    const edits = [
      editor.insertAfter(this.nodes, place, node),
      ...renamings(id),
      ...(place === -1 ? [] : this.rekeyed(this.moving(place, 1))),
    ];
    if (entry !== -1) edits.push(editor.insertAfter(this.parameters!, entry, `${editor.word(id)}: ${values}`));
    if (!this.edges) return edits;

    for (const [index, edge] of this.edges.items.entries()) {
      const ends = this.endsOf(edge);
      const at = ends.findIndex(
        (text, place) => this.idOf({ text }) === from && this.idOf({ text: ends[place + 1] ?? '' }) === to,
      );
      if (at === -1) continue;
      if (edge.kind === 'scalar') return [...edits, this.replaced(edge, ends.toSpliced(at + 1, 0, id))];
      return [
        ...edits,
        this.replaced(edge, [ends[0]!, id]),
        editor.insertAfter(this.edges, index, this.respelt(edge, [id, ends[1]!])),
      ];
    }
    return isNamed ? edits : [];
  }

  /** Takes out a step with one input, whose consumers then take that input. Undefined if that would break a chain. */
  bypass(id: string, input: string): Edit[] | undefined {
    const position = this.position(id);
    const next = this.steps.all[position + 1];
    if (!this.edges && next && !next.namesInputs && this.position(input) !== position - 1) return undefined;
    const entry = this.parametersIndex(id);
    const renumbered = this.moving(position, -1);
    const edits = [
      this.editor.remove(this.nodes, position),
      ...(entry === -1 ? [] : [this.editor.remove(this.parameters!, entry)]),
      ...this.rekeyed(renumbered),
      ...this.redirected(this.steps.all, id, input),
    ];
    if (!this.edges) return edits;
    for (const [index, edge] of this.edges.items.entries()) {
      const before = this.endsOf(edge);
      const after = before.flatMap((text, place) =>
        this.idOf({ text }) !== id ? [renumbered(text)] : place === 0 ? [input] : [],
      );
      if (before.length > 1 && after.length < 2) edits.push(this.editor.remove(this.edges, index));
      else if (after.join() !== before.join()) edits.push(this.replaced(edge, after));
    }
    return edits;
  }
}
