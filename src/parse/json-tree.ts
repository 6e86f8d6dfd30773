import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Span } from '../diagnostics/diagnostic.js';
import type { Entry, Tree } from '../plan/tree.js';
import { checkNesting, Refusal } from './refusal.js';

interface Open {
  readonly start: number;
  readonly items: Tree[];
  readonly keys: Omit<Entry, 'value'>[];
}

export function jsonTree(text: string): Tree {
  const top: Open = { start: 0, items: [], keys: [] };
  const open = [top];
  const span = (start: number, length: number): Span => ({ start, end: start + length });
  const add = (tree: Tree): void => void open.at(-1)!.items.push(tree);
  const begin = (start: number): void => {
    checkNesting(open.length, span(start, 1));
    open.push({ start, items: [], keys: [] });
  };

  visit(
    text.replace(/^\uFEFF/, ' '),
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectProperty: (key, offset, length) => void open.at(-1)!.keys.push({ key, keyAt: span(offset, length) }),
      onLiteralValue(value: string | number | boolean | null, offset, length) {
        const spelling = typeof value === 'string' ? value : text.slice(offset, offset + length);
        add({ kind: 'scalar', value, text: spelling, at: span(offset, length) });
      },
      onArrayEnd(offset) {
        const { start, items } = open.pop()!;
        add({ kind: 'list', items, at: { start, end: offset + 1 } });
      },
      onObjectEnd(offset) {
        const { start, items, keys } = open.pop()!;
        const entries = keys.map((key, index) => ({ ...key, value: items[index]! }));
        add({ kind: 'map', entries, at: { start, end: offset + 1 } });
      },
      onError(error, offset, length) {
        const problem = printParseErrorCode(error)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        throw new Refusal({
          code: 'SYNTAX_ERROR',
          message: `This is not valid JSON: ${problem}.`,
          at: span(offset, length),
        });
      },
    },
    { allowTrailingComma: true },
  );
  return top.items[0]!;
}
