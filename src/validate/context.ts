import type { Fault, Source, Span } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import type { Step, Variable } from '../plan/plan.js';
import type { Permission, Registry } from '../registry/declaration.js';

/** What every check of one plan shares. */
export interface Context {
  readonly source: Source;
  readonly registry: Registry;
  readonly allow: readonly Permission[];
  readonly variables: ReadonlyMap<string, Variable>;
  readonly faults: Fault[];
}

export function stepName({ id, node }: Step): string {
  return id === node ? quote(id) : `${quote(id)} (${node})`;
}

/** Where a part of a string is in the file. With escapes or folded lines in the way, it is the whole string. */
export function spanWithin(source: Source, string: { readonly text: string; readonly at: Span }, part: Span): Span {
  const offset = source.text.slice(string.at.start, string.at.end).indexOf(string.text);
  return offset === -1
    ? string.at
    : { start: string.at.start + offset + part.start, end: string.at.start + offset + part.end };
}
