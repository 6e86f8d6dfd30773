import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { TextArgument } from './checked-plan.js';
import type { Variable } from './plan.js';

const OBJECT_STORE = /^(s3|gs|az):\/\//;

export const isObjectPath = (path: string): boolean => OBJECT_STORE.test(path);

/** The path as a case holds it. There a bucket is a folder: s3://lake/x is s3/lake/x. */
export function normalPath(path: string): string {
  return posix.normalize(path.replace(OBJECT_STORE, '$1/').replaceAll('\\', '/'));
}

/** The path as a person knows it, so with its store's scheme. */
export function shownPath(path: string): string {
  const [scheme = ''] = OBJECT_STORE.exec(path) ?? [];
  return scheme + normalPath(path.slice(scheme.length)).replace(/\/$/, '');
}

/** The words of a text, of which a path or an object's URL is one. */
export function pathWords(text: string): string[] {
  return text.match(/(?:(?:s3|gs|az):\/\/)?[\p{L}\p{N}_./-]+/gu) ?? [];
}

export function leavesFolder(path: string): boolean {
  return /^(\/|~|[a-z][a-z\d+.-]*:|\.\.(\/|$))/i.test(normalPath(path)) || path.includes('\0');
}

/** The text of an argument with its variables filled in. One that has no value stays as `${name}`. */
export function filledIn(
  argument: TextArgument,
  variables: Iterable<Variable>,
  given: Readonly<Record<string, unknown>> = {},
): string {
  if (argument.kind !== 'template') return argument.text;
  const values = new Map(
    [...variables].map(({ name, default: fallback }) => [
      name,
      Object.hasOwn(given, name) ? given[name] : fallback?.text,
    ]),
  );
  return argument.parts
    .map((part) =>
      typeof part === 'string'
        ? part
        : String((part.path.length === 0 ? values.get(part.variable) : undefined) ?? `\${${part.variable}}`),
    )
    .join('');
}

/** Whether a reader's path or glob takes in what is written, where either may be a folder of the other's files. */
export function overlaps(read: string, written: string): boolean {
  return matchesGlob(read, written) || read.startsWith(`${written}/`) || written.startsWith(`${read}/`);
}

/** As in the readers: `*`, `?` and `[1-3]` match within a name, `**` any folders. */
export function matchesGlob(pattern: string, path: string): boolean {
  return (
    pattern === path ||
    (/[*?[]/.test(pattern) &&
      picomatch.isMatch(path, pattern, { nobrace: true, noextglob: true, nonegate: true, posix: true }))
  );
}
