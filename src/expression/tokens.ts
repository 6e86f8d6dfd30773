import type { Span } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import type { ExpressionProblem } from './expression.js';

export interface Token {
  readonly kind: 'number' | 'text' | 'name' | 'quoted' | 'variable' | 'symbol' | 'end';
  readonly value: string;
  readonly at: Span;
}

/** Unwinds the parser, which turns it into a returned problem. */
export class Unreadable extends Error {
  constructor(readonly problem: ExpressionProblem) {
    super(problem.message);
  }
}

const PATTERNS: readonly (readonly [Token['kind'], RegExp])[] = [
  ['number', /(?:\d+(?:_\d+)*(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?(?![\p{L}\d_])/uy],
  ['text', /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/sy],
  ['quoted', /`(?:[^`]|``)+`/y],
  ['variable', /[$@]\w+|\$\{\w+\}/y],
  ['name', /[\p{L}_][\p{L}\p{M}\p{N}_]*/uy],
  ['symbol', /\*\*|\/\/|[=!<>]=|<>|&&|\|\||[-+*/%<>=&|~!()[\],.]/y],
];
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r', '\\': '\\', "'": "'", '"': '"' };
const KEYWORDS = ['and', 'or', 'not', 'in'];
const SYNONYMS: Readonly<Record<string, string>> = {
  '&': 'and',
  '&&': 'and',
  '|': 'or',
  '||': 'or',
  '!': '~',
  '<>': '!=',
};

function token(kind: Token['kind'], text: string, at: Span): Token {
  switch (kind) {
    case 'text':
      // Any other backslash stays, so that '\d+' is the pattern that it looks like.
      return { kind, value: text.slice(1, -1).replace(/\\(.)/gs, (whole, next: string) => ESCAPES[next] ?? whole), at };
    case 'quoted':
      return { kind, value: text.slice(1, -1).replaceAll('``', '`'), at };
    case 'variable':
      return { kind, value: text.replace(/\W/g, ''), at };
    case 'name':
      return KEYWORDS.includes(text.toLowerCase())
        ? { kind: 'symbol', value: text.toLowerCase(), at }
        : { kind, value: text, at };
    default:
      return { kind, value: SYNONYMS[text] ?? text, at };
  }
}

function tokenAt(text: string, start: number): Token {
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = start;
    const match = pattern.exec(text)?.[0];
    if (match) return token(kind, match, { start, end: start + match.length });
  }
  const character = String.fromCodePoint(text.codePointAt(start)!);
  const at = { start, end: start + character.length };
  if ('\'"`'.includes(character)) throw new Unreadable({ message: `The quote ${character} is never closed`, at });
  const hint = 'Put backticks round a column name that has spaces or signs, and straight quotes round text.';
  throw new Unreadable({ message: `${quote(character)} is not expected here`, hint, at });
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (let position = 0; position < text.length;) {
    if (/\s/.test(text[position]!)) position += 1;
    else {
      tokens.push(tokenAt(text, position));
      position = tokens.at(-1)!.at.end;
    }
  }
  return [...tokens, { kind: 'end', value: '', at: { start: text.length, end: text.length } }];
}
