import { distance } from 'fastest-levenshtein';

export const LONGEST_QUOTE = 120;
const LONGEST_LIST = 20;

export function quote(text: string): string {
  const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
  return mark + (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text) + mark;
}

export function list(names: Iterable<string>): string {
  const all = [...names];
  const rest = all.length > LONGEST_LIST ? ` and ${all.length - LONGEST_LIST} more` : '';
  return all.slice(0, LONGEST_LIST).map(quote).join(', ') + rest;
}

export function count(amount: number, noun: string): string {
  // Loading the locale data would slow every small check.
  const digits = Number.isInteger(amount) && Math.abs(amount) < 1000 ? amount : amount.toLocaleString('en');
  return `${digits} ${noun}${amount === 1 ? '' : 's'}`;
}

function nearest(name: string, candidates: readonly string[]): string | undefined {
  const plain = (text: string): string =>
    text
      .slice(0, LONGEST_QUOTE)
      .toLowerCase()
      .replace(/[\s_-]/g, '');
  const letters = (text: string): string => [...text].sort().join('');
  const wanted = plain(name);
  let best: string | undefined;
  let least = Math.max(1, Math.floor(wanted.length * 0.4)) + 1;
  for (const candidate of candidates) {
    const edits = distance(wanted, plain(candidate));
    // Two letters the wrong way round are one slip.
    const gap = edits === 2 && letters(wanted) === letters(plain(candidate)) ? 1 : edits;
    if (gap < least) [best, least] = [candidate, gap];
  }
  return best;
}

/** "Did you mean", or else the choices when `choices` says what to call them. */
export function suggest(name: string, candidates: Iterable<string>, choices?: string): string | undefined {
  const all = [...candidates];
  const match = nearest(name, all);
  if (match !== undefined) return `Did you mean ${quote(match)}?`;
  return choices && all.length > 0 ? `The ${choices} are ${list(all)}.` : undefined;
}
