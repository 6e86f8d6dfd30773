import type { Fault, Source, Span } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import type { Step, Variable } from '../plan/plan.js';
import type { BoundStep } from '../plan/checked-plan.js';
import type { Reach, State } from './flow/reach.js';
import type { Sample } from '../plan/shape.js';
import type { Permission, Registry } from '../registry/declaration.js';

/** What every check of one plan shares. */
export interface Context {
  readonly source: Source;
  readonly registry: Registry;
  readonly allow: readonly Permission[];
  readonly variables: ReadonlyMap<string, Variable>;
  /** Undefined when no inputs were looked at. */
  readonly samples?: readonly Sample[];
  readonly faults: Fault[];
  /** The steps that have been checked against their nodes so far, by id. */
  readonly bound: Map<string, BoundStep>;
  /** By the id of a step that writes a table, the ids of the later queries that read it. */
  readonly queriedBy: Map<string, string[]>;
  /** Only for a plan with a flow. */
  readonly reach?: Reach;
  /** At the statement that is being checked: what is set, and a loop's item. */
  here?: { readonly state?: State; readonly item?: string };
}

export function stepName({ id, node }: Step): string {
  return id === node ? quote(id) : `${quote(id)} (${node})`;
}

type Written = { readonly text: string; readonly at: Span };

/** The place in the file of each character of a string that is not white space, through quotes, escapes and folds. */
function visibleCharacters(source: Source, { at }: Written): Span[] {
  const raw = source.text.slice(at.start, at.end);
  const units = raw[0] === '"' ? /\\u.{4}|\\[^]|[^\s"]/g : raw[0] === "'" ? /(?<!^)''(?!$)|[^\s']/g : /^[|>].*|\S/g;
  return [...raw.matchAll(units)]
    .filter(([unit], index) => !/^\\[\snrtf]$/.test(unit) && !(index === 0 && /^[|>]/.test(raw)))
    .map(({ 0: unit, index }) => ({ start: at.start + index, end: at.start + index + unit.length }));
}

/** Where a part of a string is in the file, if that can be told. */
export function exactSpan(source: Source, string: Written, part: Span): Span | undefined {
  const places = visibleCharacters(source, string);
  const before = (offset: number): number => string.text.slice(0, offset).replace(/\s/g, '').length;
  if (places.length !== before(Infinity) || places.length === 0) return undefined;
  const first = places[Math.min(before(part.start), places.length - 1)]!;
  return { start: first.start, end: (places[before(part.end) - 1] ?? first).end };
}

export function spanWithin(source: Source, string: Written, part: Span): Span {
  return exactSpan(source, string, part) ?? string.at;
}
