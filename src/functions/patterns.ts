import { quote } from '../diagnostics/wording.js';
import type { Operation } from '../relations/scalar.js';
import { escapedForJava, javaPattern } from './java-patterns.js';
import { constantOf, type Value } from './value.js';

/** Patterns run on Rust's regex engine. Without its flags and with its group names respelt, JavaScript reads them too. */
function compiled(pattern: string): RegExp {
  const plain = pattern
    .replace(/\(\?[imsxU-]+\)/g, '')
    .replace(/\(\?([imsxU-]+):/g, '(?:')
    .replaceAll('(?P<', '(?<');
  return new RegExp(plain);
}

/** The engine's time is linear because it has no look-around or back-references. */
export function patternProblem(pattern: string): string | undefined {
  if (/(?<!\\)(?:\\\\)*(?:\(\?<?[=!]|\\[1-9])/.test(pattern))
    return 'has a look-around or a back-reference, which patterns do not have';
  try {
    compiled(pattern);
    return undefined;
  } catch {
    return 'is not a valid pattern';
  }
}

export function groupsOf(pattern: string): {
  count: number;
  names: string[];
  numberOf: (group: string) => number | undefined;
} {
  const { source } = compiled(pattern);
  // The empty alternative matches first, so the pattern itself is never run.
  const found = new RegExp(`|${source}`).exec('')!;
  const inOrder = [...source.matchAll(/\\.|\[(?:\\.|[^\]])*\]|(\()(?:\?<([^>]+)>|(?!\?))/gs)].filter(
    ([, opens]) => opens,
  );
  const numberOf = (group: string): number | undefined =>
    /^\d+$/.test(group) ? Number(group) : inOrder.findIndex(([, , name]) => name === group) + 1 || undefined;
  return { count: found.length - 1, names: Object.keys(found.groups ?? {}), numberOf };
}

/** Text as a constant in a spelling for Spark. The signs of placeholders are written as escapes. */
export const spelt = (text: string): string =>
  `'${text.replace(/['\\]/g, '\\$&').replace(/[$#@]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`)}'`;

/** A spelling for Spark, made of a constant pattern as Java reads it. */
export function withPattern(pattern: Value, spelling: (java: string) => string): Operation['spark'] {
  const written = constantOf(pattern);
  if (written === undefined) return spelling('NULL');
  const { java, unknown } = javaPattern(written);
  return unknown === undefined
    ? spelling(spelt(java))
    : { lacks: `its patterns have nothing like ${quote(unknown)}. Spell that part in another way.` };
}

/** On Spark, the parts of `$0` between constant separators. With an empty one, they are its characters. */
export function partsOnSpark(separator: Value): string {
  const written = constantOf(separator);
  return written ? `split($0, ${spelt(escapedForJava(written))})` : '@functions.text.characters_of($0)';
}
