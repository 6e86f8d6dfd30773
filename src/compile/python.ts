import { type Code, prefixed } from '../plan/layout.js';
import type { Scalar } from '../plan/tree.js';

/** Notes that the program needs a definition from a module, and gives the name by which it has it. */
export type Use = (module: string, name: string) => string;

export const STYLE = { width: 110, indent: '    ', trailingComma: true };

export const KEYWORDS = new Set(
  `and as assert async await break class continue def del elif else except finally for from global if import in is
  lambda nonlocal not or pass raise return try while with yield`.split(/\s+/),
);

/** Whether the name can be that of a keyword argument. */
export const isArgumentName = (name: string): boolean =>
  /^[A-Za-z_]\w*$/.test(name) && !KEYWORDS.has(name) && !/^(self|None|True|False|__debug__)$/.test(name);

/** Characters that a reviewer would not see, or that would reorder the line on screen. */
const INVISIBLE = /[\u007f-\u00a0\u00ad\u061c\u180e\u2000-\u200f\u2028-\u202f\u205f-\u206f\ufeff]/g;

/** The only way that a user's text gets into app.py. JSON's escapes are Python's too. */
export function pyString(text: string): string {
  return JSON.stringify(text).replace(INVISIBLE, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export const pyBool = (value: boolean | undefined): string => (value ? 'True' : 'False');

export function pyScalar({ value, text }: Pick<Scalar, 'value' | 'text'>): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return pyBool(value);
  return typeof value === 'string' ? pyString(value) : text;
}

export function pyCall(name: string, items: readonly Code[]): Code {
  return { open: `${name}(`, items, close: ')' };
}

export function pyList(items: readonly Code[]): Code {
  return { open: '[', items, close: ']' };
}

export function pyDict(entries: readonly (readonly [string, Code])[]): Code {
  return { open: '{', items: entries.map(([key, value]) => prefixed(`${pyString(key)}: `, value)), close: '}' };
}

/** Hands out readable variable names that differ from each other and from the names already in use. */
export function namer(reserved: Iterable<string>): (wanted: string) => string {
  const taken = new Set([...KEYWORDS, ...reserved, 'l']);
  return (wanted) => {
    const plain = wanted
      .replace(/[^a-z\d]+/gi, '_')
      .replace(/^_|_$/g, '')
      .slice(0, 60);
    const base = /^[a-z]/.test(plain) ? plain : `step_${plain}`;
    let name = taken.has(base) ? `${base}_out` : base;
    for (let number = 2; taken.has(name); number += 1) name = `${base}_${number}`;
    taken.add(name);
    return name;
  };
}
