export const COLUMN_TYPES = ['int', 'float', 'decimal', 'str', 'bool', 'date', 'datetime', 'time', 'duration'] as const;
export type DeclaredType = (typeof COLUMN_TYPES)[number];

const SPELLINGS: readonly (readonly [RegExp, DeclaredType])[] = [
  [/^(u?int(8|16|32|64)?|integer|bigint|long)$/, 'int'],
  [/^(float(32|64)?|double|real|number|numeric)$/, 'float'],
  [/^(str|string|text|object|category|utf8)$/, 'str'],
  [/^bool(ean)?$/, 'bool'],
  [/^date$/, 'date'],
  [/^(datetime(64(\[[a-z]+\])?)?|timestamp)$/, 'datetime'],
  [/^time$/, 'time'],
  [/^(duration|interval|timedelta(64(\[[a-z]+\])?)?)$/, 'duration'],
  [/^decimal$/, 'decimal'],
];

const MOST_DECIMAL_PLACES = 18;

/** The templates' name for a type, from ours or from pandas'. `decimal(12, 2)` becomes `decimal(2)`. */
export function canonicalType(spelling: string): string | undefined {
  const plain = spelling.toLowerCase().replaceAll(' ', '');
  const places = /^(?:decimal|numeric)\((?:\d+,)?(\d+)\)$/.exec(plain)?.[1];
  if (places !== undefined) return Number(places) <= MOST_DECIMAL_PLACES ? `decimal(${Number(places)})` : undefined;
  return SPELLINGS.find(([pattern]) => pattern.test(plain))?.[1];
}
