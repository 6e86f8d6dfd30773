import { Composer, type CST, isAlias, isMap, isScalar, isSeq, Lexer, type ParsedNode, Parser } from 'yaml';
import { FILE_START, type Span } from '../diagnostics/diagnostic.js';
import { LIMITS } from '../diagnostics/limits.js';
import { type Entry, JSON_NUMBER, type Scalar, type Tree } from '../plan/tree.js';
import { checkNesting, pastLimit, Refusal } from './refusal.js';
import { quotingHint } from './yaml-quoting.js';

function syntaxError(problem: string, at: Span, hint?: string): Refusal {
  return new Refusal({ code: 'SYNTAX_ERROR', message: `This is not valid YAML: ${problem}.`, hint, at });
}

/** Drives the parser token by token, to refuse deep nesting before anything recurses over it. */
function* tokens(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let lexemes = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    const at = { start: parser.offset, end: parser.offset };
    checkNesting(parser.stack.length - 2, at);
    if (++lexemes > 2 * LIMITS.values) throw pastLimit(LIMITS.values, 'value', at);
  }
  yield* parser.end();
}

function scalar(value: unknown, spelling: string, at: Span): Scalar {
  // YAML reads 02134 as 2134 and 0x1F as 31; in a plan they are codes.
  const isNumber = typeof value === 'number' && JSON_NUMBER.test(spelling);
  const kept = isNumber || value === null || typeof value === 'boolean' ? value : spelling;
  return { kind: 'scalar', value: kept, text: spelling, at };
}

/** With `keepsAliases`, which is for editing, an alias has its own place in the text and `<<` is a key like any other. */
export function yamlTree(text: string, { keepsAliases = false } = {}): Tree {
  const [document, second] = new Composer({ uniqueKeys: false }).compose(tokens(text), true, text.length);
  const error = document!.errors[0];
  if (error)
    throw syntaxError(
      error.message.replace(/: .*/s, ''),
      { start: error.pos[0], end: error.pos[1] },
      quotingHint(text, error.pos[0]),
    );
  if (second) throw syntaxError('a plan is one document', { start: second.range[0], end: second.range[0] });

  const anchors = new Map<string, ParsedNode>();
  let values = 0;
  let characters = 0;

  function entry(key: ParsedNode | null, value: ParsedNode | null, depth: number, at: Span): Entry {
    const name = convert(key, depth, at);
    if (name.kind !== 'scalar') throw syntaxError('a key must be text', name.at);
    return { key: name.text, keyAt: name.at, value: convert(value, depth, name.at) };
  }

  function convert(node: ParsedNode | null, depth: number, near: Span): Tree {
    const at = node ? { start: node.range[0], end: node.range[1] } : near;
    checkNesting(depth, at);
    if (++values > LIMITS.values) throw pastLimit(LIMITS.values, 'value', at);
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (!target) throw syntaxError('an alias has no anchor before it', at, quotingHint(text, at.start));
      return { ...convert(target, depth, at), ...(keepsAliases && { at }) };
    }
    if (node?.anchor) anchors.set(node.anchor, node);
    if (isSeq(node)) return { kind: 'list', items: node.items.map((item) => convert(item, depth + 1, at)), at };
    if (isMap(node)) {
      const entries = node.items.map(({ key, value }) => entry(key, value, depth + 1, at));
      return { kind: 'map', entries: keepsAliases ? entries : merged(entries), at };
    }
    if (!isScalar(node)) return scalar(null, '', at);
    characters += node.source.length;
    if (characters > LIMITS.planBytes) throw pastLimit(LIMITS.planBytes, 'byte', at);
    return scalar(node.value, node.source, at);
  }

  return convert(document!.contents, 0, FILE_START);
}

/** `<<: *defaults` adds the keys that the map does not have itself. */
function merged(entries: readonly Entry[]): Entry[] {
  const own = new Set(entries.map(({ key }) => key));
  return entries.flatMap((entry) =>
    entry.key === '<<' && entry.value.kind === 'map' ? entry.value.entries.filter(({ key }) => !own.has(key)) : [entry],
  );
}
