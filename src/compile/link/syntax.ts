import type { Import } from '../../registry/outline.js';
import { pythonParser } from './parser.cjs';

/** A node of Python's syntax tree, without comments. The kinds are those of @lezer/python. */
export interface Syntax {
  readonly kind: string;
  readonly from: number;
  readonly to: number;
  readonly text: string;
  readonly children: readonly Syntax[];
}

/**
 * The grammar lacks t-strings, `lazy` and `except A, B`, so it is shown f-strings, plain imports and `A| B`, of the same
 * length. A match inside a string or a comment does no harm, since a node's text is taken from the code as written.
 */
function inKnownSyntax(code: string): string {
  return code
    .replace(/\b(r?)t(?=r?["'])/gi, '$1f')
    .replace(/^[ \t]*except\*?[ \t]+[\w.]+([ \t]*,[ \t]*[\w.]+)+/gm, (clause) => clause.replaceAll(',', '|'))
    .replace(/(^|[;:])([ \t]*)lazy([ \t]+)(import|from)\b/gm, '$1$2$4$3    ');
}

/** The top-level statements. Faulty syntax is left for Python to report, since the grammar lacks a few rare forms. */
export function parsePython(code: string): readonly Syntax[] {
  const open: Syntax[][] = [[]];
  pythonParser()
    .parse(inKnownSyntax(code))
    .iterate({
      enter: () => void open.push([]),
      leave: ({ name: kind, from, to: end }) => {
        const children = open.pop()!;
        // The parser counts the comments after a block as part of it.
        const to = kind.endsWith('String') ? end : (children.at(-1)?.to ?? end);
        if (kind !== 'Comment' && from < to)
          open.at(-1)!.push({ kind, from, to, text: code.slice(from, to), children });
      },
    });
  return open[0]![0]?.children ?? [];
}

/** The nodes of some kinds, at any depth but not inside each other. */
export function findAll(nodes: readonly Syntax[], ...kinds: string[]): Syntax[] {
  return nodes.flatMap((node) => (kinds.includes(node.kind) ? [node] : findAll(node.children, ...kinds)));
}

export function isDocstring({ kind, children }: Syntax): boolean {
  return kind === 'ExpressionStatement' && children.length === 1 && children[0]!.kind === 'String';
}

/** What an import statement imports. The member of a star import is `*`. */
export function importsOf({ children }: Syntax): Import[] {
  const keyword = children.findIndex(({ kind }) => kind === 'import');
  const source = children.slice(1, keyword).map(({ text }) => text);
  const items = [['']];
  for (const { text } of children.slice(keyword + 1)) {
    const item = items.at(-1)!;
    if (text === ',') items.push(['']);
    else if (text === 'as') item.push('');
    else if (text !== '(' && text !== ')') item.push(item.pop() + text);
  }
  return items.flatMap(([name, alias]): Import[] => {
    if (!name) return [];
    return [source.length > 0 ? { module: source.join(''), member: name, alias } : { module: name, alias }];
  });
}

/** `import a.b` binds `a`. */
export function boundName({ module, member, alias }: Import): string {
  return alias ?? member ?? module.split('.')[0]!;
}
