import { marked, type Token, type Tokens } from 'marked';
import { read, ROOT } from './folders.js';

export function tokensOf<Kind extends Token>(page: string, type: Kind['type']) {
  const found: Kind[] = [];
  marked.walkTokens(marked.lexer(read(ROOT, page)), (token) => void (token.type === type && found.push(token as Kind)));
  return found;
}

/** A page's code blocks that start with these words. */
export const blocks = (page: string, start: string) =>
  tokensOf<Tokens.Code>(page, 'code')
    .filter(({ text }) => text.startsWith(start))
    .map(({ text }) => `${text}\n`);

/** A page's code blocks, each with its heading, and the file that the paragraph above it ends by naming. */
export function listings(page: string) {
  const tokens = marked.lexer(read(ROOT, page)).filter(({ type }) => type !== 'space');
  return tokens.flatMap((token, index) => {
    if (token.type !== 'code') return [];
    const heading = tokens.slice(0, index).findLast(({ type }) => type === 'heading') as Tokens.Heading;
    const file = /`([^`]+)`:\s*$/.exec(tokens[index - 1]!.raw)?.[1];
    return [{ heading: heading.text, file, lang: token.lang as string, text: `${token.text}\n` }];
  });
}
