/** A value as text. An object is its named members, and a list is members with no name. */
export type Cell = string | null | readonly (readonly [name: string | null, Cell])[];

export interface Rewrite {
  /** `path` is as in `customer.email`, and the items of a list share one. */
  value(text: string, path: string): string | null;
  /** An object's keys may be data too. */
  key(name: string): string;
}

/** Keeps the digits of numbers, which TypeScript's library does not declare yet. */
const EXACT = JSON as unknown as {
  parse(text: string, reviver: (key: string, value: unknown, context: { source?: string }) => unknown): unknown;
  rawJSON(text: string): object;
  isRawJSON(value: unknown): value is { rawJSON: string };
};

function inJson(value: unknown, path: string, rewrite: Rewrite): unknown {
  if (value === null || typeof value === 'string') return value && inText(value, path, rewrite);
  if (EXACT.isRawJSON(value)) return EXACT.rawJSON(rewrite.value(value.rawJSON, path) ?? 'null');
  if (Array.isArray(value)) return value.map((item) => inJson(item, path, rewrite));
  const members = Object.entries(value as object).map(([name, one]) => [rewrite.key(name), one as unknown] as const);
  return Object.fromEntries(members.map(([name, one]) => [name, inJson(one, `${path}.${name}`, rewrite)]));
}

/** Text may itself be JSON, in any format. */
function inText(text: string, path: string, rewrite: Rewrite): string | null {
  let document: unknown;
  try {
    if (/^\s*[{[]/.test(text))
      document = EXACT.parse(text, (_, value, { source }) =>
        typeof value === 'number' || typeof value === 'boolean' ? EXACT.rawJSON(source!) : value,
      );
  } catch {
    // Then it is only text.
  }
  if (!document) return rewrite.value(text, path);
  const after = JSON.stringify(inJson(document, path, rewrite));
  return after === JSON.stringify(document) ? text : after;
}

/** A row, or any cell of it, with every value rewritten. */
export function rewritten(cell: Cell, rewrite: Rewrite, path?: string): Cell {
  if (cell === null || typeof cell === 'string') return cell && inText(cell, path ?? '', rewrite);
  return cell.map(([name, one]) => {
    const key = name && rewrite.key(name);
    return [key, rewritten(one, rewrite, [path, key].filter((part) => typeof part === 'string').join('.'))];
  });
}
