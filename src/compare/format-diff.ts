import { list, quote } from '../diagnostics/wording.js';
import type { Dialect, Format } from '../plan/table.js';

const MOST_TYPES = 10;

const PLAIN: Required<Dialect> = { delimiter: ',', bom: false, line_ending: 'LF', layout: 'array' };
const DIALECT_WORDS: { [Key in keyof Dialect]-?: (value: Required<Dialect>[Key]) => string } = {
  delimiter: (sign) => (sign === '\t' ? 'tabs between fields' : `${quote(sign)} between fields`),
  bom: (isThere) => (isThere ? 'a byte order mark' : 'no byte order mark'),
  line_ending: (ending) => `${ending} line endings`,
  layout: (layout) => (layout === 'array' ? 'an array of records' : 'records outside an array'),
};

/** What differs in how two versions of an output are written, as in "'id' as TEXT instead of INTEGER". Only what both state counts. */
export function formatChanges(before: Format, after: Format): string[] {
  const [oldTypes, newTypes] = [before, after].map(({ types = {} }) => new Map(Object.entries(types)));
  const retyped = [...newTypes!].filter(([name, type]) => (oldTypes!.get(name) ?? type) !== type);
  const rest = retyped.slice(MOST_TYPES).map(([name]) => name);
  const dialect = (Object.keys(DIALECT_WORDS) as (keyof Dialect)[]).flatMap((key) => {
    const [old, now] = [before.dialect?.[key], after.dialect?.[key]];
    const words = DIALECT_WORDS[key] as (value: unknown) => string;
    return old === undefined || now === undefined || old === now ? [] : [`${words(now)} instead of ${words(old)}`];
  });
  return [
    ...retyped
      .slice(0, MOST_TYPES)
      .map(([name, type]) => `${quote(name)} as ${type} instead of ${oldTypes!.get(name)}`),
    ...(rest.length > 0 ? [`other types for ${list(rest)}`] : []),
    ...dialect,
  ];
}

/** Whether it is written as an exporter with no settings writes. */
export function isPlainDialect({ types, dialect }: Format): boolean {
  return !types && formatChanges({ dialect: PLAIN }, { dialect }).length === 0;
}
